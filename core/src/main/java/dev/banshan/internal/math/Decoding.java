package dev.banshan.internal.math;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Turns text as people save and type it into clean text. */
public final class Decoding {
  private Decoding() {}

  /**
   * Reads UTF-8, UTF-16 or GBK, without any byte order mark. Bytes that are none of these become
   * U+FFFD, for the reader of the text to point at.
   */
  public static String decode(byte[] bytes) {
    Optional<Charset> wide = bytes.length < 2 ? Optional.empty() : utf16(bytes[0], bytes[1]);
    String text;
    if (wide.isPresent()) {
      text = new String(bytes, wide.get());
    } else {
      try {
        text = StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      } catch (CharacterCodingException notUtf8) {
        boolean marked = bytes.length > 1 && bytes[0] == (byte) 0xEF && bytes[1] == (byte) 0xBB;
        text = new String(bytes, marked ? StandardCharsets.UTF_8 : Charset.forName("GB18030"));
      }
    }
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /** The kind of UTF-16 that begins so: by its mark, or by the zero half of an ASCII character. */
  static Optional<Charset> utf16(byte first, byte second) {
    if ((first == (byte) 0xFF && second == (byte) 0xFE) || (first > 0 && second == 0)) {
      return Optional.of(StandardCharsets.UTF_16LE);
    }
    if ((first == (byte) 0xFE && second == (byte) 0xFF) || (first == 0 && second > 0)) {
      return Optional.of(StandardCharsets.UTF_16BE);
    }
    return Optional.empty();
  }
}
