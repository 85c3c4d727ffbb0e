package dev.banshan.internal.recipe;

import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A program's array of natural numbers.
 *
 * @param remark what the entries mean, for a comment, or nothing
 * @param row how many entries belong on a line, or 0 for as many as fit
 * @param amounts if not empty, the entries are the Grundy values of this subtraction game, so that
 *     the program can work them out
 */
public record Table(String name, String remark, IntList entries, int row, List<Long> amounts) {
  private static final int RADIX = 36;
  private static final int LINE = 90;

  /** A Java class sets all its constants in one method of at most 64 KB. */
  private static final int MOST_LINES = 2_000;

  private static final int MOST_WRITTEN_OUT = 1_500;

  public Table(String name, String remark, IntList entries, int row) {
    this(name, remark, entries, row, List.of());
  }

  public int largest() {
    return entries.intStream().max().orElse(0);
  }

  /** Whether it is too long to list as numbers. */
  public boolean isLong() {
    return entries.size() > MOST_WRITTEN_OUT;
  }

  /** The entries with commas between, in lines. */
  public List<String> lines() {
    int each = Integer.toString(largest()).length() + 2;
    int perLine = row > 0 && row * each <= LINE ? row : LINE / each / 5 * 5;
    List<String> lines = new ArrayList<>();
    for (int from = 0; from < entries.size(); from += perLine) {
      IntList line = entries.subList(from, Math.min(entries.size(), from + perLine));
      lines.add(line.intStream().mapToObj(Integer::toString).collect(Collectors.joining(", ")));
    }
    return lines;
  }

  /** How many digits an entry has in {@link #packed}. */
  public int width() {
    return Integer.toString(largest(), RADIX).length();
  }

  /** The entries in radix 36, as string literals to be joined. */
  public List<String> packed() {
    int width = width();
    StringBuilder digits = new StringBuilder();
    for (int i = 0; i < entries.size(); i++) {
      String entry = Integer.toString(entries.getInt(i), RADIX);
      digits.append("0".repeat(width - entry.length())).append(entry);
    }
    int perLine = Math.min(60_000, Math.max(LINE, digits.length() / MOST_LINES));
    List<String> lines = new ArrayList<>();
    for (int from = 0; from < digits.length(); from += perLine) {
      lines.add('"' + digits.substring(from, Math.min(digits.length(), from + perLine)) + '"');
    }
    return lines;
  }
}
