package dev.banshan.internal.lang.compile;

import dev.banshan.internal.lang.eval.Choices;
import java.util.Arrays;

/**
 * Begins a loop over choices, for generated code, which calls these by name as it does {@link
 * LongFunctions}.
 */
final class LongChoices {
  /** The interpreter takes longer lists, and asks the budget for their memory. */
  private static final int MOST_PARTS = 1 << 12;

  private LongChoices() {}

  static Choices.Cursor subsets(long[] list) {
    return entries(list, Choices.subsets(list.length, 0, list.length));
  }

  static Choices.Cursor subsets(long[] list, long size) {
    return entries(list, Choices.subsets(list.length, size, size));
  }

  private static Choices.Cursor entries(long[] list, Choices.Cursor places) {
    return () -> {
      long[] at = places.next();
      if (at == null) {
        return null;
      }
      long[] subset = new long[at.length];
      Arrays.setAll(subset, i -> list[(int) at[i]]);
      return subset;
    };
  }

  static Choices.Cursor vectors(long[] bounds) {
    return Choices.vectors(bounds);
  }

  static Choices.Cursor partitions(long n) {
    return Choices.partitions(n, 0, 0, n);
  }

  static Choices.Cursor partitions(long n, long parts) {
    LongFunctions.require(parts <= MOST_PARTS);
    return Choices.partitions(n, 0, parts, parts);
  }

  static Choices.Cursor distinctPartitions(long n) {
    return Choices.partitions(n, 1, 0, n);
  }

  static Choices.Cursor distinctPartitions(long n, long parts) {
    LongFunctions.require(parts <= MOST_PARTS);
    return Choices.partitions(n, 1, parts, parts);
  }
}
