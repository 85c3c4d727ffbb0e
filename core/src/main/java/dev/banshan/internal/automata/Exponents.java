package dev.banshan.internal.automata;

import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Linear;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Rids a formula of exponents. No automaton relates x to b^x, but where x is only ever compared
 * with constants and with other exponents, its track can hold b^x in its place: x ≤ y + c says the
 * same as b^x ≤ b^c·b^y.
 */
final class Exponents {
  private static final int MOST_SHIFT_BITS = 16;

  private final Set<Term.Var> exponents = new HashSet<>();
  private final Numeration numeration;
  private final Budget budget;

  /** Finds the exponents of a formula, and the variables that are compared with them. */
  Exponents(Prop formula, Numeration numeration, Budget budget) {
    this.numeration = numeration;
    this.budget = budget;
    for (int before = -1; before < exponents.size(); ) {
      before = exponents.size();
      gather(formula);
    }
  }

  /** Whether the track of this variable holds the base to its power. */
  boolean contains(Term.Var variable) {
    return exponents.contains(variable);
  }

  /**
   * The same formula over powers.
   *
   * @throws Undecidable if an exponent might be negative, or is used in any other way
   */
  Prop remove(Prop formula) {
    return exponents.isEmpty()
        ? formula
        : bind(List.copyOf(Contents.free(formula)), formula, Set.of());
  }

  private void gather(Prop formula) {
    if (isExponent(formula)) {
      exponents.add((Term.Var) Contents.subject(formula));
    } else if (isComparison(formula) && mentions(formula)) {
      exponents.addAll(Contents.free(formula));
    }
    Contents.parts(formula).forEach(this::gather);
  }

  private boolean isExponent(Prop prop) {
    return prop instanceof Prop.Has has && has.property().equals(new Exponent(numeration));
  }

  private static boolean isComparison(Prop prop) {
    return prop instanceof Prop.Zero || prop instanceof Prop.NotNegative;
  }

  private boolean mentions(Prop formula) {
    return !Collections.disjoint(exponents, Contents.free(formula));
  }

  private Prop bind(List<Term.Var> variables, Prop body, Set<Term.Var> given) {
    Set<Term> naturals = Signs.naturals(body, given);
    List<Prop> parts = new ArrayList<>(List.of(rewrite(body)));
    for (Term.Var variable : variables) {
      if (exponents.contains(variable)) {
        if (!naturals.contains(variable)) {
          throw new Undecidable(Text.of("automata.exponents.exponentMayNegative"));
        }
        parts.add(ArithmeticAutomata.places(numeration, 1, budget).of(variable));
      }
    }
    return Logic.all(parts);
  }

  private Prop rewrite(Prop formula) {
    if (formula instanceof Prop.Exists exists) {
      Set<Term.Var> outer = Contents.free(exists);
      outer.retainAll(exponents);
      return NormalForm.exists(exists.variables(), bind(exists.variables(), exists.body(), outer));
    } else if (!Contents.parts(formula).isEmpty() || !mentions(formula)) {
      return NormalForm.mapParts(formula, this::rewrite);
    } else if (isComparison(formula)) {
      return raise(Logic.linear(Contents.subject(formula)), formula instanceof Prop.Zero);
    } else if (formula instanceof Prop.Has has
        && isExponent(has)
        && !exponents.contains(has.arguments().get(1))) {
      return Logic.equal(has.arguments().get(0), has.arguments().get(1));
    }
    throw arithmetic();
  }

  /** The sum is 0, or when not {@code exact} at least 0. */
  private Prop raise(Linear<Term> sum, boolean exact) {
    if (sum.constant().bitLength() > MOST_SHIFT_BITS) {
      throw arithmetic();
    }
    int shift = sum.constant().intValue();
    Term high = Logic.times(numeration.weight(Math.max(0, shift)), side(sum, BigInteger.ONE));
    Term low =
        Logic.times(numeration.weight(Math.max(0, -shift)), side(sum, BigInteger.ONE.negate()));
    return exact ? Logic.equal(low, high) : Logic.atMost(low, high);
  }

  /** The one variable of this sign, or with none the power 1. */
  private static Term side(Linear<Term> sum, BigInteger sign) {
    List<Term> side =
        sum.terms().keySet().stream()
            .filter(x -> sum.coefficient(x).signum() == sign.signum())
            .toList();
    if (side.isEmpty()) {
      return Logic.number(1);
    } else if (side.size() > 1 || !sum.coefficient(side.get(0)).equals(sign)) {
      throw arithmetic();
    }
    return side.get(0);
  }

  private static Undecidable arithmetic() {
    return new Undecidable(Text.of("automata.exponents.arithmeticValuesCount"));
  }
}
