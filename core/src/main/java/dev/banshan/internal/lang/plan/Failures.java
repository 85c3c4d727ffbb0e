package dev.banshan.internal.lang.plan;

import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Tells from its syntax whether an expression may stop with an error. A method that cancels or
 * skips a part of the rules asks here first, since the error would go with that part.
 *
 * @param floor gives a number that an expression is never below, if it knows one
 */
public record Failures(Function<Expr, Optional<BigInteger>> floor) {
  /** Knows the values of written numbers, and nothing of any name. */
  public static final Failures ANYWHERE =
      new Failures(e -> e instanceof Expr.Num n ? Optional.of(n.value()) : Optional.empty());

  /** False only if the expression has a value wherever the floors hold. */
  public boolean possible(Expr expr) {
    return !isDefined(expr) || Exprs.children(expr).stream().anyMatch(this::possible);
  }

  /** Whether the outermost operation has a value whenever its operands do. */
  public boolean isDefined(Expr expr) {
    if (expr instanceof Expr.Binary e) {
      return switch (e.operator()) {
        case DIV, MOD ->
            e.right() instanceof Expr.Num n ? n.value().signum() != 0 : atLeast(e.right(), 1);
        case POW -> atLeast(e.right(), 0);
        case ADD, SUB, MUL, XOR, BIT_AND, BIT_OR -> true;
      };
    } else if (expr instanceof Expr.Call e) {
      List<Expr> given = e.arguments();
      return switch (e.function()) {
        case MIN, MAX -> given.size() > 1;
        case ISQRT, DIVISORS -> atLeast(given.get(0), 0);
        case DIGITS -> atLeast(given.get(0), 0) && (given.size() == 1 || atLeast(given.get(1), 2));
        case POWERS -> atLeast(given.get(0), 2);
        case PUT -> false;
        case ABS, LEN, SUM, SORTED, GCD, POPCOUNT, IS_PRIME, FACTORS, FIBS, PRIMES -> true;
      };
    }
    return !(expr instanceof Expr.Index || (expr instanceof Expr.Slice e && e.step() != null));
  }

  private boolean atLeast(Expr expr, int bound) {
    return floor.apply(expr).filter(it -> it.compareTo(BigInteger.valueOf(bound)) >= 0).isPresent();
  }
}
