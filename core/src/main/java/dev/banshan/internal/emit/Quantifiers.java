package dev.banshan.internal.emit;

import dev.banshan.internal.lang.bounds.LinearExpr;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.logic.Linear;
import dev.banshan.internal.recipe.Routine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * {@code all} and {@code any}, which the tree holds as counts, and ways to decide them without a
 * loop.
 */
final class Quantifiers {
  private Quantifiers() {}

  /**
   * If the condition says that something holds in every pass of some clauses, those with that as
   * their item.
   */
  static Optional<Expr.Comprehension> all(Expr condition) {
    return count(condition, Relation.EQ)
        .map(loop -> new Expr.Comprehension(opposite(loop.item()), loop.clauses(), loop.place()));
  }

  /** What is counted, if the condition compares a count with 0 in this way. */
  static Optional<Expr.Comprehension> count(Expr condition, Relation relation) {
    return condition
        .asComparison()
        .filter(test -> test.relation() == relation && test.right().equals(Exprs.num(0)))
        .flatMap(test -> Exprs.counted(test.left()));
  }

  static Expr opposite(Expr condition) {
    return condition
        .asTruth()
        .map(holds -> holds ? Exprs.FALSE : Exprs.TRUE)
        .or(() -> condition.asNot().map(Expr.Not::operand))
        .or(
            () ->
                condition
                    .asComparison()
                    .map(
                        test ->
                            Exprs.compare(test.relation().negated(), test.left(), test.right())))
        .orElseGet(() -> Exprs.not(condition));
  }

  /**
   * The same as {@link #all} of these, without their last loop if its ends or its least entry
   * decide it.
   */
  static Optional<Expr> shortened(Expr.Comprehension all) {
    List<Clause> outer = all.clauses().subList(0, all.clauses().size() - 1);
    Clause last = all.clauses().get(outer.size());
    if (all.item().equals(Exprs.TRUE)) {
      return Optional.of(Exprs.TRUE);
    }
    if (!(last instanceof Clause.For each) || each.source().asRange().isEmpty()) {
      return Optional.empty();
    }
    Expr.Range range = each.source().asRange().get();
    List<Expr> parts = new ArrayList<>();
    for (Expr part : Exprs.conjuncts(all.item())) {
      Optional<Expr> decided =
          part.asComparison()
              .filter(test -> test.relation() != Relation.EQ && test.relation() != Relation.NE)
              .flatMap(test -> throughout(test, each.name(), range));
      if (decided.isEmpty()) {
        return Optional.empty();
      }
      parts.add(decided.get());
    }
    Expr inner = Exprs.or(Exprs.gt(range.first(), range.last()), Exprs.and(parts));
    return Optional.of(outer.isEmpty() ? inner : Exprs.all(inner, outer));
  }

  /** That an inequality holds for each value of a variable in a range that is not empty. */
  private static Optional<Expr> throughout(Expr.Compare test, String name, Expr.Range range) {
    Linear<Expr> fact = LinearExpr.facts(test.relation(), test.left(), test.right()).get(0);
    List<Expr> moving =
        fact.terms().keySet().stream()
            .filter(term -> Exprs.freeVariables(term).contains(name))
            .toList();
    if (moving.size() != 1) {
      return Optional.empty();
    }
    Expr term = moving.get(0);
    boolean rises = fact.coefficient(term).signum() > 0;
    if (term.asName().isPresent()) {
      return Optional.of(
          Exprs.substitute(test, Map.of(name, rises ? range.first() : range.last())));
    }
    return term.asIndex()
        .filter(
            entry ->
                rises
                    && entry.index().equals(Exprs.variable(name))
                    && entry.list().asName().isPresent())
        .map(
            entry ->
                Routine.LEAST_BETWEEN.of(
                    entry.list(),
                    Routine.LAST_SMALLER.listOf(entry.list()),
                    range.first(),
                    range.last()))
        .map(least -> Exprs.ge(least, LinearExpr.end(fact, term)));
  }
}
