package dev.banshan.internal.cli.play;

import dev.banshan.internal.text.Columns;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jline.reader.impl.completer.StringsCompleter;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;

/** A screen with line editing, history and colour. The only class that loads JLine. */
record TerminalScreen(Terminal terminal, LineReader reader, boolean coloured) implements Screen {
  static Screen open() throws IOException {
    Terminal terminal = TerminalBuilder.builder().system(true).dumb(true).build();
    LineReader reader =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .parser(new DefaultParser().escapeChars(null).quoteChars(new char[0]))
            .completer(new StringsCompleter(PlayerCommand.allNames()))
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            // Pasted lines are then one entry each, as in a pipe.
            .option(LineReader.Option.BRACKETED_PASTE, false)
            .build();
    String noColour = System.getenv("NO_COLOR");
    return new TerminalScreen(terminal, reader, noColour == null || noColour.isEmpty());
  }

  @Override
  public void say(Tone tone, String line) {
    AttributedStyle style =
        switch (coloured ? tone : Tone.PLAIN) {
          case PLAIN -> AttributedStyle.DEFAULT;
          case HEADING -> AttributedStyle.BOLD;
          case PICTURE -> AttributedStyle.DEFAULT.foreground(AttributedStyle.CYAN);
          case ADVICE -> AttributedStyle.DEFAULT.foreground(AttributedStyle.YELLOW);
          case GOOD -> AttributedStyle.BOLD.foreground(AttributedStyle.GREEN);
          case BAD -> AttributedStyle.DEFAULT.foreground(AttributedStyle.RED);
        };
    // A width of 0 is unknown.
    int width = terminal.getSize().getColumns();
    for (String row :
        tone == Tone.PICTURE || width == 0 ? List.of(line) : Columns.rows(line, width)) {
      new AttributedString(row, style).println(terminal);
    }
    terminal.flush();
  }

  /** Ctrl-C and Ctrl-D both end the input. */
  @Override
  public @Nullable String ask(String prompt) {
    try {
      return reader.readLine(prompt.replace("%", "%%") + " ");
    } catch (EndOfFileException | UserInterruptException e) {
      return null;
    }
  }

  @Override
  public boolean drawsSymbols() {
    return terminal.encoding().equals(StandardCharsets.UTF_8);
  }

  @Override
  public void close() throws IOException {
    terminal.close();
  }
}
