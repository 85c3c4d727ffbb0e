package dev.banshan.internal.proof.linear;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.banshan.internal.logic.Linear;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiPredicate;

/** Linear inequalities over the integers, refuted by Fourier-Motzkin elimination with rounding. */
final class Inequalities {
  private static final int MOST_ROWS = 2000;

  /**
   * Says that a form in numbered variables is not negative.
   *
   * @param reasons a bit for each assumption that it follows from
   */
  record Row(Linear<Integer> form, BigInteger reasons) {}

  private final List<Row> rows;
  private final Budget budget;
  private final Map<Integer, BigInteger> values = new HashMap<>();

  Inequalities(List<Row> rows, Budget budget) {
    this.rows = rows;
    this.budget = budget;
  }

  /** The reasons of a contradiction, if elimination finds one. */
  Optional<BigInteger> contradiction() {
    return eliminate(rows);
  }

  /**
   * Where no contradiction was found, a form's value at a point that usually satisfies the rows.
   */
  BigInteger value(Linear<Integer> form) {
    BigInteger total = form.constant();
    for (Map.Entry<Integer, BigInteger> term : form.terms().entrySet()) {
      total = total.add(term.getValue().multiply(values.getOrDefault(term.getKey(), ZERO)));
    }
    return total;
  }

  private Optional<BigInteger> eliminate(List<Row> given) {
    Map<Linear<Integer>, Row> tightest = new LinkedHashMap<>();
    for (Row row : given) {
      budget.tick(3);
      if (!row.form.isConstant()) {
        Linear<Integer> form = rounded(row.form);
        tightest.merge(
            form.withConstant(ZERO),
            new Row(form, row.reasons),
            (a, b) -> a.form.constant().compareTo(b.form.constant()) <= 0 ? a : b);
      } else if (row.form.constant().signum() < 0) {
        return Optional.of(row.reasons);
      }
    }
    if (tightest.isEmpty() || tightest.size() > MOST_ROWS) {
      return Optional.empty();
    }
    // An equation with a coefficient of 1 removes its variable without adding rows.
    for (Row row : tightest.values()) {
      Row opposite = tightest.get(row.form.withConstant(ZERO).negated());
      if (opposite != null && row.form.constant().add(opposite.form.constant()).signum() <= 0) {
        for (int x : row.form.terms().keySet()) {
          if (row.form.coefficient(x).equals(ONE)) {
            return eliminate(
                tightest.values(), x, (low, high) -> low.equals(row) || high.equals(opposite));
          }
        }
      }
    }
    return eliminate(tightest.values(), cheapest(tightest.values()), (low, high) -> true);
  }

  private Optional<BigInteger> eliminate(Collection<Row> all, int x, BiPredicate<Row, Row> paired) {
    List<Row> lower = withSign(all, x, 1);
    List<Row> upper = withSign(all, x, -1);
    List<Row> rest = new ArrayList<>(withSign(all, x, 0));
    for (Row low : lower) {
      for (Row high : upper) {
        if (paired.test(low, high)) {
          budget.tick(3);
          Linear<Integer> scaled = low.form.times(high.form.coefficient(x).negate());
          rest.add(
              new Row(
                  scaled.plus(low.form.coefficient(x), high.form), low.reasons.or(high.reasons)));
        }
      }
    }
    Optional<BigInteger> contradiction = eliminate(rest);
    if (contradiction.isEmpty()) {
      BigInteger chosen = ZERO;
      for (Row high : upper) {
        chosen = chosen.min(floor(value(high.form), high.form.coefficient(x).negate()));
      }
      for (Row low : lower) {
        chosen = chosen.max(floor(value(low.form), low.form.coefficient(x)).negate());
      }
      values.put(x, chosen);
    }
    return contradiction;
  }

  private static List<Row> withSign(Collection<Row> all, int x, int sign) {
    return all.stream().filter(row -> row.form.coefficient(x).signum() == sign).toList();
  }

  /** Elimination loses nothing if the coefficients of one sign are all 1, so those come first. */
  private static int cheapest(Collection<Row> all) {
    Map<Integer, long[]> rowsBySign = new TreeMap<>();
    Map<Integer, long[]> largeBySign = new TreeMap<>();
    for (Row row : all) {
      row.form
          .terms()
          .forEach(
              (x, by) -> {
                int side = by.signum() > 0 ? 0 : 1;
                rowsBySign.computeIfAbsent(x, key -> new long[2])[side]++;
                largeBySign.computeIfAbsent(x, key -> new long[2])[side] +=
                    by.abs().equals(ONE) ? 0 : 1;
              });
    }
    return Collections.min(
        rowsBySign.keySet(),
        Comparator.comparing((Integer x) -> pairs(largeBySign, x) > 0)
            .thenComparing(x -> pairs(rowsBySign, x)));
  }

  private static long pairs(Map<Integer, long[]> bySign, int x) {
    long[] counts = Objects.requireNonNull(bySign.get(x));
    return counts[0] * counts[1];
  }

  /** The same inequality of integers, with no common factor. */
  private static Linear<Integer> rounded(Linear<Integer> form) {
    BigInteger common = form.terms().values().stream().reduce(ZERO, BigInteger::gcd);
    return common.equals(ONE)
        ? form
        : form.mapCoefficients(by -> by.divide(common))
            .withConstant(floor(form.constant(), common));
  }

  private static BigInteger floor(BigInteger dividend, BigInteger positive) {
    return dividend.subtract(dividend.mod(positive)).divide(positive);
  }
}
