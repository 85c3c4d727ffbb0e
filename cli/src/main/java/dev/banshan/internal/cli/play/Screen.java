package dev.banshan.internal.cli.play;

import dev.banshan.internal.io.Lines;
import dev.banshan.internal.io.Typography;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a game is shown and its entries are typed: a terminal, or a pair of pipes. */
public interface Screen extends Closeable {
  /** What a line is, which a terminal shows by its colour. */
  enum Tone {
    PLAIN,
    HEADING,
    PICTURE,
    ADVICE,
    GOOD,
    BAD
  }

  /** The system's terminal, with line editing, and with colour unless NO_COLOR is set. */
  static Screen terminal() throws IOException {
    return TerminalScreen.open();
  }

  /** Plain lines, with no escape codes and with pictures in ASCII. */
  static Screen plain(Lines in, Writer out) {
    return new PlainScreen(in, out);
  }

  void say(Tone tone, String line) throws IOException;

  /** The line that is typed, or null once the input has ended. */
  @Nullable String ask(String prompt) throws IOException;

  /** The next entry that is not blank, or null if the player quits or the input ends. */
  default @Nullable String entry(String prompt) throws IOException {
    for (String line = ask(prompt); line != null; line = ask(prompt)) {
      String entry = Typography.ascii(line).strip();
      if (!entry.isEmpty()) {
        return PlayerCommand.typed(entry).equals(Optional.of(PlayerCommand.QUIT)) ? null : entry;
      }
    }
    return null;
  }

  /** Whether pictures may use more than ASCII. */
  boolean drawsSymbols();
}
