package dev.banshan.internal.math;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a stream in any encoding of {@link Decoding}, ended by LF, CRLF or CR. It never
 * waits for more than the line it returns, so a program can talk to it through a pipe.
 */
public final class Lines {
  public static final int MAX_LENGTH = 16_000_000;

  private final InputStream source;
  private final char[] buffer = new char[1 << 14];
  private @Nullable Reader reader;
  private boolean wide;
  private boolean afterReturn;
  private int at;
  private int end;
  private long number;

  public Lines(InputStream source) {
    this.source = source;
  }

  /**
   * The next line, or null at the end.
   *
   * @throws BadInput for a line past {@link #MAX_LENGTH}, after which the next can be read
   */
  public @Nullable String next() throws IOException {
    StringBuilder line = new StringBuilder();
    int bits = 0;
    boolean ended = false;
    while (!ended && (at < end || fill())) {
      if (afterReturn && buffer[at] == '\n') {
        at++;
      }
      int from = at;
      while (at < end && buffer[at] != '\n' && buffer[at] != '\r') {
        bits |= buffer[at++];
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
      throw new BadInput("the line is longer than 16,000,000 characters");
    }
    afterReturn = skipBufferedFeed();
    String text = line.toString();
    if (wide) {
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }
    return bits < 0x80 ? text : Decoding.decode(text.getBytes(StandardCharsets.ISO_8859_1));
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
      PushbackInputStream in = new PushbackInputStream(source, 2);
      byte[] head = in.readNBytes(2);
      in.unread(head);
      // Narrow text stays as bytes until a line is whole, and is then tried as UTF-8 and as GBK.
      Charset charset = StandardCharsets.ISO_8859_1;
      if (head.length == 2) {
        charset = Decoding.utf16(head[0], head[1]).orElse(charset);
      }
      wide = !charset.equals(StandardCharsets.ISO_8859_1);
      reader = new InputStreamReader(in, charset);
    }
    at = 0;
    end = Math.max(0, reader.read(buffer));
    return end > 0;
  }
}
