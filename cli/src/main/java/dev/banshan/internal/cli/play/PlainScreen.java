package dev.banshan.internal.cli.play;

import dev.banshan.internal.io.Lines;
import java.io.IOException;
import java.io.Writer;
import org.jspecify.annotations.Nullable;

/** A screen for pipes. A prompt is a whole line, since nothing echoes the entry after it. */
record PlainScreen(Lines in, Writer out) implements Screen {
  @Override
  public void say(Tone tone, String line) throws IOException {
    out.append(line).append('\n');
  }

  @Override
  public @Nullable String ask(String prompt) throws IOException {
    out.append(prompt).append('\n').flush();
    return in.next();
  }

  @Override
  public boolean drawsSymbols() {
    return false;
  }

  @Override
  public void close() throws IOException {
    out.flush();
  }
}
