package dev.banshan.internal.check;

import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a problem's statement allows, apart from the rules and the largest number.
 *
 * @param least the least number or entry
 * @param length {@code LEAST..MOST}, for every list
 * @param ranges each {@code NAME=LEAST..MOST}, which for that name replaces the general bounds
 * @param distinct the lists that repeat no entry
 * @param permutations the lists that are permutations of 1..n
 * @param conditions in the rule language, over the variables and the format's lengths
 * @param negatives whether numbers with no stated least may be negative
 * @param mostTests in one input
 * @param mostTotal the sum, over the tests of one input, of the length of each one's longest list
 */
public record StatementBounds(
    @Nullable BigInteger least,
    @Nullable String length,
    List<String> ranges,
    List<String> distinct,
    List<String> permutations,
    List<String> conditions,
    boolean negatives,
    @Nullable Integer mostTests,
    @Nullable Integer mostTotal) {
  public static final StatementBounds NONE =
      new StatementBounds(null, null, List.of(), List.of(), List.of(), List.of(), true, null, null);

  public StatementBounds {
    if ((mostTests != null && mostTests < 1) || (mostTotal != null && mostTotal < 1)) {
      throw new BadInput(Text.of("check.bounds.maxTestsMax"));
    }
  }

  public StatementBounds withoutNegatives() {
    return new StatementBounds(
        least, length, ranges, distinct, permutations, conditions, false, mostTests, mostTotal);
  }
}
