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

  /**
   * Replaces full-width forms, odd spaces and typographic minus signs by ASCII, one character for
   * one. Not NFKC, which would read 10² as 102.
   */
  public static String halfWidth(String text) {
    char[] chars = null;
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > 0x7F) {
        chars = chars == null ? text.toCharArray() : chars;
        chars[i] = halfWidth(chars[i]);
      }
    }
    return chars == null ? text : new String(chars);
  }

  private static char halfWidth(char c) {
    if (c >= '！' && c <= '～') {
      return (char) (c - '！' + '!');
    }
    return switch (c) {
      case '−', '–' -> '-';
      case '、' -> ',';
      case '【' -> '[';
      case '】' -> ']';
      case '\uFEFF', '\u200B' -> ' ';
      default -> Character.isSpaceChar(c) ? ' ' : c;
    };
  }
}
