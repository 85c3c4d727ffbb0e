package dev.banshan.internal.lang.bounds;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.RuleFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What the {@code where} lines of a game say about each of its numbers. */
public final class Domain {
  private static final int MOST_ROUNDS = 8;

  private Domain() {}

  /** What holds wherever a position exists. It says nothing of the fixed parameters. */
  public static VariableBounds atPositions(RuleFile tree, Map<String, Value> fixed) {
    VariableBounds known = VariableBounds.NONE;
    for (Variable v : tree.signature().variables()) {
      boolean natural = v.depth() == 0 && tree.state().contains(v);
      known =
          known.with(v.name(), new Extent(v.depth(), natural ? Interval.NATURAL : Interval.ALL));
    }
    List<Expr> conditions = conditions(tree, fixed);
    VariableBounds before = null;
    // Each round carries a bound one link along a chain such as 1 <= l <= r.
    for (int round = 0; round < MOST_ROUNDS && known != before; round++) {
      before = known;
      for (Expr condition : conditions) {
        known = known.assuming(condition);
      }
    }
    return known;
  }

  /** The conditions that all hold at a position, in the order in which they are tested. */
  public static List<Expr> conditions(RuleFile tree, Map<String, Value> fixed) {
    List<Expr> conditions = new ArrayList<>();
    for (Expr where : tree.wheres()) {
      conditions.addAll(Exprs.conjuncts(fix(where, fixed)));
    }
    return conditions;
  }

  /** Bounds on every variable that is not fixed, which hold wherever a position exists. */
  public static Map<String, Interval> of(RuleFile tree, Map<String, Value> fixed) {
    VariableBounds known = atPositions(tree, fixed);
    Map<String, Interval> bounds = new HashMap<>();
    tree.signature().variables().forEach(v -> bounds.put(v.name(), known.get(v.name()).bounds()));
    bounds.keySet().removeAll(fixed.keySet());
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
      start
          .state()
          .get(i)
          .asName()
          .ifPresent(copied -> bounds.computeIfPresent(copied, (name, wider) -> wider.meet(own)));
    }
    return bounds;
  }

  /** An expression with the fixed parameters written out. */
  public static Expr fix(Expr expr, Map<String, Value> fixed) {
    if (fixed.isEmpty()) {
      return expr;
    }
    Map<String, Expr> literals = new HashMap<>();
    fixed.forEach((name, value) -> literals.put(name, literal(value)));
    return Exprs.substitute(expr, literals);
  }

  private static Expr literal(Value value) {
    return value instanceof Value.Int
        ? Exprs.num(value.number())
        : Exprs.list(value.items().stream().map(Domain::literal).toList());
  }
}
