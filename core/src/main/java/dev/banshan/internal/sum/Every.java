package dev.banshan.internal.sum;

import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Relation;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A condition that speaks of every entry, however it is spelled.
 *
 * @param nest its item holds in every pass exactly when the condition does
 * @param needsEntry whether the condition has no value for an empty list, as {@code min} has none
 */
record Every(Expr.Comprehension nest, boolean needsEntry) {
  static Optional<Every> of(Expr condition) {
    Expr.Or either = condition.asOr().orElse(null);
    if (either != null) {
      return of(either.right())
          .filter(
              rest ->
                  rest.nest.clauses().get(0) instanceof Clause.For loop
                      && plain(either.left())
                          .equals(Exprs.eq(Exprs.call(Builtin.LEN, loop.source()), Exprs.num(0))))
          .map(rest -> new Every(rest.nest, false));
    }
    Expr.In member = condition.asNot().flatMap(not -> not.operand().asIn()).orElse(null);
    if (member != null) {
      return each(member.list(), x -> Exprs.ne(x, member.item()), false);
    }
    return plain(condition)
        .asComparison()
        .flatMap(
            e ->
                compared(e.left(), e.relation(), e.right())
                    .or(() -> compared(e.right(), mirrored(e.relation()), e.left())));
  }

  private static Expr plain(Expr condition) {
    return condition.asNot().map(not -> Nests.not(not.operand())).orElse(condition);
  }

  private static Optional<Every> compared(Expr summary, Relation relation, Expr bound) {
    boolean above = relation == Relation.GE || relation == Relation.GT;
    boolean below = relation == Relation.LE || relation == Relation.LT;
    Optional<Expr> extreme =
        above || below ? argument(summary, above ? Builtin.MIN : Builtin.MAX) : Optional.empty();
    if (extreme.isPresent()) {
      return each(extreme.get(), x -> Exprs.compare(relation, x, bound), true);
    } else if (!bound.equals(Exprs.num(relation == Relation.LT ? 1 : 0))
        || !(below || relation == Relation.EQ)) {
      return Optional.empty();
    }
    return Exprs.counted(summary)
        .flatMap(
            count -> passes(Nests.flat(Nests.of(Nests.not(count.item()), count.clauses())), false))
        .or(
            () ->
                argument(summary, Builtin.LEN)
                    .flatMap(list -> each(list, x -> Exprs.FALSE, false)));
  }

  /** The list of a call such as {@code min(a)}. */
  static Optional<Expr> argument(Expr call, Builtin function) {
    return call.asCall(function)
        .map(Expr.Call::arguments)
        .filter(all -> all.size() == 1)
        .map(all -> all.get(0));
  }

  private static Optional<Every> each(
      Expr list, UnaryOperator<Expr> condition, boolean needsEntry) {
    return passes(Nests.each(list, condition), needsEntry);
  }

  /** The least of the entries that pass a test may have no value, whatever the length. */
  private static Optional<Every> passes(Expr.Comprehension nest, boolean needsEntry) {
    return nest.clauses().isEmpty() || (needsEntry && nest.clauses().size() > 1)
        ? Optional.empty()
        : Optional.of(new Every(nest, needsEntry));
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
}
