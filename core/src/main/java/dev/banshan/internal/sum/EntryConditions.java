package dev.banshan.internal.sum;

import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What some conditions on lists ask.
 *
 * @param ofEach of each entry, over the heap
 * @param ofLength of the length
 * @param sorted that these lists are sorted
 */
record EntryConditions(Expr ofEach, Expr ofLength, List<String> sorted) {
  /** Passes over the conditions that read no list. */
  static EntryConditions of(List<Expr> conditions, HeapEntries columns) {
    List<Expr> ofEach = new ArrayList<>();
    List<Expr> ofLength = new ArrayList<>();
    List<String> sorted = new ArrayList<>();
    for (Expr condition : conditions.stream().filter(columns::isRead).toList()) {
      Optional<Every> every = Every.of(condition);
      Optional<String> inOrder =
          columns.entries.keySet().stream().filter(list -> isSorted(condition, list)).findFirst();
      if (inOrder.isPresent()) {
        sorted.add(inOrder.get());
      } else if (every.isEmpty()) {
        ofLength.add(
            columns.local(
                Nests.substitute(Nests.of(condition, List.of()), Map.of(), columns.taken).item()));
      } else {
        ofEach.add(columns.ofEach(every.get().nest()));
        if (every.get().needsEntry()) {
          ofLength.add(Exprs.gt(columns.length, Exprs.num(0)));
        }
      }
    }
    return new EntryConditions(Exprs.and(ofEach), Exprs.and(ofLength), sorted);
  }

  static boolean isSorted(Expr condition, String list) {
    return equates(
        condition, Exprs.variable(list), Exprs.call(Builtin.SORTED, Exprs.variable(list)));
  }

  static boolean equates(Expr condition, Expr one, Expr other) {
    return condition.equals(Exprs.eq(one, other)) || condition.equals(Exprs.eq(other, one));
  }

  /** The length that the conditions give every entry of a list of lists. */
  static OptionalInt width(List<Expr> conditions, String list, int most) {
    for (Every every :
        conditions.stream().flatMap(condition -> Every.of(condition).stream()).toList()) {
      List<Clause> clauses = every.nest().clauses();
      if (clauses.size() == 1
          && clauses.get(0) instanceof Clause.For loop
          && loop.source().equals(Exprs.variable(list))) {
        for (int width = 1; width <= most; width++) {
          Expr size = Exprs.num(width);
          if (Exprs.conjuncts(every.nest().item()).stream()
              .anyMatch(part -> equates(part, Nests.length(loop.name()), size))) {
            return OptionalInt.of(width);
          }
        }
      }
    }
    return OptionalInt.empty();
  }

  /**
   * What every entry meets where an ending applies, given whether the first list has no negative
   * one.
   */
  static Expr atEnd(Expr ending, HeapEntries columns, boolean natural) {
    Expr zero = Exprs.num(0);
    Expr first = Exprs.variable(columns.entries.keySet().iterator().next());
    Optional<Expr> bounded =
        ending
            .asComparison()
            .filter(e -> e.relation() == Relation.EQ && e.right().equals(zero))
            .flatMap(
                e ->
                    Every.argument(e.left(), Builtin.MAX)
                        .or(
                            () ->
                                Every.argument(e.left(), Builtin.SUM)
                                    .filter(list -> natural && list.equals(first))));
    return columns.ofEach(
        bounded
            .map(list -> Nests.each(list, x -> Exprs.le(x, zero)))
            .or(() -> Every.of(ending).map(Every::nest))
            .orElseThrow(NoSum::new));
  }
}
