package dev.banshan.internal.io;

/** The characters that keyboards and word processors put in place of ASCII. */
public final class Typography {
  private Typography() {}

  /**
   * Replaces full-width forms, odd spaces, dashes and curly quotes by ASCII, one character for one.
   * Not NFKC, which would read 10² as 102.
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

  /** Whether Unicode ends a line here. A word processor's soft break is U+000B or U+2028. */
  public static boolean endsLine(char c) {
    return c <= '\r' ? c >= '\n' : c == '\u0085' || c == '\u2028' || c == '\u2029';
  }

  /** Such as a zero-width space, a soft hyphen or a mark of direction. */
  static boolean isInvisible(char c) {
    return Character.getType(c) == Character.FORMAT;
  }

  private static char ascii(char c) {
    if (c >= '！' && c <= '～') {
      return (char) (c - '！' + '!');
    }
    return switch (c) {
      case '−', '‐', '‑', '‒', '–', '—', '―', '﹣' -> '-';
      case '“', '”' -> '"';
      case '’' -> '\'';
      case '、' -> ',';
      case '【' -> '[';
      case '】' -> ']';
      default -> Character.isSpaceChar(c) || isInvisible(c) ? ' ' : c;
    };
  }
}
