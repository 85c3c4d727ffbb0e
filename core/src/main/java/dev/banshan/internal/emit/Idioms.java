package dev.banshan.internal.emit;

import static dev.banshan.internal.lang.syntax.Exprs.and;
import static dev.banshan.internal.lang.syntax.Exprs.call;
import static dev.banshan.internal.lang.syntax.Exprs.le;
import static dev.banshan.internal.lang.syntax.Exprs.num;

import dev.banshan.internal.lang.bounds.Interval;
import dev.banshan.internal.lang.bounds.LinearExpr;
import dev.banshan.internal.lang.bounds.Ranges;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Place;
import dev.banshan.internal.logic.Linear;
import dev.banshan.internal.recipe.Routine;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Single operations that a program can do more quickly, or in smaller numbers, than as they are
 * written.
 */
final class Idioms {
  private static final Interval WORD =
      Interval.upTo(BigInteger.ONE.shiftLeft(Long.SIZE).subtract(BigInteger.ONE));

  private Idioms() {}

  /** An expression of the same value wherever this one has a value, if there is a better one. */
  static Optional<Expr> rewritten(Expr expr, Ranges ranges) {
    return expr.asIn()
        .flatMap(Idioms::membership)
        .or(() -> expr.asCall(Builtin.SUM).flatMap(Idioms::asCount))
        .or(() -> expr.asCall(Builtin.LEN).flatMap(Idioms::length))
        .or(() -> expr.asBinary(Operator.DIV).flatMap(half -> goldenMultiple(half, ranges)))
        .or(() -> expr.asBinary(Operator.MOD).flatMap(rest -> remainder(rest, ranges)))
        .or(() -> withoutZero(expr));
  }

  /** A test that builds no list. That of Fibonacci numbers is quadratic in the number of digits. */
  private static Optional<Expr> membership(Expr.In e) {
    Expr item = e.item();
    if (e.list().equals(call(Builtin.FIBS, item))) {
      return Optional.of(
          and(Exprs.gt(item, num(0)), Exprs.eq(Routine.LEAST_FIBONACCI_TERM.of(item), item)));
    }
    return e.list()
        .asRange()
        .map(range -> and(le(range.first(), item), le(item, range.last())))
        .or(
            () ->
                argument(e.list(), Builtin.PRIMES)
                    .map(last -> and(le(item, last), call(Builtin.IS_PRIME, item))))
        .or(
            () ->
                argument(e.list(), Builtin.DIVISORS)
                    .map(
                        n ->
                            and(
                                le(num(1), item),
                                le(item, n),
                                Exprs.eq(Exprs.mod(n, item), num(0)))))
        .or(() -> argument(e.list(), Builtin.VECTORS).map(bounds -> isVector(item, bounds)));
  }

  private static Optional<Expr> argument(Expr expr, Builtin function) {
    return expr.asCall(function).map(call -> call.arguments().get(0));
  }

  private static Expr isVector(Expr list, Expr bounds) {
    Expr length = call(Builtin.LEN, list);
    Expr place = Exprs.variable("#place");
    Expr entry = Exprs.index(list, place);
    Clause each =
        new Clause.For(
            "#place",
            new Expr.Range(num(0), Exprs.sub(length, num(1)), Place.NOWHERE),
            Place.NOWHERE);
    return and(
        Exprs.eq(length, call(Builtin.LEN, bounds)),
        Exprs.all(and(le(num(0), entry), le(entry, Exprs.index(bounds, place))), List.of(each)));
  }

  /** A sum of {@code 0 if c else 1} as the count of the opposite, and a sum of zeros as 0. */
  private static Optional<Expr> asCount(Expr.Call sum) {
    Expr.Comprehension loop = sum.arguments().get(0).asComprehension().orElse(null);
    if (loop == null || loop.item().equals(num(0))) {
      return Optional.ofNullable(loop).map(Expr.Comprehension::item);
    }
    return loop.item()
        .asConditional()
        .filter(item -> item.then().equals(num(0)) && item.otherwise().equals(num(1)))
        .map(item -> Exprs.count(Quantifiers.opposite(item.condition()), loop.clauses()));
  }

  /** The length of a list that need not be built for it. */
  private static Optional<Expr> length(Expr.Call len) {
    Expr list = len.arguments().get(0);
    return list.asList()
        .map(items -> num(items.size()))
        .or(
            () ->
                argument(list, Builtin.SORTED)
                    .or(() -> argument(list, Builtin.PUT))
                    .map(same -> call(Builtin.LEN, same)));
  }

  /** ⌊kφ⌋ as the rule language says it, where 5k² is too large for 128 bits. */
  private static Optional<Expr> goldenMultiple(Expr.Binary half, Ranges ranges) {
    return half.left()
        .asBinary(Operator.ADD)
        .map(Expr.Binary::left)
        .filter(
            k ->
                ranges.of(k).natural()
                    && half.equals(
                        Exprs.div(
                            Exprs.add(
                                k, call(Builtin.ISQRT, Exprs.mul(num(5), Exprs.pow(k, num(2))))),
                            num(2))))
        .map(Routine.TIMES_PHI::of);
  }

  /**
   * The remainder of a sum of machine words that is none itself, from the remainders of its terms.
   */
  private static Optional<Expr> remainder(Expr.Binary rest, Ranges ranges) {
    BigInteger modulus =
        rest.right().asNumber().filter(m -> m.signum() > 0 && m.bitLength() < 16).orElse(null);
    if (modulus == null
        || !Locals.isSum(rest.left())
        || ranges.of(rest.left()).within(WORD)
        || !areWords(rest.left(), ranges)) {
      return Optional.empty();
    }
    Linear<Expr> sum = LinearExpr.of(rest.left());
    List<Expr> parts = new ArrayList<>();
    sum.terms()
        .forEach(
            (term, by) -> {
              Expr part = Exprs.mod(term, num(modulus));
              parts.add(
                  by.mod(modulus).equals(BigInteger.ONE)
                      ? part
                      : Exprs.mul(num(by.mod(modulus)), part));
            });
    parts.add(num(sum.constant().mod(modulus)));
    return parts.stream().reduce(Exprs::add).map(total -> Exprs.mod(total, num(modulus)));
  }

  private static boolean areWords(Expr sum, Ranges ranges) {
    return sum.asName().isPresent()
        ? ranges.of(sum).within(WORD)
        : Exprs.children(sum).stream().allMatch(part -> areWords(part, ranges));
  }

  private static Optional<Expr> withoutZero(Expr expr) {
    return Stream.of(Operator.ADD, Operator.SUB, Operator.XOR)
        .flatMap(operator -> expr.asBinary(operator).stream())
        .filter(binary -> binary.right().equals(num(0)))
        .map(Expr.Binary::left)
        .findFirst();
  }
}
