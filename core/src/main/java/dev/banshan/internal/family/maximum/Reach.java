package dev.banshan.internal.family.maximum;

import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.family.Floors;
import dev.banshan.internal.family.Growth;
import dev.banshan.internal.family.OneLoop;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Relation;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The shape of maximum nim: from a heap n of at least {@code base}, take from 1 up to {@code most},
 * which grows by 0 or 1 with each stone. It is read off the rules' syntax, and a proof rests on it,
 * so any rule that is not plainly of this shape is refused.
 */
record Reach(BigInteger base, Formula most) {
  static Optional<Reach> of(Subject subject) {
    if (subject.stateSize() != 1) {
      return Optional.empty();
    }
    return Floors.of(subject)
        .filter(Floors::endsOnlyAtEmptyHeap)
        .flatMap(floors -> of(subject, floors));
  }

  private static Optional<Reach> of(Subject subject, Floors floors) {
    String heap = subject.names().get(0);
    BigInteger base = floors.ofState(0);
    return OneLoop.of(subject.tree())
        .flatMap(loop -> mostTaken(loop, Exprs.variable(heap)))
        .filter(
            most -> Growth.of(most, heap, base, floors).filter(g -> g.growsAtMost(1)).isPresent())
        .map(most -> new Reach(base, floors.formula(most)));
  }

  /**
   * Reads {@code (n - i) for i in 1..E} with upper bounds on i, or {@code (m) for m in E..n - 1}.
   */
  private static Optional<Expr> mostTaken(OneLoop loop, Expr heap) {
    Expr.Range range = loop.range();
    Expr chosen = loop.variable();
    if (loop.target().get(0).equals(chosen)
        && range.last().equals(Exprs.sub(heap, Exprs.num(1)))
        && loop.later().isEmpty()) {
      return Optional.of(Exprs.sub(heap, range.first()));
    } else if (!loop.takesFrom(heap)) {
      return Optional.empty();
    }
    List<Expr> bounds = new ArrayList<>(List.of(range.last()));
    for (Clause clause : loop.later()) {
      if (!(clause instanceof Clause.If test)) {
        return Optional.empty();
      }
      for (Expr part : Exprs.conjuncts(test.condition())) {
        Optional<Expr> bound = Floors.rising(part).flatMap(it -> bound(it, chosen));
        if (bound.isEmpty()) {
          return Optional.empty();
        }
        bounds.add(bound.get());
      }
    }
    if (bounds.size() > 1) {
      // The heap bounds every move anyway.
      bounds.remove(heap);
    }
    return Optional.of(
        bounds.size() == 1 ? bounds.get(0) : Exprs.call(Builtin.MIN, bounds.toArray(new Expr[0])));
  }

  /** The largest positive i that passes. {@link Growth} later sees to it that i is not in it. */
  private static Optional<Expr> bound(Expr.Compare test, Expr i) {
    boolean strict = test.relation() == Relation.LT;
    Expr limit = strict ? Exprs.sub(test.right(), Exprs.num(1)) : test.right();
    if (test.left().equals(i)) {
      return Optional.of(limit);
    } else if (test.left().equals(Exprs.mul(i, i))
        || test.left().equals(Exprs.pow(i, Exprs.num(2)))) {
      return Optional.of(
          Exprs.call(Builtin.ISQRT, strict ? Exprs.call(Builtin.MAX, limit, Exprs.num(0)) : limit));
    } else if (test.left() instanceof Expr.Binary product && product.operator() == Operator.MUL) {
      if (product.left().equals(i) || product.right().equals(i)) {
        return Optional.of(
            Exprs.div(limit, product.left().equals(i) ? product.right() : product.left()));
      }
    }
    return Optional.empty();
  }
}
