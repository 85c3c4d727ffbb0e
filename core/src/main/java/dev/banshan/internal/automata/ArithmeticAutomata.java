package dev.banshan.internal.automata;

import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The automata of arithmetic: linear conditions, bitwise operations and powers. */
public final class ArithmeticAutomata {
  /** An automaton needs about a state for each unit of a coefficient or of a modulus. */
  private static final int MOST_COEFFICIENT_BITS = 16;

  /** A constant past this is spelt out on a track of its own, at a few states for each digit. */
  private static final int MOST_COUNTED_BITS = 6;

  /** The two halves of a state hold this many bits each, with the sign. */
  private static final int HALF = 24;

  private ArithmeticAutomata() {}

  /** All tuples, or none. */
  static Automaton constant(Numeration numeration, boolean truth, Budget budget) {
    return Explorer.of(numeration, 0, 0, (state, letter) -> 0, state -> truth ? 1 : 0, budget);
  }

  /** The one tuple of natural numbers. */
  public static Automaton tuple(Numeration numeration, List<BigInteger> numbers, Budget budget) {
    int[] word = Automaton.spell(numeration, numbers, budget);
    return Explorer.of(
        numeration,
        numbers.size(),
        0,
        (read, letter) -> {
          if (read == 0 && letter == 0) {
            return 0;
          }
          return read < word.length && word[(int) read] == letter ? read + 1 : Explorer.DEAD;
        },
        read -> read == word.length ? 1 : 0,
        budget);
  }

  /** The tuples whose weighted sum is the bound, or when not {@code exact} at most the bound. */
  static Automaton linear(
      Numeration numeration,
      List<BigInteger> coefficients,
      BigInteger bound,
      boolean exact,
      Budget budget) {
    long[] small = coefficients.stream().mapToLong(ArithmeticAutomata::small).toArray();
    if (bound.bitLength() <= MOST_COUNTED_BITS) {
      return counting(numeration, small, bound.longValue(), exact, budget);
    }
    int tracks = small.length;
    long[] extended = Arrays.copyOf(small, tracks + 1);
    extended[tracks] = -bound.signum();
    Automaton both =
        Operations.intersect(
            counting(numeration, extended, 0, exact, budget),
            IntStream.rangeClosed(0, tracks).toArray(),
            tuple(numeration, List.of(bound.abs()), budget),
            new int[] {tracks},
            tracks + 1,
            budget);
    return Projection.without(both, tracks, budget);
  }

  /**
   * Keeps the weighted sum of the digits so far, until no later digits can bring it back.
   *
   * <p>After j more digits the sum is at least s(j) − down·(weight(j) − 1), where s(j) is its worth
   * with j zeros after it. The terms s(j) − down·weight(j) obey the recurrence of the weights, so
   * once the first two are positive none is below the smaller of them. Likewise from above.
   */
  private static Automaton counting(
      Numeration numeration, long[] coefficients, long bound, boolean exact, Budget budget) {
    long[] sums = numeration.sums(coefficients);
    long up = Arrays.stream(coefficients).filter(by -> by > 0).sum();
    long down = -Arrays.stream(coefficients).filter(by -> by < 0).sum();
    int radix = numeration.radix();
    long below = pack(-(1 << (HALF - 1)), 0);
    return Explorer.ofNumbers(
        numeration,
        coefficients.length,
        0,
        (state, letter) -> {
          if (state == below) {
            return below;
          }
          long value = numeration.raised(value(state), lower(state)) + sums[letter];
          long lower = numeration.lowered(value(state) + sums[letter]);
          long raised = numeration.raised(value, lower);
          if (Math.min(value - down, raised - radix * down) > Math.max(0, bound - down)) {
            return Explorer.DEAD;
          }
          if (Math.max(value + up, raised + radix * up) < Math.min(0, bound + up)) {
            return exact ? Explorer.DEAD : below;
          }
          return pack(value, lower);
        },
        state -> (exact ? value(state) == bound : value(state) <= bound) ? 1 : 0,
        budget);
  }

