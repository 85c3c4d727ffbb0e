package dev.banshan.internal.sum;

import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Writes a loop over the small subsets of a range as loops over their members, a rule for each
 * size.
 */
final class SmallSubsets {
  private static final int MOST_MEMBERS = 7;

  private SmallSubsets() {}

  /** The rule itself, if it has no such loop. New loop variables avoid the taken names. */
  static List<Expr.Comprehension> writtenOut(
      Expr.Comprehension rule, List<Expr> facts, Set<String> taken, SumPremises premises) {
    for (int at = 0; at < rule.clauses().size(); at++) {
      if (rule.clauses().get(at) instanceof Clause.For loop
          && loop.source()
              .asCall(Builtin.SUBSETS)
              .filter(call -> call.arguments().get(0).asRange().isPresent())
              .isPresent()) {
        List<Expr> given = Exprs.children(loop.source());
        Expr size = Nests.length(loop.name());
        List<Clause> clauses = new ArrayList<>(rule.clauses());
        clauses.set(
            at, new Clause.If(given.size() > 1 ? Exprs.eq(size, given.get(1)) : Exprs.TRUE));
        List<Clause> before = clauses.subList(0, at);
        Function<Expr, List<Clause>> ofSize =
            count ->
                Nests.join(
                    before,
                    Exprs.mapClauses(
                        clauses.subList(before.size(), clauses.size()),
                        expr -> Exprs.replaced(expr, size, count)));
        Expr many = Exprs.variable(" members");
        List<Clause> known = Nests.given(List.of(), Exprs.and(facts));
        NoSum.require(
            premises.implies(
                Nests.join(known, ofSize.apply(many)), Exprs.le(many, Exprs.num(MOST_MEMBERS))));
        List<Expr.Comprehension> rules = new ArrayList<>();
        for (int count = 0; count <= MOST_MEMBERS; count++) {
          List<Clause> sized = ofSize.apply(Exprs.num(count));
          if (!premises.never(Nests.join(known, sized))) {
            rules.addAll(
                writtenOut(
                    ofMembers(Nests.of(rule.item(), sized), at, loop, count, taken),
                    facts,
                    taken,
                    premises));
          }
        }
        return rules;
      }
    }
    return List.of(rule);
  }

  /** The members are chosen from the greatest down. */
  private static Expr.Comprehension ofMembers(
      Expr.Comprehension rule, int at, Clause.For loop, int count, Set<String> taken) {
    Expr.Range range = Exprs.children(loop.source()).get(0).asRange().orElseThrow();
    Set<String> used = new HashSet<>(Nests.join(List.copyOf(taken), Nests.bound(rule.clauses())));
    List<Clause> before = new ArrayList<>(rule.clauses().subList(0, at + 1));
    List<Expr> members = new ArrayList<>();
    for (int i = 1; i <= count; i++) {
      String name = Nests.fresh(loop.name() + i, used);
      before.add(
          Nests.loop(
              name,
              Nests.range(
                  range.first(),
                  members.isEmpty() ? range.last() : Expression.shifted(members.get(0), -1))));
      members.add(0, Exprs.variable(name));
    }
    Expr.Comprehension rest =
        Nests.substitute(
            Nests.of(rule.item(), rule.clauses().subList(at + 1, rule.clauses().size())),
            Map.of(loop.name(), Exprs.list(members)),
            Nests.join(List.copyOf(taken), Nests.bound(before)));
    return Nests.of(
        joined(rest.item()),
        Nests.join(before, Exprs.mapClauses(rest.clauses(), SmallSubsets::joined)));
  }

  /** Writes each sum of two written lists as one. */
  private static Expr joined(Expr whole) {
    Expr expr = Exprs.mapChildren(whole, SmallSubsets::joined);
    return expr.asBinary(Operator.ADD)
        .flatMap(
            sum ->
                sum.left()
                    .asList()
                    .flatMap(
                        left ->
                            sum.right().asList().map(right -> Exprs.list(Nests.join(left, right)))))
        .orElse(expr);
  }
}
