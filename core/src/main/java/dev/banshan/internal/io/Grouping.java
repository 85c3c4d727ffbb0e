package dev.banshan.internal.io;

import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;

/** Finds digits that may be one number with its thousands set apart, as in {@code 1,000}. */
public final class Grouping {
  private Grouping() {}

  /**
   * The end of a run such as {@code 12,345,678} that begins at {@code from}, with this mark between
   * its groups; {@code from} if none begins there.
   */
  public static int end(String text, int from, char mark) {
    int end = afterDigits(text, from);
    if (end == from || end - from > 3 || text.charAt(from) == '0') {
      return from;
    }
    int head = end;
    while (end < text.length()
        && text.charAt(end) == mark
        && afterDigits(text, end + 1) == end + 4
        && !text.startsWith("..", end + 4)) {
      end += 4;
    }
    return end == head ? from : end;
  }

  /** Whether a group of the run begins with 0, as a number of its own hardly would. */
  public static boolean padded(String text, int from, int end) {
    for (int group = end - 3; group > from + 1; group -= 4) {
      if (text.charAt(group) == '0') {
        return true;
      }
    }
    return false;
  }

  /**
   * Refuses digits parted by a character that typesetters put inside a number: a no-break or thin
   * space before three digits, or one that cannot be seen. {@link Typography#ascii} would part
   * them.
   */
  public static void refuseTypeset(String typed, String separator) {
    for (int at = 1; at < typed.length() - 1; at++) {
      char c = typed.charAt(at);
      if (c < 0x80 || c == '\u3000' || !isDigit(typed, at - 1)) {
        continue;
      }
      int end = afterDigits(typed, at + 1);
      if (Character.isSpaceChar(c) ? end == at + 4 : Typography.isInvisible(c) && end > at + 1) {
        int from = at;
        while (isDigit(typed, from - 1)) {
          from--;
        }
        String run = typed.substring(from, Math.max(end, end(typed, from, c)));
        throw new BadInput(doubt(Typography.ascii(run), separator));
      }
    }
  }

  /** Says how to write either reading of a run, with {@code separator} between several numbers. */
  public static Text doubt(String run, String separator) {
    String shown = BadInput.excerpt(run);
    return Text.of(
        "io.grouping.couldOneNumber",
        shown,
        shown.replaceAll("[, ]", ""),
        shown.replaceAll("[, ]0*(?=.)", separator));
  }

  public static int afterDigits(String text, int from) {
    int end = from;
    while (isDigit(text, end)) {
      end++;
    }
    return end;
  }

  public static boolean isDigit(String text, int at) {
    return at >= 0 && at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9';
  }
}
