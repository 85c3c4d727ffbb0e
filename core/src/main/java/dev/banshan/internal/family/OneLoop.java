package dev.banshan.internal.family;

import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.MoveRule;
import dev.banshan.internal.lang.syntax.RuleFile;
import java.util.List;
import java.util.Optional;

/**
 * Rules that have a single move, to a single state, which begins with a loop over a range.
 *
 * @param later the clauses after the loop
 */
public record OneLoop(String name, Expr.Range range, List<Clause> later, List<Expr> target) {
  public static Optional<OneLoop> of(RuleFile tree) {
    if (tree.moves().size() != 1 || tree.splits()) {
      return Optional.empty();
    }
    MoveRule rule = tree.moves().get(0);
    List<Clause> clauses = rule.clauses();
    return rule.target().size() == 1
            && !clauses.isEmpty()
            && clauses.get(0) instanceof Clause.For loop
            && loop.source() instanceof Expr.Range range
        ? Optional.of(
            new OneLoop(
                loop.name(),
                range,
                clauses.subList(1, clauses.size()),
                rule.target().get(0).state()))
        : Optional.empty();
  }

  public Expr variable() {
    return Exprs.variable(name);
  }

  /** Whether it counts from 1, and takes that many from the first number of the state. */
  public boolean takesFrom(Expr heap) {
    return target.get(0).equals(Exprs.sub(heap, variable())) && range.first().equals(Exprs.num(1));
  }
}
