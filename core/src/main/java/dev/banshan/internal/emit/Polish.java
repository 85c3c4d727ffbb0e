package dev.banshan.internal.emit;

import dev.banshan.internal.lang.bounds.Interval;
import dev.banshan.internal.lang.bounds.Ranges;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.recipe.Recipe;
import dev.banshan.internal.recipe.Table;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Rewrites a recipe into one of the same value that a programmer would rather have written. */
final class Polish {
  private final List<Table> tables;
  private final Ranges ranges;

  private Polish(Recipe recipe, Map<String, Interval> bounds) {
    tables = new ArrayList<>(recipe.tables());
    ranges = ProgramRanges.of(recipe.tables());
    ranges.add(recipe.value(), bounds);
  }

  static Recipe of(Recipe recipe, Map<String, Interval> bounds) {
    Polish polish = new Polish(recipe, bounds);
    Expr value = polish.rewrite(recipe.value());
    return new Recipe(value, polish.tables, recipe.constants());
  }

  private Expr rewrite(Expr expr) {
    if (expr instanceof Expr.Conditional choice) {
      Optional<Boolean> known = ranges.settled(choice.condition());
      return known.isPresent()
          ? rewrite(known.get() ? choice.then() : choice.otherwise())
          : chain(rewrite(choice.condition()), rewrite(choice.then()), rewrite(choice.otherwise()));
    } else if (expr instanceof Expr.In in && in.list() instanceof Expr.Range range) {
      Expr item = rewrite(in.item());
      return Exprs.and(
          Exprs.le(rewrite(range.first()), item), Exprs.le(item, rewrite(range.last())));
    } else if (expr instanceof Expr.In in
        && in.list().equals(Exprs.call(Builtin.FIBS, in.item()))) {
      // The list would take memory quadratic in the number of digits.
      Expr item = rewrite(in.item());
      return Exprs.and(
          Exprs.gt(item, Exprs.num(0)), Exprs.eq(Routine.LEAST_FIBONACCI_TERM.of(item), item));
    } else if (expr instanceof Expr.Index index
        && isTable(index.list())
        && ranges.of(index.index()).natural()) {
      IntArrayList entries = new IntArrayList();
      Exprs.children(index.list())
          .forEach(entry -> entries.add(((Expr.Num) entry).value().intValue()));
      Table table =
          new Table("TABLE" + (tables.isEmpty() ? "" : tables.size() + 1), "", entries, 0);
      tables.add(table);
      return Recipe.entry(table, rewrite(index.index()));
    } else if (expr instanceof Expr.Binary half
        && half.left() instanceof Expr.Binary sum
        && ranges.of(sum.left()).natural()
        && expr.equals(timesPhi(sum.left()))) {
      return Routine.TIMES_PHI.of(rewrite(sum.left()));
    }
    return Exprs.mapChildren(expr, this::rewrite);
  }

  /** A binary search among thresholds reads better as one case after another. */
  private static Expr chain(Expr condition, Expr then, Expr otherwise) {
    return then instanceof Expr.Conditional inner && implies(inner.condition(), condition)
        ? Exprs.conditional(
            inner.condition(), inner.then(), chain(condition, inner.otherwise(), otherwise))
        : Exprs.conditional(condition, then, otherwise);
  }

  private static boolean implies(Expr first, Expr second) {
    return first instanceof Expr.Compare low
        && low.left() instanceof Expr.Var
        && low.right() instanceof Expr.Num lower
        && second instanceof Expr.Compare high
        && high.right() instanceof Expr.Num higher
        && first.equals(Exprs.lt(high.left(), lower))
        && high.relation() == Relation.LT
        && lower.value().compareTo(higher.value()) <= 0;
  }

  private boolean isTable(Expr list) {
    return list instanceof Expr.ListOf items
        && items.items().stream().allMatch(Expr.Num.class::isInstance)
        && ranges.of(list).within(Interval.COUNT);
  }

  /** ⌊kφ⌋ as the rule language says it, where 5k² is too large for 128 bits. */
  private static Expr timesPhi(Expr k) {
    Expr root = Exprs.call(Builtin.ISQRT, Exprs.mul(Exprs.num(5), Exprs.pow(k, Exprs.num(2))));
    return Exprs.div(Exprs.add(k, root), Exprs.num(2));
  }
}
