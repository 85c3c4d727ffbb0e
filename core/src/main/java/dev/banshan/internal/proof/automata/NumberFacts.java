package dev.banshan.internal.proof.automata;

import static dev.banshan.internal.logic.Logic.all;
import static dev.banshan.internal.logic.Logic.any;
import static dev.banshan.internal.logic.Logic.atMost;
import static dev.banshan.internal.logic.Logic.choice;
import static dev.banshan.internal.logic.Logic.complement;
import static dev.banshan.internal.logic.Logic.equal;
import static dev.banshan.internal.logic.Logic.less;
import static dev.banshan.internal.logic.Logic.minus;
import static dev.banshan.internal.logic.Logic.not;
import static dev.banshan.internal.logic.Logic.notNegative;
import static dev.banshan.internal.logic.Logic.number;
import static dev.banshan.internal.logic.Logic.plus;
import static dev.banshan.internal.logic.Logic.times;

import dev.banshan.internal.automata.ArithmeticAutomata;
import dev.banshan.internal.automata.Automaton;
import dev.banshan.internal.automata.Multiple;
import dev.banshan.internal.automata.Numeration;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.NumberSet;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * What automata can say of digits, and of divisors, primes and powers. They cannot recognise the
 * last three, but a claim is often safe from more moves than the rules give, and wins with fewer,
 * so a bound from each side proves it.
 */
record NumberFacts(Numeration numeration, Budget budget) {
  private static final Term ZERO = number(0);
  private static final Term ONE = number(1);

  /** The members of a family up to here are listed. */
  private static final int LISTED = 60;

  private static final int MOST_BASE_BITS = 5;

  /** Membership itself, where the family is a set of this numeration's places. */
  Optional<Prop> exactly(Term item, NumberSet family) {
    int step = 0;
    if (family instanceof NumberSet.Powers powers) {
      step =
          Numeration.rootOf(powers.base()).equals(Optional.of(numeration))
              ? numeration.place(powers.base(), budget)
              : 0;
    } else if (family instanceof NumberSet.Fibonacci) {
      step = numeration.equals(Numeration.FIBONACCI) ? 1 : 0;
    }
    return step == 0 ? Optional.empty() : Optional.of(place(item, step));
  }

  /** Holds for every member of the family if {@code above}, and otherwise only for members. */
  Prop member(Term item, NumberSet family, boolean above) {
    List<Prop> listed =
        LongStream.rangeClosed(1, LISTED)
            .filter(n -> family.contains(BigInteger.valueOf(n)))
            .mapToObj(n -> equal(item, number(n)))
            .toList();
    if (!above) {
      return any(listed);
    }
    List<Prop> large = new ArrayList<>(List.of(less(number(LISTED), item)));
    if (family instanceof NumberSet.Primes) {
      LongStream.of(2, 3, 5).forEach(prime -> large.add(not(multiple(item, prime))));
    } else if (family instanceof NumberSet.Powers it && it.base().bitLength() <= MOST_BASE_BITS) {
      long base = it.base().longValue();
      large.add(multiple(item, base));
      large.add(
          any(
              multiple(plus(item, -1), base * base - 1),
              multiple(plus(item, -base), base * base - 1)));
    }
    return any(any(listed), all(large));
  }

  /** Holds whenever n % d is 0. */
  Prop mayDivide(Term d, Term n) {
    List<Prop> facts = new ArrayList<>();
    facts.add(
        any(equal(d, n), equal(times(2, d), n), equal(times(3, d), n), atMost(times(4, d), n)));
    LongStream.of(2, 3).forEach(p -> facts.add(any(not(multiple(d, p)), multiple(n, p))));
    if (knowsPowersOfTwo()) {
      facts.add(
          ArithmeticAutomata.lowestPlace(numeration, d, low -> isPowerDividing(low, n), budget));
      // d divides each of these, and only powers of 2 divide a power of 2.
      for (Term multiple : List.of(n, minus(n, d), plus(n, d))) {
        facts.add(any(not(place(multiple, 1)), place(d, 1)));
      }
    }
    return any(atMost(d, ZERO), atMost(n, ZERO), all(facts));
  }

