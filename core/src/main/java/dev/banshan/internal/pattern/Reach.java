package dev.banshan.internal.pattern;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.Builtin;
import dev.banshan.internal.lang.Clause;
import dev.banshan.internal.lang.Expr;
import dev.banshan.internal.lang.Exprs;
import dev.banshan.internal.lang.MoveRule;
import dev.banshan.internal.lang.Operator;
import dev.banshan.internal.lang.Relation;
import dev.banshan.internal.lang.RuleFile;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The shape of maximum nim: from a heap n of at least {@code base}, take from 1 up to {@code most},
 * which grows by 0 or 1 with each stone. It is read off the rules' syntax, and a proof rests on it,
 * so any rule that is not plainly of this shape is refused.
 */
record Reach(BigInteger base, Expr most) {
  /** Bounds on how an expression changes as the heap grows by 1, and on its value. */
  private record Growth(BigInteger slowest, BigInteger fastest, @Nullable BigInteger least) {
    boolean isSteady() {
      return slowest.signum() == 0 && fastest.signum() == 0;
    }

    boolean isAtLeast(BigInteger bound) {
      return least != null && least.compareTo(bound) >= 0;
    }
  }

  static Optional<Reach> of(Subject subject) {
    RuleFile tree = subject.tree();
    if (!subject.hasPoints() || subject.stateSize() != 1 || tree.moves().size() != 1) {
      return Optional.empty();
    }
    String heap = subject.names().get(0);
    Map<String, BigInteger> least = new HashMap<>(Map.of(heap, ZERO));
    for (Expr where : tree.wheres()) {
      for (Expr part : Exprs.conjuncts(where)) {
        if (!addLowerBound(part, least) && Exprs.freeVariables(part).contains(heap)) {
          return Optional.empty();
        }
      }
    }
    subject
        .fixed()
        .forEach(
            (name, value) -> {
              if (value instanceof Value.Int) {
                least.put(name, value.number());
              }
            });
    BigInteger base = least.getOrDefault(heap, ZERO);
    Expr empty = Exprs.eq(Exprs.variable(heap), Exprs.num(base));
    if (!tree.endings().stream()
        .allMatch(
            ending -> ending.wins() == subject.misere() && ending.condition().equals(empty))) {
      return Optional.empty();
    }
    return mostTaken(tree.moves().get(0), Exprs.variable(heap))
        .filter(
            most ->
                growth(most, subject, least)
                    .filter(g -> g.slowest.signum() >= 0 && g.fastest.compareTo(ONE) <= 0)
                    .isPresent())
        .map(most -> new Reach(base, most));
  }

  private static boolean addLowerBound(Expr condition, Map<String, BigInteger> least) {
    if (condition instanceof Expr.Compare compare) {
      Optional<Expr.Compare> rising = rising(compare);
      if (rising.isPresent()
          && rising.get().left() instanceof Expr.Num bound
          && rising.get().right() instanceof Expr.Var name) {
        BigInteger gap = rising.get().relation() == Relation.LT ? ONE : ZERO;
        least.merge(name.name(), bound.value().add(gap), BigInteger::max);
        return true;
      }
    }
    return false;
  }

  /** An inequality with its smaller side on the left. */
  private static Optional<Expr.Compare> rising(Expr.Compare e) {
    return switch (e.relation()) {
      case LT, LE -> Optional.of(e);
      case GT -> Optional.of(new Expr.Compare(Relation.LT, e.right(), e.left(), e.place()));
      case GE -> Optional.of(new Expr.Compare(Relation.LE, e.right(), e.left(), e.place()));
      case EQ, NE -> Optional.empty();
    };
  }

