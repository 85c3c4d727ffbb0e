package dev.banshan.internal.lang;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A number written as a constant plus multiples of terms. A term is a variable, or any expression
 * that is not linear. Terms that cancel are dropped, so the form of an expression that may fail
 * does not fail with it.
 */
record Linear(Map<Expr, BigInteger> terms, BigInteger constant) {
  private static final int MOST_FOLDED_BITS = 4096;

  static Linear of(BigInteger constant) {
    return new Linear(Map.of(), constant);
  }

  static Linear of(Expr expr) {
    if (expr instanceof Expr.Num e) {
      return of(e.value());
    } else if (expr instanceof Expr.Negate e) {
      return of(e.operand()).negated();
    } else if (expr instanceof Expr.Binary e) {
      Linear left = of(e.left());
      Linear right = of(e.right());
      if (e.operator() == Operator.ADD || e.operator() == Operator.SUB) {
        return e.operator() == Operator.ADD ? left.plus(right) : left.minus(right);
      }
      if (e.operator() == Operator.MUL && (left.isConstant() || right.isConstant())) {
        Linear factor = left.isConstant() ? left : right;
        Linear other = left.isConstant() ? right : left;
        if (factor.bits() < MOST_FOLDED_BITS || other.bits() < MOST_FOLDED_BITS) {
          return other.times(factor.constant);
        }
      }
    }
    return new Linear(Map.of(expr, ONE), ZERO);
  }

  /** Forms that are all at least 0 exactly when a comparison of numbers holds; none for "!=". */
  static List<Linear> facts(Expr.Compare comparison) {
    Linear excess = of(comparison.left()).minus(of(comparison.right()));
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

  boolean isConstant() {
    return terms.isEmpty();
  }

  BigInteger coefficient(Expr term) {
    return terms.getOrDefault(term, ZERO);
  }

  Linear without(Expr term) {
    Map<Expr, BigInteger> rest = new LinkedHashMap<>(terms);
    rest.remove(term);
    return new Linear(rest, constant);
  }

  /** The form once a term has a value. */
  Linear with(Expr term, BigInteger value) {
    return without(term).plus(coefficient(term).multiply(value));
  }

  Linear plus(BigInteger more) {
    return new Linear(terms, constant.add(more));
  }

  Linear plus(Linear other) {
    Map<Expr, BigInteger> sum = new LinkedHashMap<>(terms);
    for (Map.Entry<Expr, BigInteger> term : other.terms.entrySet()) {
      BigInteger factor = coefficient(term.getKey()).add(term.getValue());
      if (factor.signum() == 0) {
        sum.remove(term.getKey());
      } else {
        sum.put(term.getKey(), factor);
      }
    }
    return new Linear(sum, constant.add(other.constant));
  }

  Linear minus(Linear other) {
    return plus(other.negated());
  }

  Linear negated() {
    return times(ONE.negate());
  }

  Linear times(BigInteger factor) {
    Map<Expr, BigInteger> product = new LinkedHashMap<>();
    if (factor.signum() != 0) {
      for (Map.Entry<Expr, BigInteger> term : terms.entrySet()) {
        product.put(term.getKey(), term.getValue().multiply(factor));
      }
    }
    return new Linear(product, constant.multiply(factor));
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
