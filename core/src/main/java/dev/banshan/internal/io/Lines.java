package dev.banshan.internal.io;

import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a stream, ended by CRLF or by any {@link Typography#endsLine line end}. It never
 * waits for more than the line it returns, so a program can talk to it through a pipe.
 */
public final class Lines {
  public static final int MAX_LENGTH = 64_000_000;

  private final InputStream source;
  private final Encoding encoding;
  private final char[] buffer = new char[1 << 14];
  private @Nullable Reader reader;
  private boolean afterReturn;
  private int at;
  private int end;
  private long number;

  public Lines(InputStream source, Encoding encoding) {
    this.encoding = encoding;
    this.source = source;
  }

  /**
   * The next line, or null at the end.
   *
   * @throws BadInput for a line past {@link #MAX_LENGTH}, after which the next can be read
   */
  public @Nullable String next() throws IOException {
    StringBuilder line = new StringBuilder();
    boolean ended = false;
    while (!ended && (at < end || fill())) {
      if (afterReturn && buffer[at] == '\n') {
        at++;
      }
      int from = at;
      while (at < end && !Typography.endsLine(buffer[at])) {
        at++;
      }
      if (line.length() <= MAX_LENGTH) {
        line.append(buffer, from, at - from);
      }
      ended = at < end;
      afterReturn = ended && buffer[at++] == '\r';
    }
    if (!ended && line.isEmpty()) {
      return null;
    }
    number++;
    if (line.length() > MAX_LENGTH) {
      throw new BadInput(Text.of("io.lines.lineLongerThan"));
    }
    afterReturn = skipBufferedFeed();
    return line.toString();
  }

  /** The number of the last line read, from 1. */
  public long number() {
    return number;
  }

  /** Whether more input is already here, so that output need not be flushed yet. */
  public boolean ready() {
    return at < end;
  }

  /** Drops the LF of a CRLF now, or {@link #ready} would take it for more input. */
  private boolean skipBufferedFeed() {
    if (afterReturn && at < end) {
      at += buffer[at] == '\n' ? 1 : 0;
      return false;
    }
    return afterReturn;
  }

  private boolean fill() throws IOException {
    if (reader == null) {
      reader = encoding.reader(source);
    }
    at = 0;
    end = Math.max(0, reader.read(buffer));
    return end > 0;
  }
}
