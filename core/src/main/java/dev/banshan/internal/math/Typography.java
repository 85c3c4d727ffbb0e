package dev.banshan.internal.math;

/** The characters that keyboards and word processors put in place of ASCII. */
public final class Typography {
  private Typography() {}

  /**
   * Replaces full-width forms, odd spaces and typographic minus signs by ASCII, one character for
   * one. Not NFKC, which would read 10² as 102.
   */
  public static String ascii(String text) {
    char[] chars = null;
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > 0x7F) {
        chars = chars == null ? text.toCharArray() : chars;
        chars[i] = ascii(chars[i]);
      }
    }
    return chars == null ? text : new String(chars);
  }

  private static char ascii(char c) {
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