  /** The tuples whose weighted sum leaves the given remainder, from 0 to the modulus less 1. */
  static Automaton congruence(
      Numeration numeration,
      List<BigInteger> coefficients,
      BigInteger remainder,
      BigInteger modulus,
      Budget budget) {
    long m = small(modulus);
    long wanted = remainder.longValueExact();
    long[] sums =
        numeration.sums(coefficients.stream().mapToLong(c -> c.mod(modulus).longValue()).toArray());
    return Explorer.ofNumbers(
        numeration,
        coefficients.size(),
        0,
        (state, letter) ->
            pack(
                (numeration.raised(value(state), lower(state)) + sums[letter]) % m,
                numeration.lowered(value(state) + sums[letter]) % m),
        state -> value(state) == wanted ? 1 : 0,
        budget);
  }

  /** The tuples in which every column of digits passes the test. */
  public static Automaton columns(
      Numeration numeration, int tracks, IntPredicate test, Budget budget) {
    if (!test.test(0)) {
      throw new IllegalArgumentException("leading zeros must pass");
    }
    return Explorer.ofNumbers(
        numeration,
        tracks,
        0,
        (state, letter) -> test.test(letter) ? 0 : Explorer.DEAD,
        state -> 1,
        budget);
  }

  /** The worths of places 0, step, 2·step, ... */
  public static Automaton places(Numeration numeration, int step, Budget budget) {
    return Explorer.of(
        numeration,
        1,
        -1,
        (zeros, digit) -> {
          if (zeros < 0) {
            return digit <= 1 ? digit - 1 : Explorer.DEAD;
          }
          return digit == 0 ? (zeros + 1) % step : Explorer.DEAD;
        },
        zeros -> zeros == 0 ? 1 : 0,
        budget);
  }

  /** The pairs of a positive number and the worth of its lowest or highest place that is not 0. */
  public static Automaton endDigit(Numeration numeration, boolean lowest, Budget budget) {
    return Explorer.ofNumbers(
        numeration,
        2,
        0,
        (seen, letter) -> {
          int digit = numeration.digit(letter, 0);
          int mark = numeration.digit(letter, 1);
          if (mark == 1 && digit > 0 && seen == 0) {
            return 1;
          }
          boolean digitsMayCome = lowest == (seen == 0);
          return mark == 0 && (digit == 0 || digitsMayCome) ? seen : Explorer.DEAD;
        },
        seen -> (int) seen,
        budget);
  }

  /** The number is positive, and the worth of its lowest place that is not 0 passes the test. */
  public static Prop lowestPlace(
      Numeration numeration, Term n, Function<Term, Prop> test, Budget budget) {
    Term.Var worth = Term.Var.fresh();
    return Logic.exists(
        List.of(worth),
        Logic.all(endDigit(numeration, true, budget).of(n, worth), test.apply(worth)));
  }

  /** The pairs of a number and the one that has its digits and then a 0. */
  public static Automaton shifted(Numeration numeration, Budget budget) {
    return Explorer.ofNumbers(
        numeration,
        2,
        0,
        (awaited, letter) ->
            numeration.digit(letter, 0) == awaited ? numeration.digit(letter, 1) : Explorer.DEAD,
        awaited -> awaited == 0 ? 1 : 0,
        budget);
  }

  /** The numbers that have the digit, where 0 is written with one. */
  public static Automaton having(Numeration numeration, int digit, Budget budget) {
    // State 0 has read only leading zeros, 1 has not seen the digit, and 2 has.
    int radix = numeration.radix();
    int[] next = new int[3 * radix];
    Arrays.setAll(next, at -> at % radix == digit || at / radix == 2 ? 2 : 1);
    return Automaton.of(numeration, 1, next, new int[] {digit == 0 ? 1 : 0, 0, 1}, budget);
  }

  private static long small(BigInteger coefficient) {
    if (coefficient.bitLength() > MOST_COEFFICIENT_BITS) {
      throw new Undecidable(Text.of("automata.arithmeticAutomata.soLargeCoefficient"));
    }
    return coefficient.longValue();
  }

  private static long pack(long value, long lower) {
    long state = value << HALF | (lower & ((1L << HALF) - 1));
    if (lower(state) != lower || value >> (HALF - 1) != value >> 63) {
      throw Explorer.tooLarge();
    }
    return state;
  }

  private static long value(long state) {
    return state >> HALF;
  }

  private static long lower(long state) {
    return state << (64 - HALF) >> (64 - HALF);
  }
}