  /** Holds only when n % d is 0. */
  Prop surelyDivides(Term d, Term n, Optional<Term> oddPartOfN) {
    List<Prop> divisors = new ArrayList<>(List.of(equal(n, ZERO)));
    for (long k = 1; k <= 3; k++) {
      divisors.add(equal(times(k, d), n));
      divisors.add(all(equal(d, number(k)), multiple(n, k)));
    }
    if (knowsPowersOfTwo()) {
      divisors.add(isPowerDividing(d, n));
      oddPartOfN.ifPresent(odd -> divisors.add(equal(d, odd)));
    }
    return all(less(ZERO, d), any(divisors));
  }

  /**
   * Holds when {@code odd} is the greatest odd divisor of n, or 0 for an n that is not positive.
   */
  Prop ofOddPart(Term n, Term odd) {
    if (!knowsPowersOfTwo()) {
      return Logic.TRUE;
    }
    Prop positive =
        all(
            less(ZERO, odd),
            not(multiple(odd, 2)),
            choice(multiple(n, 2), atMost(times(2, odd), n), equal(odd, n)),
            choice(place(n, 1), equal(odd, ONE), less(ONE, odd)));
    return choice(less(ZERO, n), positive, equal(odd, ZERO));
  }

  /**
   * Holds exactly when the value is ⌊x√5⌋, for a natural x. That is ⌊2xφ⌋ − x, and ⌊mφ⌋ is one more
   * than the Fibonacci digits of m − 1 with a 0 after them.
   */
  Prop isRootFiveTimes(Term x, Term value) {
    Prop positive =
        ArithmeticAutomata.shifted(Numeration.FIBONACCI, budget)
            .of(plus(times(2, x), -1), plus(plus(value, x), -1));
    return any(all(equal(x, ZERO), equal(value, ZERO)), positive);
  }

  /** Holds exactly when the value is 1 for a decimal digit of a natural n, and otherwise 0. */
  Prop isDigitTest(Term digit, Term n, Term value) {
    Prop occurs =
        any(
            IntStream.range(0, 10)
                .mapToObj(
                    d ->
                        all(
                            equal(digit, number(d)),
                            ArithmeticAutomata.having(Numeration.DECIMAL, d, budget).of(n)))
                .toList());
    return choice(occurs, equal(value, ONE), equal(value, ZERO));
  }

  /** A negative number has the opposite bits of its complement, and so has its xor. */
  Prop isXor(Term left, Term right, Term result) {
    Automaton even =
        ArithmeticAutomata.columns(
            Numeration.BINARY, 3, letter -> Integer.bitCount(letter) % 2 == 0, budget);
    List<Prop> cases = new ArrayList<>();
    for (int signs : List.of(0b000, 0b011, 0b101, 0b110)) {
      List<Term> numbers = new ArrayList<>(List.of(left, right, result));
      for (int i = 0; i < numbers.size(); i++) {
        numbers.set(i, (signs >> i & 1) == 1 ? complement(numbers.get(i)) : numbers.get(i));
      }
      cases.add(all(notNegative(numbers.get(0)), notNegative(numbers.get(1)), even.of(numbers)));
    }
    return any(cases);
  }

  private boolean knowsPowersOfTwo() {
    return numeration.equals(Numeration.BINARY);
  }

  /** The power of 2 is at most the lowest digit 1 of n. */
  private Prop isPowerDividing(Term power, Term n) {
    return all(
        place(power, 1),
        ArithmeticAutomata.lowestPlace(numeration, n, low -> atMost(power, low), budget));
  }

  private Prop place(Term number, int step) {
    return ArithmeticAutomata.places(numeration, step, budget).of(number);
  }

  private static Prop multiple(Term number, long modulus) {
    return new Multiple(modulus).of(number);
  }
}
