package dev.banshan.internal.emit;

import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.recipe.Routine;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The lists and summaries that a program goes through with a plain loop. */
final class PlainLoops {
  private PlainLoops() {}

  /**
   * The function, if the expression is a sum, xor, gcd or length of a comprehension or of a stepped
   * slice.
   */
  static Optional<Builtin> summary(Expr expr) {
    return Stream.of(Builtin.SUM, Builtin.XOR, Builtin.GCD, Builtin.LEN)
        .filter(
            function ->
                expr.asCall(function)
                    .map(call -> call.arguments().get(0))
                    .filter(
                        list ->
                            list.asComprehension().isPresent()
                                || (function != Builtin.LEN && isStepped(list)))
                    .isPresent())
        .findFirst();
  }

  /**
   * Whether it is a slice such as {@code a[1::2]}: of a variable, from a small index up to the end.
   */
  static boolean isStepped(Expr list) {
    return list.asSlice()
        .filter(
            slice ->
                slice.list().asName().isPresent()
                    && slice.to() == null
                    && isSmall(slice.from(), 0)
                    && isSmall(slice.step(), 1))
        .isPresent();
  }

  private static boolean isSmall(@Nullable Expr given, int least) {
    return given == null
        || given.asNumber().filter(n -> n.bitLength() < 16 && n.intValue() >= least).isPresent();
  }

  /** The range, if the list is one in reverse. */
  static Optional<Expr.Range> downwards(Expr list) {
    return list.asSlice()
        .filter(
            slice ->
                slice.from() == null && slice.to() == null && Exprs.num(-1).equals(slice.step()))
        .flatMap(slice -> slice.list().asRange());
  }

  /** The number after the last of a range, if the range was written to end one before it. */
  static Optional<Expr> end(Expr.Range range) {
    return range
        .last()
        .asBinary(Operator.SUB)
        .filter(last -> last.right().equals(Exprs.num(1)))
        .map(Expr.Binary::left);
  }

  /** The call, if a comprehension is a {@link Routine#listOf}. */
  static Optional<Expr> copied(Expr.Comprehension loop) {
    return loop.clauses().get(0) instanceof Clause.For each && each.name().startsWith(Routine.ENTRY)
        ? Optional.of(each.source())
        : Optional.empty();
  }

  /** How many loops it has, one inside another. */
  static long depth(Expr.Comprehension loop) {
    return copied(loop).isPresent()
        ? 0
        : loop.clauses().stream().filter(Clause.For.class::isInstance).count();
  }
}
