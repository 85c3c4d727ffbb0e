package dev.banshan.internal.sum;

import static dev.banshan.internal.sum.NoSum.require;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.proof.induction.Decider;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads a formula such as {@code xor(x % 4 for x in a)} as one for the value of a heap. */
public final class SumFormula {
  private SumFormula() {}

  /**
   * The list of which a claim takes the xor, as its Grundy value or to compare with 0 for a loss.
   */
  public static Optional<Expr> terms(Claim claim) {
    Optional<Expr> formula =
        claim.pattern() instanceof Expression ? claim.pattern().expression() : Optional.empty();
    if (claim.theory() == Wins.THEORY) {
      formula =
          formula
              .flatMap(lost -> Nests.not(Nests.not(lost)).asComparison())
              .filter(e -> e.relation() == Relation.EQ && Exprs.children(e).contains(Exprs.num(0)))
              .map(e -> e.left().equals(Exprs.num(0)) ? e.right() : e.left());
    }
    return formula.flatMap(xor -> Every.argument(xor, Builtin.XOR));
  }

  /** The value of a heap, if there is one term for each and every other term is 0. */
  public static Optional<Pattern> ofHeap(
      Expr terms, Reduction reduction, List<Decider> deciders, Budget budget) {
    return NoSum.attempt(
        () -> {
          HeapList heaps = reduction.heaps;
          Expr term = term(terms, heaps);
          require(
              new SumPremises(deciders, budget)
                  .neverNorFails(
                      Nests.given(
                          List.of(), Nests.not(heaps.filter()), Exprs.ne(term, Exprs.num(0)))));
          Map<Expr, Expr> inverse = new HashMap<>();
          inverse.put(heaps.filter(), Exprs.TRUE);
          heaps.sole().ifPresent(entry -> inverse.put(Exprs.variable(heaps.entry()), entry));
          for (int i = 0; i < heaps.values().size(); i++) {
            inverse.put(heaps.values().get(i), Exprs.variable(reduction.heap().names().get(i)));
          }
          return Expression.of(
              reduction.heap(),
              Nimbers.THEORY,
              Formula.fold(inHeap(term, inverse, Exprs.freeVariables(term)), budget));
        });
  }

  /** The term at an index, over that index and the entry there. */
  private static Expr term(Expr terms, HeapList heaps) {
    List<String> names = List.of(heaps.index(), heaps.entry());
    Expr.Comprehension all = Nests.substitute(Nests.each(terms, x -> x), Map.of(), names);
    require(!all.clauses().isEmpty() && all.clauses().get(0) instanceof Clause.For);
    Expr source = ((Clause.For) all.clauses().get(0)).source();
    boolean byEntry = source.equals(Exprs.variable(heaps.list()));
    require(byEntry || source.equals(Nests.indices(heaps.list())));
    Expr.Comprehension one =
        Nests.after(all, 0, byEntry ? heaps.read() : Exprs.variable(heaps.index()), names);
    Expr term =
        one.clauses().isEmpty()
            ? one.item()
            : Exprs.conditional(Nests.conditions(one.clauses()), one.item(), Exprs.num(0));
    boolean readsEntry =
        Nests.mentions(
            Exprs.list(Nests.join(heaps.values(), List.of(heaps.filter()))),
            List.of(heaps.entry()));
    return readsEntry ? Exprs.replaced(term, heaps.read(), Exprs.variable(heaps.entry())) : term;
  }

  /**
   * Every part that reads the position must be one of the heap's values, and no loop may hide one.
   */
  private static Expr inHeap(Expr expr, Map<Expr, Expr> inverse, Set<String> names) {
    Expr known = inverse.get(expr);
    require(
        known != null
            || (expr.asName().filter(names::contains).isEmpty()
                && expr.asComprehension().isEmpty()));
    return known != null ? known : Exprs.mapChildren(expr, child -> inHeap(child, inverse, names));
  }
}
