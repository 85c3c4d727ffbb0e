package dev.banshan.internal.sum;

import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.lang.bounds.LinearExpr;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.MoveRule;
import dev.banshan.internal.lang.syntax.Place;
import dev.banshan.internal.logic.Linear;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Writes the moves on a row of coins as rules of a heap. The heap is the place of the deciding
 * coin, counted from the end towards which coins are turned, and the row's length drops out where
 * it can.
 */
final class RowPlaces {
  final Expr place;
  private final HeapEntries names;
  private final boolean fromEnd;
  private final SumPremises premises;

  RowPlaces(HeapEntries names, boolean fromEnd, SumPremises premises) {
    this.names = names;
    this.fromEnd = fromEnd;
    this.premises = premises;
    // The name of an entry is not otherwise used in the rules of a row.
    place = fromEnd ? names.entries.values().iterator().next() : names.index;
  }

  /** The heap at an index, which is also the index of that heap. */
  Expr counted(Expr index) {
    return fromEnd ? Exprs.sub(Expression.shifted(names.length, -1), index) : index;
  }

  MoveRule rule(CoinMove move) {
    Map<String, Expr> mirrored =
        new HashMap<>(Map.of(names.index.asName().orElseThrow(), counted(place)));
    List<Clause> clauses = clauses(move.clauses(), mirrored);
    List<MoveRule.Part> parts =
        move.others().stream()
            .map(
                part -> {
                  Map<String, Expr> inner = new HashMap<>(mirrored);
                  List<Clause> loops = clauses(part.clauses(), inner);
                  return new MoveRule.Part(
                      List.of(tidy(Exprs.substitute(counted(part.state().get(0)), inner))),
                      loops,
                      Place.NOWHERE);
                })
            .toList();
    return new MoveRule(parts, null, narrowed(clauses), Place.NOWHERE);
  }

  /**
   * A loop whose range lies near the deciding coin, as seen from the far end, runs over places too.
   */
  private List<Clause> clauses(List<Clause> clauses, Map<String, Expr> mirrored) {
    List<Clause> written = new ArrayList<>();
    for (Clause clause : clauses) {
      Clause own =
          Exprs.mapClauses(List.of(clause), expr -> tidy(Exprs.substitute(expr, mirrored))).get(0);
      if (fromEnd
          && own instanceof Clause.For loop
          && loop.source()
              .asRange()
              .filter(
                  range ->
                      LinearExpr.of(range.last()).coefficient(names.length).equals(BigInteger.ONE))
              .isPresent()) {
        List<Expr> ends = Exprs.children(loop.source());
        mirrored.put(loop.name(), counted(Exprs.variable(loop.name())));
        own =
            Nests.loop(
                loop.name(), Nests.range(tidy(counted(ends.get(1))), tidy(counted(ends.get(0)))));
      }
      written.add(own);
    }
    return written;
  }

  /** Ends a loop to the far end of the row at the deciding coin, if no pass goes further. */
  private List<Clause> narrowed(List<Clause> clauses) {
    List<Clause> inside = Nests.given(List.of(), Nests.between(Exprs.num(0), place, names.length));
    List<Clause> narrowed = new ArrayList<>();
    for (Clause clause : clauses) {
      Clause own = clause;
      if (clause instanceof Clause.For loop
          && loop.source()
              .asRange()
              .filter(range -> Nests.mentions(range.last(), Exprs.freeVariables(names.length)))
              .isPresent()) {
        List<Expr> ends = Exprs.children(loop.source());
        Expr last = Expression.shifted(place, -1);
        if (premises.implies(inside, Exprs.le(last, ends.get(1)))
            && premises.implies(
                Nests.join(inside, clauses), Exprs.le(Exprs.variable(loop.name()), last))) {
          own = Nests.loop(loop.name(), Nests.range(ends.get(0), last));
        }
      }
      narrowed.add(own);
    }
    return narrowed;
  }

  /** Collects like terms wherever the length is one of them. */
  private Expr tidy(Expr expr) {
    if (!Nests.mentions(expr, Exprs.freeVariables(names.length))) {
      return expr;
    }
    Expr.Compare test = expr.asComparison().orElse(null);
    Expr.In member = expr.asIn().filter(in -> in.list().asRange().isPresent()).orElse(null);
    if (member != null) {
      List<Expr> ends = Exprs.children(member.list());
      return tidy(
          Exprs.and(Exprs.le(ends.get(0), member.item()), Exprs.le(member.item(), ends.get(1))));
    }
    Linear<Expr> form = LinearExpr.of(test == null ? expr : Exprs.sub(test.left(), test.right()));
    if (!Nests.isOfNames(form)) {
      return Exprs.mapChildren(expr, this::tidy);
    }
    Linear<Expr> below =
        form.mapCoefficients(factor -> factor.min(BigInteger.ZERO))
            .withConstant(form.constant().min(BigInteger.ZERO));
    return test == null
        ? Nests.written(form)
        : Exprs.compare(
            test.relation(), Nests.written(form.minus(below)), Nests.written(below.negated()));
  }
}
