package dev.banshan.internal.sum;

import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.MoveRule;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The rule of a game on lists that one rule of its heap comes from. The expressions are over that
 * rule's loop variables, the heap's variables and the heap's index.
 *
 * @param condition holds in the passes that move at the heap
 * @param parts the heaps that a pass leaves
 */
record Origin(Expr.Comprehension rule, Expr condition, List<MoveRule.Part> parts) {
  /** The rule, cut down to the passes that may leave these heaps; none if no pass can. */
  private Optional<Expr.Comprehension> leaving(List<List<Value>> heaps, Map<String, Expr> known) {
    List<Expr> conditions = new ArrayList<>(List.of(condition));
    if (parts.stream().anyMatch(MoveRule.Part::isMany)) {
      conditions.add(parts.size() == 1 ? parts.get(0).hasCount(heaps.size()) : Exprs.TRUE);
    } else if (parts.size() != heaps.size()) {
      return Optional.empty();
    } else {
      for (int part = 0; part < parts.size(); part++) {
        List<Expr> state = parts.get(part).state();
        for (int i = 0; i < state.size(); i++) {
          conditions.add(Exprs.eq(state.get(i), Exprs.literal(heaps.get(part).get(i))));
        }
      }
    }
    List<Clause> clauses =
        Nests.given(rule.clauses(), Exprs.substitute(Exprs.and(conditions), known));
    return Optional.of(Nests.of(rule.item(), clauses));
  }

  /**
   * Legal moves from a position by any of the rules, among which is the one that leaves these
   * heaps.
   */
  static Iterator<Move> moves(
      List<Origin> origins,
      Position from,
      Map<String, Expr> known,
      List<List<Value>> heaps,
      Budget budget) {
    return Lazy.flatMap(
        origins.stream().flatMap(origin -> origin.leaving(heaps, known).stream()).iterator(),
        rule -> Nests.moves(rule, from, budget));
  }
}
