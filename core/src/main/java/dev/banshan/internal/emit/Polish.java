package dev.banshan.internal.emit;

import dev.banshan.internal.lang.bounds.Interval;
import dev.banshan.internal.lang.bounds.Ranges;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.recipe.Recipe;
import dev.banshan.internal.recipe.Routine;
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
    return expr.asConditional()
        .map(this::choice)
        .or(() -> expr instanceof Expr.In in ? membership(in) : Optional.empty())
        .or(() -> expr instanceof Expr.Index index ? lookup(index) : Optional.empty())
        .or(() -> expr.asBinary(Operator.DIV).flatMap(this::goldenMultiple))
        .orElseGet(() -> Exprs.mapChildren(expr, this::rewrite));
  }

  private Expr choice(Expr.Conditional e) {
    return ranges
        .settled(e.condition())
        .map(holds -> rewrite(holds ? e.then() : e.otherwise()))
        .orElseGet(() -> chain(rewrite(e.condition()), rewrite(e.then()), rewrite(e.otherwise())));
  }

  /** A test that builds no list. That of Fibonacci numbers is quadratic in the number of digits. */
  private Optional<Expr> membership(Expr.In e) {
    if (e.list().equals(Exprs.call(Builtin.FIBS, e.item()))) {
      Expr item = rewrite(e.item());
      Expr least = Routine.LEAST_FIBONACCI_TERM.of(item);
      return Optional.of(Exprs.and(Exprs.gt(item, Exprs.num(0)), Exprs.eq(least, item)));
    }
    return e.list().asRange().map(range -> between(range, rewrite(e.item())));
  }

  private Expr between(Expr.Range range, Expr item) {
    return Exprs.and(Exprs.le(rewrite(range.first()), item), Exprs.le(item, rewrite(range.last())));
  }

  /** An entry of a list of small constants, as an entry of a new table. */
  private Optional<Expr> lookup(Expr.Index e) {
    List<Expr> items = e.list().asList().orElse(List.of());
    if (items.isEmpty()
        || !items.stream().allMatch(item -> item.asNumber().isPresent())
        || !ranges.of(e.list()).within(Interval.COUNT)
        || !ranges.of(e.index()).natural()) {
      return Optional.empty();
    }
    IntArrayList entries = new IntArrayList();
    items.forEach(item -> entries.add(item.asNumber().orElseThrow().intValue()));
    Table table = new Table("TABLE" + (tables.isEmpty() ? "" : tables.size() + 1), "", entries, 0);
    tables.add(table);
    return Optional.of(Recipe.entry(table, rewrite(e.index())));
  }

  private Optional<Expr> goldenMultiple(Expr.Binary half) {
    return half.left()
        .asBinary(Operator.ADD)
        .map(Expr.Binary::left)
        .filter(k -> ranges.of(k).natural() && half.equals(timesPhi(k)))
        .map(k -> Routine.TIMES_PHI.of(rewrite(k)));
  }

  /** A binary search among thresholds reads better as one case after another. */
  private static Expr chain(Expr condition, Expr then, Expr otherwise) {
    Expr.Conditional inner = then.asConditional().orElse(null);
    return inner != null && implies(inner.condition(), condition)
        ? Exprs.conditional(
            inner.condition(), inner.then(), chain(condition, inner.otherwise(), otherwise))
        : Exprs.conditional(condition, then, otherwise);
  }

  private static boolean implies(Expr first, Expr second) {
    Expr.Compare low = first.asComparison().filter(Polish::isThreshold).orElse(null);
    Expr.Compare high = second.asComparison().filter(Polish::isThreshold).orElse(null);
    return low != null
        && high != null
        && low.left().equals(high.left())
        && low.right().asNumber().orElseThrow().compareTo(high.right().asNumber().orElseThrow())
            <= 0;
  }

  private static boolean isThreshold(Expr.Compare e) {
    return e.relation() == Relation.LT
        && e.left().asName().isPresent()
        && e.right().asNumber().isPresent();
  }

  /** ⌊kφ⌋ as the rule language says it, where 5k² is too large for 128 bits. */
  private static Expr timesPhi(Expr k) {
    Expr root = Exprs.call(Builtin.ISQRT, Exprs.mul(Exprs.num(5), Exprs.pow(k, Exprs.num(2))));
    return Exprs.div(Exprs.add(k, root), Exprs.num(2));
  }
}
