package dev.banshan.internal.sum;

import static dev.banshan.internal.sum.NoSum.require;

import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Turns the reads of an unknown list into variables, with what is known of each and of each pair.
 */
final class Unknowns {
  /** The value at a place of the list. */
  record Read(Expr place, Expr value) {}

  private final Expr list;
  private final Map<Expr, Expr> values = new LinkedHashMap<>();

  private Unknowns(Expr list) {
    this.list = list;
  }

  /** The clauses with no loop and no read of the list. Equal places have equal values. */
  static List<Clause> of(
      Expr list,
      List<Clause> clauses,
      Function<Read, Expr> ofEach,
      BiFunction<Read, Read, Expr> ofPair) {
    Unknowns unknowns = new Unknowns(list);
    List<Expr> conditions = new ArrayList<>(List.of(unknowns.replaced(Nests.passed(clauses))));
    List<Read> reads = new ArrayList<>();
    unknowns.values.forEach(
        (place, value) -> {
          Read read = new Read(place, value);
          conditions.add(ofEach.apply(read));
          for (Read other : reads) {
            conditions.addAll(
                List.of(
                    Exprs.or(Exprs.ne(place, other.place), Exprs.eq(value, other.value)),
                    ofPair.apply(read, other),
                    ofPair.apply(other, read)));
          }
          reads.add(read);
        });
    return Nests.given(List.of(), conditions.toArray(Expr[]::new));
  }

  private Expr replaced(Expr expr) {
    // A read inside a loop is many reads.
    require(expr.asComprehension().isEmpty() || !Nests.mentions(expr, Exprs.freeVariables(list)));
    Expr inner = Exprs.mapChildren(expr, this::replaced);
    return inner
        .asIndex()
        .filter(read -> read.list().equals(list))
        .map(
            read ->
                values.computeIfAbsent(
                    Nests.tidy(read.index()), place -> Exprs.variable(" read " + values.size())))
        .orElse(inner);
  }
}