  /**
   * Reads {@code (n - i) for i in 1..E} with upper bounds on i, or {@code (m) for m in E..n - 1}.
   */
  private static Optional<Expr> mostTaken(MoveRule rule, Expr heap) {
    List<Clause> clauses = rule.clauses();
    if (rule.target().size() != 1
        || rule.splits()
        || clauses.isEmpty()
        || !(clauses.get(0) instanceof Clause.For loop
            && loop.source() instanceof Expr.Range range)) {
      return Optional.empty();
    }
    Expr target = rule.target().get(0).state().get(0);
    Expr chosen = Exprs.variable(loop.name());
    if (target.equals(chosen)
        && range.last().equals(Exprs.sub(heap, Exprs.num(1)))
        && clauses.size() == 1) {
      return Optional.of(Exprs.sub(heap, range.first()));
    } else if (!target.equals(Exprs.sub(heap, chosen)) || !range.first().equals(Exprs.num(1))) {
      return Optional.empty();
    }
    List<Expr> bounds = new ArrayList<>(List.of(range.last()));
    for (Clause clause : clauses.subList(1, clauses.size())) {
      if (!(clause instanceof Clause.If test)) {
        return Optional.empty();
      }
      for (Expr part : Exprs.conjuncts(test.condition())) {
        Optional<Expr> bound =
            part instanceof Expr.Compare e
                ? rising(e).flatMap(it -> bound(it, chosen))
                : Optional.empty();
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

  /** The largest positive i that passes. {@link #growth} later sees to it that i is not in it. */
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

  /** Empty unless the expression is defined at every position and its growth is plain. */
  private static Optional<Growth> growth(
      Expr expr, Subject subject, Map<String, BigInteger> least) {
    if (expr instanceof Expr.Num number) {
      return Optional.of(new Growth(ZERO, ZERO, number.value()));
    } else if (expr instanceof Expr.Var name) {
      int index = subject.names().indexOf(name.name());
      BigInteger step = index == 0 ? ONE : ZERO;
      return index >= 0 || subject.fixed().get(name.name()) instanceof Value.Int
          ? Optional.of(new Growth(step, step, least.get(name.name())))
          : Optional.empty();
    }
    List<Growth> parts = new ArrayList<>();
    for (Expr child : Exprs.children(expr)) {
      growth(child, subject, least).ifPresent(parts::add);
    }
    if (parts.size() < Exprs.children(expr).size()) {
      return Optional.empty();
    } else if (expr instanceof Expr.Binary binary) {
      return Optional.ofNullable(arithmetic(binary, parts.get(0), parts.get(1)));
    }
    return Optional.ofNullable(
        expr instanceof Expr.Call call ? call(call.function(), parts) : null);
  }

  private static @Nullable Growth arithmetic(Expr.Binary e, Growth a, Growth b) {
    if (e.operator() == Operator.ADD) {
      BigInteger least = a.least == null || b.least == null ? null : a.least.add(b.least);
      return new Growth(a.slowest.add(b.slowest), a.fastest.add(b.fastest), least);
    } else if (e.operator() == Operator.SUB) {
      BigInteger least =
          a.least != null && e.right() instanceof Expr.Num c ? a.least.subtract(c.value()) : null;
      return new Growth(a.slowest.subtract(b.fastest), a.fastest.subtract(b.slowest), least);
    } else if (e.operator() == Operator.MUL) {
      return e.left() instanceof Expr.Num c
          ? scaled(b, c)
          : e.right() instanceof Expr.Num c ? scaled(a, c) : null;
    } else if (e.operator() == Operator.DIV
        && b.isSteady()
        && b.isAtLeast(ONE)
        && a.slowest.signum() >= 0) {
      BigInteger divisor = Objects.requireNonNull(b.least);
      BigInteger roundedUp = a.fastest.add(divisor).subtract(ONE).divide(divisor);
      return new Growth(ZERO, roundedUp, a.isAtLeast(ZERO) ? ZERO : null);
    }
    return null;
  }

  private static @Nullable Growth scaled(Growth growth, Expr.Num factor) {
    BigInteger c = factor.value();
    BigInteger least = growth.least == null ? null : growth.least.multiply(c);
    return c.signum() < 0
        ? null
        : new Growth(growth.slowest.multiply(c), growth.fastest.multiply(c), least);
  }

  private static @Nullable Growth call(Builtin function, List<Growth> parts) {
    Growth first = parts.get(0);
    if (function == Builtin.ISQRT && first.isAtLeast(ZERO) && first.slowest.signum() >= 0) {
      // Passing two squares at once takes a step of at least 4.
      return new Growth(
          ZERO, first.fastest.bitLength() <= 2 ? first.fastest.min(ONE) : first.fastest, ZERO);
    } else if (function != Builtin.MIN && function != Builtin.MAX) {
      return null;
    }
    List<BigInteger> known =
        parts.stream().map(Growth::least).filter(Objects::nonNull).sorted().toList();
    BigInteger least = null;
    if (function == Builtin.MAX ? !known.isEmpty() : known.size() == parts.size()) {
      least = known.get(function == Builtin.MAX ? known.size() - 1 : 0);
    }
    return new Growth(
        parts.stream().map(Growth::slowest).reduce(first.slowest, BigInteger::min),
        parts.stream().map(Growth::fastest).reduce(first.fastest, BigInteger::max),
        least);
  }
}
