package dev.banshan.internal.lang.bounds;

import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;

/** How a number moves as a variable grows, never strictly. A condition counts as 1 or 0. */
public enum Trend {
  FLAT,
  RISING,
  FALLING,
  UNKNOWN;

  /** Its trend among the points at which it has a value and the bounds hold. */
  public static Trend of(Expr expr, String variable, VariableBounds known) {
    return expr.accept(new Walk(variable, known));
  }

  private Trend flipped() {
    return this == RISING ? FALLING : this == FALLING ? RISING : this;
  }

  private Trend and(Trend other) {
    return this == FLAT || this == other ? other : other == FLAT ? this : UNKNOWN;
  }

  private record Walk(String variable, VariableBounds known) implements Expr.Visitor<Trend> {
    private Trend unlessFlat(Expr expr) {
      return Exprs.freeVariables(expr).contains(variable) ? UNKNOWN : FLAT;
    }

    /** For an operation that rises with each operand. */
    private Trend together(Expr expr) {
      Trend trend = FLAT;
      for (Expr child : Exprs.children(expr)) {
        trend = trend.and(child.accept(this));
      }
      return trend;
    }

    private Trend scaled(Trend trend, Expr factor) {
      return trend == FLAT || known.of(factor).natural() ? trend : UNKNOWN;
    }

    @Override
    public Trend visit(Expr.Num e) {
      return FLAT;
    }

    @Override
    public Trend visit(Expr.Bool e) {
      return FLAT;
    }

    @Override
    public Trend visit(Expr.Var e) {
      return e.name().equals(variable) ? RISING : FLAT;
    }

    @Override
    public Trend visit(Expr.Negate e) {
      return together(e).flipped();
    }

    @Override
    public Trend visit(Expr.Binary e) {
      Trend left = e.left().accept(this);
      Trend right = e.right().accept(this);
      if (left == FLAT && right == FLAT) {
        return FLAT;
      }
      return switch (e.operator()) {
        case ADD -> left.and(right);
        case SUB -> left.and(right.flipped());
        case MUL -> scaled(left, e.right()).and(scaled(right, e.left()));
        case DIV -> right == FLAT ? scaled(left, e.right()) : UNKNOWN;
        case POW -> {
          boolean growing = left == FLAT && known.of(e.left()).least().signum() > 0;
          yield growing ? right : right == FLAT ? scaled(left, e.left()) : UNKNOWN;
        }
        case MOD, XOR, BIT_AND, BIT_OR -> UNKNOWN;
      };
    }

    @Override
    public Trend visit(Expr.Compare e) {
      Trend excess = e.left().accept(this).and(e.right().accept(this).flipped());
      return switch (e.relation()) {
        case GE, GT -> excess;
        case LE, LT -> excess.flipped();
        case EQ, NE -> excess == FLAT ? FLAT : UNKNOWN;
      };
    }

    @Override
    public Trend visit(Expr.And e) {
      return together(e);
    }

    @Override
    public Trend visit(Expr.Or e) {
      return together(e);
    }

    @Override
    public Trend visit(Expr.Not e) {
      return together(e).flipped();
    }

    @Override
    public Trend visit(Expr.Conditional e) {
      return unlessFlat(e);
    }

    @Override
    public Trend visit(Expr.In e) {
      return unlessFlat(e);
    }

    @Override
    public Trend visit(Expr.Call e) {
      return switch (e.function()) {
        case MIN, MAX, ISQRT -> together(e);
        default -> unlessFlat(e);
      };
    }

    @Override
    public Trend visit(Expr.Apply e) {
      return unlessFlat(e);
    }

    @Override
    public Trend visit(Expr.ListOf e) {
      return unlessFlat(e);
    }

    @Override
    public Trend visit(Expr.Range e) {
      return unlessFlat(e);
    }

    @Override
    public Trend visit(Expr.Comprehension e) {
      return unlessFlat(e);
    }

    @Override
    public Trend visit(Expr.Index e) {
      return unlessFlat(e);
    }

    @Override
    public Trend visit(Expr.Slice e) {
      return unlessFlat(e);
    }
  }
}
