package dev.banshan.internal.guess.list.summary;

import dev.banshan.internal.guess.formula.Bits;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A number that a whole position gives, as text and as its value in each sample.
 *
 * @param cost how much it adds to a formula's length, as a reader would judge it
 * @param guard the condition under which it has a value, or null if it always has one
 */
@SuppressWarnings("ArrayRecordComponent")
record Quantity(String text, int cost, int[] values, @Nullable Guard guard, Use use) {
  /** Which tests of a quantity are likely to mean something. */
  enum Use {
    ANY,
    /** Comparisons, and no remainders. */
    SIZE,
    /** An xor is only ever equated. */
    BITS
  }

  /** A condition, and the samples that meet it. */
  record Guard(String text, long[] rows) {}

  Quantity(String text, int cost, int[] values) {
    this(text, cost, values, null);
  }

  Quantity(String text, int cost, int[] values, @Nullable Guard guard) {
    this(text, cost, values, guard, Use.ANY);
  }

  Quantity as(Use other) {
    return new Quantity(text, cost, values, guard, other);
  }

  /** The same, which has no guard, at some of the samples. */
  Quantity at(int[] rows) {
    return new Quantity(text, cost, IntStream.of(rows).map(row -> values[row]).toArray());
  }

  /** In a template, {@code $} stands for this and {@code @} for the other. */
  Quantity with(String template, int total, Quantity other, IntBinaryOperator operator) {
    int[] results = new int[values.length];
    for (int row = 0; row < results.length; row++) {
      results[row] = operator.applyAsInt(values[row], other.values[row]);
    }
    Guard both = guard == null ? other.guard : guard;
    if (guard != null && other.guard != null && !guard.text.equals(other.guard.text)) {
      both =
          new Guard(
              guard.text + " and " + other.guard.text, Bits.and(guard.rows, other.guard.rows));
    }
    return new Quantity(fill(template, text, other.text), total, results, both);
  }

  Quantity map(String template, int total, IntUnaryOperator operator) {
    return with(template, total, this, (value, same) -> operator.applyAsInt(value));
  }

  static String fill(String template, String first, String second) {
    return template.replace("$", "(" + first + ")").replace("@", "(" + second + ")");
  }

  int least() {
    int least = Integer.MAX_VALUE;
    for (int value : values) {
      least = Math.min(least, value);
    }
    return least;
  }

  int most() {
    int most = Integer.MIN_VALUE;
    for (int value : values) {
      most = Math.max(most, value);
    }
    return most;
  }

  long fingerprint() {
    return Shortlist.hash(guard == null ? 1 : Arrays.hashCode(guard.rows), values);
  }
}
