package dev.banshan.internal.lang.bounds;

import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Relation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What conditions and loops have established about each variable. Immutable. A name that it has not
 * been told of stands for any number.
 */
public final class VariableBounds {
  public static final VariableBounds NONE = new VariableBounds(Map.of());

  private final Map<String, Extent> variables;

  private VariableBounds(Map<String, Extent> variables) {
    this.variables = variables;
  }

  public static VariableBounds of(Map<String, Interval> numbers) {
    Map<String, Extent> variables = new HashMap<>();
    numbers.forEach((name, bounds) -> variables.put(name, Extent.number(bounds)));
    return new VariableBounds(variables);
  }

  /** Bounds on an expression, wherever it has a value. */
  public Interval of(Expr expr) {
    return new Ranges().add(expr, this).bounds();
  }

  /** Bounds on every node of an expression. */
  public Ranges ranges(Expr expr) {
    Ranges ranges = new Ranges();
    ranges.add(expr, this);
    return ranges;
  }

  /** What is known inside a loop over a list. */
  public VariableBounds inLoop(String name, Expr list) {
    return with(name, new Ranges().add(list, this).entry());
  }

  /** What is known once a name has been given a value. */
  public VariableBounds defining(String name, Expr value) {
    return with(name, new Ranges().add(value, this));
  }

  /** What is known where a condition holds. */
  VariableBounds assuming(Expr condition) {
    return assuming(condition, true, ranges(condition));
  }

  /** What is known where a condition, which the ranges have taken in, holds or fails. */
  VariableBounds assuming(Expr condition, boolean holds, Ranges ranges) {
    if (condition instanceof Expr.Not not) {
      return assuming(not.operand(), !holds, ranges);
    } else if (holds ? condition instanceof Expr.And : condition instanceof Expr.Or) {
      List<Expr> sides = Exprs.children(condition);
      return assuming(sides.get(0), holds, ranges).assuming(sides.get(1), holds, ranges);
    }
    Expr.Compare e = condition.asComparison().orElse(null);
    if (e == null || ranges.depth(e.left()) > 0) {
      return this;
    }
    Relation relation = holds ? e.relation() : e.relation().negated();
    return narrowed(e.left(), relation, ranges.of(e.right()))
        .narrowed(e.right(), mirrored(relation), ranges.of(e.left()));
  }

  private VariableBounds narrowed(Expr side, Relation relation, Interval other) {
    return side.asName()
        .map(name -> with(name, Extent.number(get(name).bounds().where(relation, other))))
        .orElse(this);
  }

  private static Relation mirrored(Relation relation) {
    return switch (relation) {
      case EQ, NE -> relation;
      case LT -> Relation.GT;
      case LE -> Relation.GE;
      case GT -> Relation.LT;
      case GE -> Relation.LE;
    };
  }

  Extent get(String name) {
    return variables.getOrDefault(name, Extent.number(Interval.ALL));
  }

  /** Returns this very object if that changes nothing. */
  VariableBounds with(String name, Extent extent) {
    if (extent.equals(variables.get(name))) {
      return this;
    }
    Map<String, Extent> more = new HashMap<>(variables);
    more.put(name, extent);
    return new VariableBounds(more);
  }
}
