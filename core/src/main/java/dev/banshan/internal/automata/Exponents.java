package dev.banshan.internal.automata;

import dev.banshan.internal.automata.Condition.Compare;
import dev.banshan.internal.automata.Condition.Exists;
import dev.banshan.internal.automata.Condition.Exponent;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Rids a condition of exponents. No automaton relates x to 2^x, but where x is only ever compared
 * with constants and with other exponents, its track can hold 2^x in its place: x ≤ y + c says the
 * same as 2^x ≤ 2^c·2^y.
 */
final class Exponents {
  private static final int MOST_SHIFT_BITS = 16;

  private final Set<Unknown> exponents = new HashSet<>();
  private final Automaton powers;

  /** Finds the exponents of a condition, and the unknowns that are compared with them. */
  Exponents(Condition condition, Automaton powersOfTwo) {
    powers = powersOfTwo;
    for (int before = -1; before < exponents.size(); ) {
      before = exponents.size();
      gather(condition);
    }
  }

  /** Whether the track of this unknown holds 2 to its power. */
  boolean contains(Unknown unknown) {
    return exponents.contains(unknown);
  }

  /**
   * The same condition over powers.
   *
   * @param naturals free unknowns that are known not to be negative
   * @throws Undecidable if an exponent might be negative, or is used in any other way
   */
  Condition remove(Condition condition, Set<Unknown> naturals) {
    return exponents.isEmpty()
        ? condition
        : bind(List.copyOf(Conditions.free(condition)), condition, naturals);
  }

  private void gather(Condition condition) {
    if (condition instanceof Exponent exponent) {
      exponents.add(exponent.exponent());
    } else if (condition instanceof Compare compare && mentions(compare)) {
      exponents.addAll(compare.sum().unknowns());
    }
    Conditions.parts(condition).forEach(this::gather);
  }

  private boolean mentions(Condition condition) {
    return !Collections.disjoint(exponents, Conditions.free(condition));
  }

  private Condition bind(List<Unknown> unknowns, Condition body, Set<Unknown> given) {
    Set<Unknown> naturals = Signs.naturals(body, given);
    List<Condition> parts = new ArrayList<>(List.of(rewrite(body)));
    for (Unknown unknown : unknowns) {
      if (exponents.contains(unknown)) {
        if (!naturals.contains(unknown)) {
          throw new Undecidable("an exponent that may be negative");
        }
        parts.add(Conditions.accepts(powers, List.of(Linear.of(unknown))));
      }
    }
    return Conditions.all(parts);
  }

  private Condition rewrite(Condition condition) {
    if (condition instanceof Exists exists) {
      Set<Unknown> outer = Conditions.free(exists);
      outer.retainAll(exponents);
      return Conditions.exists(exists.unknowns(), bind(exists.unknowns(), exists.body(), outer));
    } else if (!Conditions.parts(condition).isEmpty() || !mentions(condition)) {
      return Conditions.mapParts(condition, this::rewrite);
    } else if (condition instanceof Exponent exponent && !exponents.contains(exponent.power())) {
      return Conditions.equal(Linear.of(exponent.exponent()), Linear.of(exponent.power()));
    } else if (condition instanceof Compare compare) {
      return raise(compare);
    }
    throw arithmetic();
  }

  private Condition raise(Compare compare) {
    Linear sum = compare.sum();
    Linear left = Linear.of(1);
    Linear right = Linear.of(1);
    for (Unknown unknown : sum.unknowns()) {
      if (sum.coefficient(unknown).equals(BigInteger.ONE) && left.isConstant()) {
        left = Linear.of(unknown);
      } else if (sum.coefficient(unknown).negate().equals(BigInteger.ONE) && right.isConstant()) {
        right = Linear.of(unknown);
      } else {
        throw arithmetic();
      }
    }
    if (sum.constant().bitLength() > MOST_SHIFT_BITS) {
      throw arithmetic();
    }
    int shift = sum.constant().intValue();
    left = left.times(BigInteger.ONE.shiftLeft(Math.max(0, shift)));
    right = right.times(BigInteger.ONE.shiftLeft(Math.max(0, -shift)));
    return compare.exact() ? Conditions.equal(left, right) : Conditions.atMost(left, right);
  }

  private static Undecidable arithmetic() {
    return new Undecidable("arithmetic on values that count digits");
  }
}
