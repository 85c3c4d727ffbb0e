package dev.banshan.internal.lang.bounds;

import static java.math.BigInteger.ONE;

import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.logic.Linear;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;

/**
 * Converts between numbers and linear forms, whose terms are variables and any expressions that are
 * not linear. Terms that cancel are dropped, so the form of an expression that may fail does not
 * fail with it.
 */
public final class LinearExpr {
  private static final int MOST_FOLDED_BITS = 4096;

  private LinearExpr() {}

  public static Linear<Expr> of(Expr expr) {
    if (expr instanceof Expr.Negate e) {
      return of(e.operand()).negated();
    } else if (expr instanceof Expr.Binary e) {
      return switch (e.operator()) {
        case ADD -> of(e.left()).plus(of(e.right()));
        case SUB -> of(e.left()).minus(of(e.right()));
        case MUL -> product(e);
        default -> Linear.term(e);
      };
    }
    return expr.asNumber().map(Linear::<Expr>of).orElseGet(() -> Linear.term(expr));
  }

  private static Linear<Expr> product(Expr.Binary e) {
    Linear<Expr> left = of(e.left());
    Linear<Expr> right = of(e.right());
    if (!(left.isConstant() || right.isConstant()) || (isLong(left) && isLong(right))) {
      return Linear.term(e);
    }
    return left.isConstant() ? right.times(left.constant()) : left.times(right.constant());
  }

  private static boolean isLong(Linear<Expr> form) {
    return form.constant().bitLength() >= MOST_FOLDED_BITS
        || form.terms().values().stream().anyMatch(c -> c.bitLength() >= MOST_FOLDED_BITS);
  }

  /** Forms that are all at least 0 exactly when a comparison of numbers holds; none for "!=". */
  public static List<Linear<Expr>> facts(Relation relation, Expr left, Expr right) {
    Linear<Expr> excess = of(left).minus(of(right));
    return switch (relation) {
      case GE -> List.of(excess);
      case GT -> List.of(excess.plus(-1));
      case LE -> List.of(excess.negated());
      case LT -> List.of(excess.negated().plus(-1));
      case EQ -> List.of(excess, excess.negated());
      case NE -> List.of();
    };
  }

  /**
   * The least value of a variable for which a form is at least 0, or the greatest if its
   * coefficient is negative. It is a number if the form has no other term.
   */
  public static Expr end(Linear<Expr> fact, Expr variable) {
    BigInteger factor = fact.coefficient(variable);
    BigInteger divisor = factor.abs();
    Linear<Expr> rest = fact.without(variable);
    Linear<Expr> dividend = factor.signum() < 0 ? rest : rest.negated().plus(divisor.subtract(ONE));
    if (dividend.isConstant()) {
      BigInteger whole = dividend.constant();
      return Exprs.num(whole.subtract(whole.mod(divisor)).divide(divisor));
    }
    return divisor.equals(ONE) ? toExpr(dividend) : Exprs.div(toExpr(dividend), Exprs.num(divisor));
  }

  private static Expr toExpr(Linear<Expr> form) {
    Expr sum = null;
    for (Map.Entry<Expr, BigInteger> term : form.terms().entrySet()) {
      BigInteger size = term.getValue().abs();
      Expr part = size.equals(ONE) ? term.getKey() : Exprs.mul(Exprs.num(size), term.getKey());
      if (term.getValue().signum() > 0) {
        sum = sum == null ? part : Exprs.add(sum, part);
      } else {
        sum = sum == null ? Exprs.negate(part) : Exprs.sub(sum, part);
      }
    }
    Expr constant = Exprs.num(form.constant());
    return sum == null ? constant : form.constant().signum() == 0 ? sum : Exprs.add(sum, constant);
  }
}
