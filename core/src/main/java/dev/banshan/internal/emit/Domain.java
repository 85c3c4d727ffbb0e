package dev.banshan.internal.emit;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.lang.syntax.RuleFile;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** What the {@code where} lines of a game say about each of its numbers. */
public final class Domain {
  private Domain() {}

  /** Bounds on every variable that is not fixed, which hold wherever a position exists. */
  public static Map<String, Interval> of(RuleFile tree, Map<String, Value> fixed) {
    Map<String, Interval> bounds = new HashMap<>();
    tree.state()
        .forEach(v -> bounds.put(v.name(), v.depth() == 0 ? Interval.NATURAL : Interval.ALL));
    tree.parameters().forEach(v -> bounds.put(v.name(), Interval.ALL));
    bounds.keySet().removeAll(fixed.keySet());
    Set<String> numbers = new HashSet<>();
    tree.signature().variables().stream()
        .filter(v -> v.depth() == 0)
        .forEach(v -> numbers.add(v.name()));
    List<Expr> facts = Exprs.conjuncts(fix(Exprs.and(tree.wheres()), fixed));
    // Each round carries a bound one link along a chain such as 1 <= l <= r.
    for (int round = 0; round < Math.min(8, bounds.size()); round++) {
      for (Expr fact : facts) {
        if (fact instanceof Expr.Compare compare
            && numbers.containsAll(Exprs.freeVariables(fact))) {
          narrow(compare, bounds);
        }
      }
    }
    return bounds;
  }

  /** The same for the inputs of {@code start} and the open parameters. */
  public static Map<String, Interval> ofOpening(RuleFile tree, Map<String, Value> fixed) {
    RuleFile.Start start = Objects.requireNonNull(tree.start());
    Map<String, Interval> position = of(tree, fixed);
    Map<String, Interval> bounds = new HashMap<>(position);
    tree.state().forEach(v -> bounds.remove(v.name()));
    start.inputs().forEach(v -> bounds.put(v.name(), Interval.ALL));
    for (int i = 0; i < start.state().size(); i++) {
      Interval own = Objects.requireNonNull(position.get(tree.state().get(i).name()));
      if (start.state().get(i) instanceof Expr.Var copied) {
        bounds.computeIfPresent(copied.name(), (name, wider) -> wider.meet(own));
      }
    }
    return bounds;
  }

  /** An expression with the fixed parameters written out. */
  public static Expr fix(Expr expr, Map<String, Value> fixed) {
    Map<String, Expr> literals = new HashMap<>();
    fixed.forEach((name, value) -> literals.put(name, literal(value)));
    return Exprs.substitute(expr, literals);
  }

  private static Expr literal(Value value) {
    return value instanceof Value.Int
        ? Exprs.num(value.number())
        : Exprs.list(value.items().stream().map(Domain::literal).toList());
  }

  private static void narrow(Expr.Compare fact, Map<String, Interval> bounds) {
    Relation relation = fact.relation();
    int gap = relation == Relation.LT || relation == Relation.GT ? 1 : 0;
    if (relation.holds(1) && relation.holds(-1)) {
      return;
    }
    if (!relation.holds(1)) {
      order(fact.left(), fact.right(), gap, bounds);
    }
    if (!relation.holds(-1)) {
      order(fact.right(), fact.left(), gap, bounds);
    }
  }

  private static void order(Expr low, Expr high, int gap, Map<String, Interval> bounds) {
    Ranges ranges = new Ranges(List.of());
    Interval step = Interval.NATURAL.plus(Interval.of(gap, gap));
    Interval below = ranges.add(high, bounds).plus(step.negate());
    Interval above = ranges.add(low, bounds).plus(step);
    if (low instanceof Expr.Var variable) {
      bounds.merge(variable.name(), below, Interval::meet);
    }
    if (high instanceof Expr.Var variable) {
      bounds.merge(variable.name(), above, Interval::meet);
    }
  }
}
