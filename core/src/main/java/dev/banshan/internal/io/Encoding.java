package dev.banshan.internal.io;

import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * How bytes become text: by their byte order mark, or else in one charset. Bytes that do not fit
 * become U+FFFD, which does no harm in a comment and is refused elsewhere.
 */
public record Encoding(Charset charset) {
  public static final Encoding DEFAULT = new Encoding(StandardCharsets.UTF_8);

  /** The reason to give for a character that {@link #isStray}. */
  public static final Text STRAY = Text.of("io.encoding.notTextExpected");

  /**
   * The encoding that Java knows by this name.
   *
   * @throws BadInput if there is none
   */
  public static Encoding named(String name) {
    try {
      return new Encoding(Charset.forName(name));
    } catch (IllegalArgumentException e) {
      throw new BadInput(Text.of("io.encoding.noEncodingNamed", BadInput.excerpt(name)));
    }
  }

  /** Whether a character shows a wrong encoding. UTF-16 read as UTF-8 is full of zeros. */
  public static boolean isStray(char c) {
    return c == '\uFFFD' || c == 0;
  }

  public String decode(byte[] bytes) {
    try (Reader reader = reader(new ByteArrayInputStream(bytes))) {
      StringWriter text = new StringWriter();
      reader.transferTo(text);
      return text.toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Waits for the first byte. */
  Reader reader(InputStream source) throws IOException {
    PushbackInputStream in = new PushbackInputStream(source);
    int first = in.read();
    if (first < 0) {
      return Reader.nullReader();
    }
    in.unread(first);
    // BOMInputStream waits for four bytes, and a first line in a dialogue may be shorter.
    return first > 0 && first < 0x80 ? new InputStreamReader(in, charset) : byMark(in);
  }

  private Reader byMark(InputStream source) throws IOException {
    BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(source)
            .setByteOrderMarks(
                ByteOrderMark.UTF_8,
                ByteOrderMark.UTF_16LE,
                ByteOrderMark.UTF_16BE,
                ByteOrderMark.UTF_32LE,
                ByteOrderMark.UTF_32BE)
            .get();
    return new InputStreamReader(
        in, in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : charset);
  }
}
