package dev.banshan.internal.lang.plan;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A number written as a constant plus multiples of terms. A term is a variable, or any expression
 * that is not linear. Terms that cancel are dropped, so the form of an expression that may fail
 * does not fail with it.
 */
public record LinearExpr(Map<Expr, BigInteger> terms, BigInteger constant) {
  private static final int MOST_FOLDED_BITS = 4096;

  public static LinearExpr of(BigInteger constant) {
    return new LinearExpr(Map.of(), constant);
  }

  public static LinearExpr of(Expr expr) {
    if (expr instanceof Expr.Num e) {
      return of(e.value());
    } else if (expr instanceof Expr.Negate e) {
      return of(e.operand()).negated();
    } else if (expr instanceof Expr.Binary e) {
      LinearExpr left = of(e.left());
      LinearExpr right = of(e.right());
      if (e.operator() == Operator.ADD || e.operator() == Operator.SUB) {
        return e.operator() == Operator.ADD ? left.plus(right) : left.minus(right);
      }
      if (e.operator() == Operator.MUL && (left.isConstant() || right.isConstant())) {
        LinearExpr factor = left.isConstant() ? left : right;
        LinearExpr other = left.isConstant() ? right : left;
        if (factor.bits() < MOST_FOLDED_BITS || other.bits() < MOST_FOLDED_BITS) {
          return other.times(factor.constant);
        }
      }
    }
    return new LinearExpr(Map.of(expr, ONE), ZERO);
  }

  /** Forms that are all at least 0 exactly when a comparison of numbers holds; none for "!=". */
  public static List<LinearExpr> facts(Expr.Compare comparison) {
    LinearExpr excess = of(comparison.left()).minus(of(comparison.right()));
    return switch (comparison.relation()) {
      case GE -> List.of(excess);
      case GT -> List.of(excess.plus(ONE.negate()));
      case LE -> List.of(excess.negated());
      case LT -> List.of(excess.negated().plus(ONE.negate()));
      case EQ -> List.of(excess, excess.negated());
      case NE -> List.of();
    };
  }

  /** The length of its longest number. */
  int bits() {
    int most = constant.bitLength();
    for (BigInteger factor : terms.values()) {
      most = Math.max(most, factor.bitLength());
    }
    return most;
  }

  public boolean isConstant() {
    return terms.isEmpty();
  }

  public BigInteger coefficient(Expr term) {
    return terms.getOrDefault(term, ZERO);
  }

  public LinearExpr without(Expr term) {
    Map<Expr, BigInteger> rest = new LinkedHashMap<>(terms);
    rest.remove(term);
    return new LinearExpr(rest, constant);
  }

  /** The form once a term has a value. */
  public LinearExpr with(Expr term, BigInteger value) {
    return without(term).plus(coefficient(term).multiply(value));
  }

  public LinearExpr plus(BigInteger more) {
    return new LinearExpr(terms, constant.add(more));
  }

  public LinearExpr plus(LinearExpr other) {
    Map<Expr, BigInteger> sum = new LinkedHashMap<>(terms);
    for (Map.Entry<Expr, BigInteger> term : other.terms.entrySet()) {
      BigInteger factor = coefficient(term.getKey()).add(term.getValue());
      if (factor.signum() == 0) {
        sum.remove(term.getKey());
      } else {
        sum.put(term.getKey(), factor);
      }
    }
    return new LinearExpr(sum, constant.add(other.constant));
  }

  public LinearExpr minus(LinearExpr other) {
    return plus(other.negated());
  }

  LinearExpr negated() {
    return times(ONE.negate());
  }

  public LinearExpr times(BigInteger factor) {
    Map<Expr, BigInteger> product = new LinkedHashMap<>();
    if (factor.signum() != 0) {
      for (Map.Entry<Expr, BigInteger> term : terms.entrySet()) {
        product.put(term.getKey(), term.getValue().multiply(factor));
      }
    }
    return new LinearExpr(product, constant.multiply(factor));
  }

  Expr toExpr() {
    Expr sum = null;
    for (Map.Entry<Expr, BigInteger> term : terms.entrySet()) {
      BigInteger size = term.getValue().abs();
      Expr part = size.equals(ONE) ? term.getKey() : Exprs.mul(Exprs.num(size), term.getKey());
      if (term.getValue().signum() > 0) {
        sum = sum == null ? part : Exprs.add(sum, part);
      } else {
        sum = sum == null ? Exprs.negate(part) : Exprs.sub(sum, part);
      }
    }
    if (sum == null || constant.signum() == 0) {
      return sum == null ? Exprs.num(constant) : sum;
    }
    return Exprs.add(sum, Exprs.num(constant));
  }
}
