package dev.banshan.internal.family;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Bounds on an expression, and on how it changes as one variable grows by 1. They come from its
 * syntax alone, and proofs rest on them. A null bound is not known.
 *
 * @param slowest it grows by at least this
 * @param fastest it grows by at most this
 * @param least its value is at least this
 */
public record Growth(BigInteger slowest, @Nullable BigInteger fastest, @Nullable BigInteger least) {
  /** Empty unless the expression names only the variable and parameters, and is never an error. */
  public static Optional<Growth> of(Expr expr, String variable, BigInteger from, Floors floors) {
    if (expr instanceof Expr.Num number) {
      return Optional.of(new Growth(ZERO, ZERO, number.value()));
    } else if (expr instanceof Expr.Var name && name.name().equals(variable)) {
      return Optional.of(new Growth(ONE, ONE, from));
    } else if (expr instanceof Expr.Var name) {
      return floors.isParameter(name.name())
          ? Optional.of(new Growth(ZERO, ZERO, floors.of(name.name())))
          : Optional.empty();
    }
    List<Growth> parts = new ArrayList<>();
    for (Expr child : Exprs.children(expr)) {
      of(child, variable, from, floors).ifPresent(parts::add);
    }
    if (parts.size() < Exprs.children(expr).size()) {
      return Optional.empty();
    } else if (expr instanceof Expr.Binary binary) {
      return Optional.ofNullable(arithmetic(binary, parts.get(0), parts.get(1)));
    }
    return Optional.ofNullable(
        expr instanceof Expr.Call call ? call(call.function(), parts) : null);
  }

  public boolean growsAtMost(long step) {
    return slowest.signum() >= 0
        && fastest != null
        && fastest.compareTo(BigInteger.valueOf(step)) <= 0;
  }

  /** Whether it never falls, and is never below the bound. */
  public boolean risesFrom(BigInteger bound) {
    return slowest.signum() >= 0 && least != null && least.compareTo(bound) >= 0;
  }

  private static @Nullable Growth arithmetic(Expr.Binary e, Growth a, Growth b) {
    BigInteger left = e.left() instanceof Expr.Num number ? number.value() : null;
    BigInteger right = e.right() instanceof Expr.Num number ? number.value() : null;
    if (e.operator() == Operator.ADD) {
      return new Growth(
          a.slowest.add(b.slowest),
          both(a.fastest, b.fastest, BigInteger::add),
          both(a.least, b.least, BigInteger::add));
    } else if (e.operator() == Operator.SUB && b.fastest != null) {
      return new Growth(
          a.slowest.subtract(b.fastest),
          both(a.fastest, b.slowest, BigInteger::subtract),
          both(a.least, right, BigInteger::subtract));
    } else if (e.operator() == Operator.MUL && (left != null || right != null)) {
      return left != null ? b.times(left) : a.times(Objects.requireNonNull(right));
    } else if (e.operator() == Operator.MUL && a.risesFrom(ZERO) && b.risesFrom(ZERO)) {
      BigInteger x = Objects.requireNonNull(a.least);
      BigInteger y = Objects.requireNonNull(b.least);
      return new Growth(a.slowest.multiply(y).add(b.slowest.multiply(x)), null, x.multiply(y));
    } else if (e.operator() == Operator.DIV
        && b.growsAtMost(0)
        && b.risesFrom(ONE)
        && a.slowest.signum() >= 0) {
      // A divisor that is not a number may be as large as one likes.
      return new Growth(
          right == null ? ZERO : a.slowest.divide(right),
          both(
              a.fastest,
              b.least,
              (step, divisor) -> step.add(divisor).subtract(ONE).divide(divisor)),
          !a.risesFrom(ZERO)
              ? null
              : right == null ? ZERO : both(a.least, right, BigInteger::divide));
    }
    return null;
  }

  private @Nullable Growth times(BigInteger factor) {
    return factor.signum() < 0
        ? null
        : new Growth(
            slowest.multiply(factor),
            both(fastest, factor, BigInteger::multiply),
            both(least, factor, BigInteger::multiply));
  }

  private static @Nullable Growth call(Builtin function, List<Growth> parts) {
    if (function == Builtin.ISQRT && parts.get(0).risesFrom(ZERO)) {
      // Passing two squares at once takes a step of at least 4.
      return new Growth(ZERO, parts.get(0).growsAtMost(3) ? ONE : null, ZERO);
    } else if (function != Builtin.MIN && function != Builtin.MAX) {
      return null;
    }
    Growth all = parts.get(0);
    for (Growth one : parts) {
      BigInteger least =
          both(all.least, one.least, function == Builtin.MIN ? BigInteger::min : BigInteger::max);
      if (least == null && function == Builtin.MAX) {
        least = all.least != null ? all.least : one.least;
      }
      all =
          new Growth(
              all.slowest.min(one.slowest), both(all.fastest, one.fastest, BigInteger::max), least);
    }
    return all;
  }

  private static @Nullable BigInteger both(
      @Nullable BigInteger left, @Nullable BigInteger right, BinaryOperator<BigInteger> join) {
    return left == null || right == null ? null : join.apply(left, right);
  }
}
