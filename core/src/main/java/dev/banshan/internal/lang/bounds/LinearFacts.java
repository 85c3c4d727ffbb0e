package dev.banshan.internal.lang.bounds;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.logic.Linear;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Linear conditions that all hold: facts, which are at least 0, and forms that are not 0. */
public final class LinearFacts {
  private final List<Linear<Expr>> facts = new ArrayList<>();
  private final List<Linear<Expr>> nonzeros = new ArrayList<>();
  private boolean possible = true;

  public List<Linear<Expr>> facts() {
    return facts;
  }

  public List<Linear<Expr>> nonzeros() {
    return nonzeros;
  }

  /** False once a condition is false whatever the variables are. */
  public boolean possible() {
    return possible;
  }

  public void add(Linear<Expr> fact) {
    if (fact.isConstant()) {
      possible &= fact.constant().signum() >= 0;
    } else {
      facts.add(fact);
    }
  }

  public void addNonzero(Linear<Expr> form) {
    if (form.isConstant()) {
      possible &= form.constant().signum() != 0;
    } else {
      nonzeros.add(form);
    }
  }

  public LinearFacts copy() {
    LinearFacts copy = new LinearFacts();
    copy.facts.addAll(facts);
    copy.nonzeros.addAll(nonzeros);
    copy.possible = possible;
    return copy;
  }

  /** The same conditions once a variable has a value. */
  public LinearFacts with(Expr variable, Value value) {
    if (value instanceof Value.Seq) {
      return this;
    }
    LinearFacts rest = new LinearFacts();
    rest.possible = possible;
    facts.forEach(fact -> rest.add(fact.with(variable, value.number())));
    nonzeros.forEach(form -> rest.addNonzero(form.with(variable, value.number())));
    return rest;
  }

  /** Bounds on a variable, from the facts that are about it alone. */
  public Interval bounds(Expr variable) {
    Interval bounds = possible ? Interval.ALL : Interval.of(0, -1);
    for (Linear<Expr> fact : facts) {
      int sign = fact.coefficient(variable).signum();
      if (fact.terms().size() == 1 && sign != 0) {
        bounds =
            bounds.where(sign > 0 ? Relation.GE : Relation.LE, Interval.of(end(fact, variable)));
      }
    }
    return bounds;
  }

  /**
   * Exactly the natural numbers that meet the conditions. Empty unless those are about this
   * variable alone and leave one interval, whose ends have fewer than so many bits.
   */
  public Optional<Interval> naturalSolutions(Expr variable, int bits) {
    for (Linear<Expr> fact : facts) {
      if (!fact.without(variable).isConstant() || end(fact, variable).bitLength() >= bits) {
        return Optional.empty();
      }
    }
    Interval solutions = bounds(variable).meet(Interval.NATURAL);
    for (Linear<Expr> form : nonzeros) {
      if (!form.without(variable).isConstant()) {
        return Optional.empty();
      } else if (form.with(variable, solutions.least()).constant().signum() == 0) {
        solutions = solutions.where(Relation.GT, Interval.of(solutions.least()));
      } else if (end(form, variable).compareTo(solutions.least()) >= 0) {
        return Optional.empty();
      }
    }
    return Optional.of(solutions);
  }

  private static BigInteger end(Linear<Expr> fact, Expr variable) {
    return LinearExpr.end(fact, variable).asNumber().orElseThrow();
  }
}
