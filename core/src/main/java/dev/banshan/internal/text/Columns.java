package dev.banshan.internal.text;

import java.util.ArrayList;
import java.util.List;

/** Measures and wraps text by a terminal's columns, of which a Chinese character takes two. */
public final class Columns {
  private static final int PAGE_WIDTH = 96;
  private static final String CLOSING = "，。、；：？！）】》」』”’,.;:?!)]}\u00a0";
  private static final String OPENING = "（【《「『“‘([{\u00a0";

  private Columns() {}

  public static int width(String text) {
    return text.codePoints().map(Columns::width).sum();
  }

  private static int width(int character) {
    boolean wide =
        character >= 0x2e80
            && (character <= 0x9fff
                || Character.isIdeographic(character)
                || (character >= 0xff01 && character <= 0xff60));
    return wide ? 2 : 1;
  }

  /** The text, with spaces after it up to a width. */
  public static String pad(String text, int width) {
    return text + " ".repeat(Math.max(0, width - width(text)));
  }

  /** Breaks paragraphs into lines that fit a terminal, each ended by a line feed. */
  public static String wrap(String text) {
    StringBuilder out = new StringBuilder();
    for (String paragraph : text.split("\n", -1)) {
      rows(paragraph, PAGE_WIDTH).forEach(row -> out.append(row).append('\n'));
    }
    return out.toString();
  }

  /** Breaks a line at spaces and beside Chinese characters. A word that is too long stays whole. */
  public static List<String> rows(String line, int width) {
    List<String> rows = new ArrayList<>();
    int start = 0;
    int end = 0;
    int columns = 0;
    for (int at = 0; at < line.length(); ) {
      end = at > start && breaksBefore(line, at) ? at : end;
      int character = line.codePointAt(at);
      columns += width(character);
      at += Character.charCount(character);
      if (columns > width && end > start) {
        rows.add(line.substring(start, end).stripTrailing());
        start = line.charAt(end) == ' ' ? end + 1 : end;
        at = start;
        columns = 0;
      }
    }
    if (start < line.length() || rows.isEmpty()) {
      rows.add(line.substring(start));
    }
    return rows;
  }

  private static boolean breaksBefore(String line, int at) {
    int before = line.codePointBefore(at);
    int after = line.codePointAt(at);
    if (after == ' ') {
      int next = at + 1 < line.length() ? line.codePointAt(at + 1) : ' ';
      return next < 0x80 || CLOSING.indexOf(next) < 0;
    }
    return (width(before) == 2 || width(after) == 2)
        && OPENING.indexOf(before) < 0
        && CLOSING.indexOf(after) < 0;
  }
}
