package dev.banshan.internal.claim;

import dev.banshan.internal.text.Text;
import java.math.BigInteger;
import java.util.List;

/**
 * Numbers whose ones a pattern counts in each binary place.
 *
 * @param formula the summary that they make up, as the pattern writes it, or empty
 * @param modulus what the counts are taken by: 2 for a xor
 */
public record BitColumns(String formula, List<Row> rows, BigInteger modulus) {
  /** {@code source} is what the number stands for, or empty. */
  public record Row(Text source, BigInteger number) {}

  public static BitColumns ofNumbers(String formula, List<BigInteger> numbers, BigInteger modulus) {
    return new BitColumns(
        formula, numbers.stream().map(number -> new Row(Text.EMPTY, number)).toList(), modulus);
  }
}
