package dev.banshan.internal.emit;

import static dev.banshan.internal.lang.syntax.Exprs.index;

import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.recipe.Routine;
import java.util.List;
import java.util.Optional;
import java.util.function.BinaryOperator;

/**
 * The functions of a tree and a vertex, as looks into lists that are made once for the whole tree.
 */
final class TreeCalls {
  private TreeCalls() {}

  /** Empty for any other expression. */
  static Optional<Expr> rewritten(Expr expr) {
    Optional<Expr> measured = expr.asCall(Builtin.LEN).map(len -> len.arguments().get(0));
    return measured
        .flatMap(
            list ->
                call(list, Builtin.SUBTREE, (p, v) -> index(Routine.SUBTREE_SIZES.listOf(p), v)))
        .or(() -> measured.flatMap(list -> call(list, Builtin.ANCESTORS, TreeCalls::depth)))
        .or(() -> call(expr, Builtin.DEPTH, TreeCalls::depth))
        .or(() -> call(expr, Builtin.CHILDREN, TreeCalls::children))
        .or(() -> call(expr, Builtin.NEIGHBOURS, TreeCalls::neighbours))
        .or(
            () ->
                call(
                    expr,
                    Builtin.SUBTREE,
                    (p, v) ->
                        sorted(Routine.VERTICES_BELOW.listOf(Routine.CHILD_LISTS.listOf(p), v))));
  }

  private static Optional<Expr> call(Expr expr, Builtin function, BinaryOperator<Expr> value) {
    return expr.asCall(function)
        .map(call -> value.apply(call.arguments().get(0), call.arguments().get(1)));
  }

  private static Expr depth(Expr parents, Expr vertex) {
    return index(Routine.DEPTHS.listOf(parents), vertex);
  }

  private static Expr children(Expr parents, Expr vertex) {
    return index(Routine.CHILD_LISTS.listOf(parents), vertex);
  }

  private static Expr neighbours(Expr parents, Expr vertex) {
    Expr below = children(parents, vertex);
    return Exprs.conditional(
        Exprs.eq(vertex, Exprs.num(0)),
        below,
        sorted(Exprs.add(below, Exprs.list(List.of(index(parents, vertex))))));
  }

  private static Expr sorted(Expr list) {
    return Exprs.call(Builtin.SORTED, list);
  }
}
