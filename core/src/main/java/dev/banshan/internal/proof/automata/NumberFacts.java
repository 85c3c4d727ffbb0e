package dev.banshan.internal.proof.automata;

import static dev.banshan.internal.automata.Conditions.accepts;
import static dev.banshan.internal.automata.Conditions.all;
import static dev.banshan.internal.automata.Conditions.any;
import static dev.banshan.internal.automata.Conditions.atMost;
import static dev.banshan.internal.automata.Conditions.equal;
import static dev.banshan.internal.automata.Conditions.exists;
import static dev.banshan.internal.automata.Conditions.less;
import static dev.banshan.internal.automata.Conditions.not;

import dev.banshan.internal.automata.ArithmeticAutomata;
import dev.banshan.internal.automata.Condition;
import dev.banshan.internal.automata.Conditions;
import dev.banshan.internal.automata.Linear;
import dev.banshan.internal.automata.Numeration;
import dev.banshan.internal.automata.Undecidable;
import dev.banshan.internal.automata.Unknown;
import dev.banshan.internal.logic.NumberSet;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * What automata can say of divisors, primes and powers, which they cannot recognise. A claim is
 * often safe from more moves than the rules give, and wins with fewer, so a bound from each side
 * proves it.
 */
record NumberFacts(Numeration numeration, Budget budget) {
  private static final Linear ZERO = Linear.of(0);
  private static final Linear ONE = Linear.of(1);

  /** The members of a family up to here are listed. */
  private static final int LISTED = 60;

  private static final int MOST_BASE_BITS = 5;

  /** Membership itself, where the family is a set of this numeration's places. */
  Optional<Condition> exactly(Linear item, NumberSet family) {
    int step = 0;
    if (numeration == Numeration.FIBONACCI) {
      step = family instanceof NumberSet.Fibonacci ? 1 : 0;
    } else if (family instanceof NumberSet.Powers powers && powers.base().bitCount() == 1) {
      step = powers.base().getLowestSetBit();
    }
    return step == 0 ? Optional.empty() : Optional.of(place(item, step));
  }

  /** Holds for every member of the family if {@code above}, and otherwise only for members. */
  Condition member(Linear item, NumberSet family, boolean above) {
    List<Condition> listed =
        LongStream.rangeClosed(1, LISTED)
            .filter(n -> family.contains(BigInteger.valueOf(n)))
            .mapToObj(n -> equal(item, Linear.of(n)))
            .toList();
    if (!above) {
      return any(listed);
    }
    List<Condition> large = new ArrayList<>(List.of(less(Linear.of(LISTED), item)));
    if (family instanceof NumberSet.Primes) {
      LongStream.of(2, 3, 5).forEach(prime -> large.add(not(multiple(item, prime))));
    } else if (family instanceof NumberSet.Powers it && it.base().bitLength() <= MOST_BASE_BITS) {
      long base = it.base().longValue();
      large.add(multiple(item, base));
      large.add(
          any(
              multiple(item.plus(-1), base * base - 1),
              multiple(item.plus(-base), base * base - 1)));
    }
    return any(any(listed), all(large));
  }

  /** Holds whenever n % d is 0. */
  Condition mayDivide(Linear d, Linear n) {
    List<Condition> facts = new ArrayList<>();
    facts.add(any(equal(d, n), equal(d.times(2), n), equal(d.times(3), n), atMost(d.times(4), n)));
    LongStream.of(2, 3).forEach(p -> facts.add(any(not(multiple(d, p)), multiple(n, p))));
    if (numeration == Numeration.BINARY) {
      Unknown low = new Unknown();
      Condition lowest =
          accepts(
              ArithmeticAutomata.endDigit(numeration, true, budget), List.of(d, Linear.of(low)));
      facts.add(exists(List.of(low), all(lowest, isPowerDividing(Linear.of(low), n))));
      // d divides each of these, and only powers of 2 divide a power of 2.
      for (Linear multiple : List.of(n, n.minus(d), n.plus(d))) {
        facts.add(any(not(place(multiple, 1)), place(d, 1)));
      }
    }
    return any(atMost(d, ZERO), atMost(n, ZERO), all(facts));
  }

  /** Holds only when n % d is 0. */
  Condition surelyDivides(Linear d, Linear n, Optional<Linear> oddPartOfN) {
    List<Condition> divisors = new ArrayList<>(List.of(equal(n, ZERO)));
    for (long k = 1; k <= 3; k++) {
      divisors.add(equal(d.times(k), n));
      divisors.add(all(equal(d, Linear.of(k)), multiple(n, k)));
    }
    if (numeration == Numeration.BINARY) {
      divisors.add(isPowerDividing(d, n));
      oddPartOfN.ifPresent(odd -> divisors.add(equal(d, odd)));
    }
    return all(less(ZERO, d), any(divisors));
  }

  /**
   * Holds when {@code odd} is the greatest odd divisor of n, or 0 for an n that is not positive.
   */
  Condition ofOddPart(Linear n, Linear odd) {
    if (numeration != Numeration.BINARY) {
      return Conditions.TRUE;
    }
    Condition positive =
        all(
            less(ZERO, odd),
            not(multiple(odd, 2)),
            Conditions.choose(multiple(n, 2), atMost(odd.times(2), n), equal(odd, n)),
            Conditions.choose(place(n, 1), equal(odd, ONE), less(ONE, odd)));
    return Conditions.choose(less(ZERO, n), positive, equal(odd, ZERO));
  }

  /**
   * Holds exactly when the value is ⌊x√5⌋, for a natural x. That is ⌊2xφ⌋ − x, and ⌊mφ⌋ is one more
   * than the Fibonacci digits of m − 1 with a 0 after them.
   */
  Condition isRootFiveTimes(Linear x, Linear value) {
    if (numeration != Numeration.FIBONACCI) {
      throw new Undecidable("a square root beside binary digits");
    }
    Condition positive =
        accepts(
            ArithmeticAutomata.shifted(numeration, budget),
            List.of(x.times(2).plus(-1), value.plus(x).plus(-1)));
    return any(all(equal(x, ZERO), equal(value, ZERO)), positive);
  }

  /** The power of 2 is at most the lowest digit 1 of n. */
  private Condition isPowerDividing(Linear power, Linear n) {
    Unknown low = new Unknown();
    Condition lowest =
        accepts(ArithmeticAutomata.endDigit(numeration, true, budget), List.of(n, Linear.of(low)));
    return all(place(power, 1), exists(List.of(low), all(lowest, atMost(power, Linear.of(low)))));
  }

  private Condition place(Linear number, int step) {
    return accepts(ArithmeticAutomata.places(numeration, step, budget), List.of(number));
  }

  private static Condition multiple(Linear number, long modulus) {
    return Conditions.multiple(number, BigInteger.valueOf(modulus));
  }
}
