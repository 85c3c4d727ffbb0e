package dev.banshan.internal.lang.shape;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.eval.Arithmetic;
import dev.banshan.internal.lang.plan.LinearExpr;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Place;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** LinearExpr conditions that all hold: facts, which are at least 0, and forms that are not 0. */
final class LinearFacts {
  private final List<LinearExpr> facts = new ArrayList<>();
  private final List<LinearExpr> nonzeros = new ArrayList<>();
  private boolean possible = true;

  List<LinearExpr> facts() {
    return facts;
  }

  List<LinearExpr> nonzeros() {
    return nonzeros;
  }

  /** False once a condition is false whatever the variables are. */
  boolean possible() {
    return possible;
  }

  void add(LinearExpr fact) {
    if (fact.isConstant()) {
      possible &= fact.constant().signum() >= 0;
    } else {
      facts.add(fact);
    }
  }

  void addNonzero(LinearExpr form) {
    if (form.isConstant()) {
      possible &= form.constant().signum() != 0;
    } else {
      nonzeros.add(form);
    }
  }

  LinearFacts copy() {
    LinearFacts copy = new LinearFacts();
    copy.facts.addAll(facts);
    copy.nonzeros.addAll(nonzeros);
    copy.possible = possible;
    return copy;
  }

  /** The same conditions once a variable has a value. */
  LinearFacts with(Expr variable, Value value) {
    if (value instanceof Value.Seq) {
      return this;
    }
    LinearFacts rest = new LinearFacts();
    rest.possible = possible;
    facts.forEach(fact -> rest.add(fact.with(variable, value.number())));
    nonzeros.forEach(form -> rest.addNonzero(form.with(variable, value.number())));
    return rest;
  }

  /**
   * A range that holds every value of the variable, if facts about it alone bound it both ways.
   * Declines one longer than {@code most}.
   */
  Optional<Expr> constantRange(Expr variable, int most) {
    BigInteger first = null;
    BigInteger last = null;
    for (LinearExpr fact : facts) {
      int sign = fact.coefficient(variable).signum();
      if (fact.terms().size() == 1 && sign != 0) {
        BigInteger end = end(fact, variable);
        first = sign < 0 ? first : first == null ? end : first.max(end);
        last = sign > 0 ? last : last == null ? end : last.min(end);
      }
    }
    if (first == null || last == null) {
      return Optional.empty();
    }
    HeapForms.require(last.subtract(first).compareTo(BigInteger.valueOf(most)) < 0);
    return Optional.of(new Expr.Range(Exprs.num(first), Exprs.num(last), Place.NOWHERE));
  }

  /** The heaps that meet the conditions. Declines unless they speak of the heap alone. */
  Span span(Expr heap) {
    long least = 0;
    long most = possible ? Long.MAX_VALUE : -1;
    for (LinearExpr fact : facts) {
      HeapForms.require(fact.without(heap).isConstant());
      long end = Span.narrow(end(fact, heap));
      least = fact.coefficient(heap).signum() > 0 ? Math.max(least, end) : least;
      most = fact.coefficient(heap).signum() < 0 ? Math.min(most, end) : most;
    }
    for (LinearExpr form : nonzeros) {
      HeapForms.require(form.without(heap).isConstant());
      boolean atLeast = form.with(heap, BigInteger.valueOf(least)).constant().signum() == 0;
      HeapForms.require(atLeast || end(form, heap).compareTo(BigInteger.valueOf(least)) < 0);
      least += atLeast ? 1 : 0;
    }
    return new Span(least, most);
  }

  /** The least or the greatest integer that meets a fact about one variable. */
  private static BigInteger end(LinearExpr fact, Expr variable) {
    BigInteger factor = fact.coefficient(variable);
    BigInteger quotient = Arithmetic.apply(Operator.DIV, fact.constant(), factor.abs());
    return factor.signum() > 0 ? quotient.negate() : quotient;
  }
}
