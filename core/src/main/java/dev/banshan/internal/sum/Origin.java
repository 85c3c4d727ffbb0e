package dev.banshan.internal.sum;

import dev.banshan.internal.game.Position;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.MoveRule;
import dev.banshan.internal.lang.syntax.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The rule of a game on lists that one rule of its heap comes from. The expressions are over that
 * rule's loop variables, the heap's variables and the heap's index.
 *
 * @param condition holds in the passes that move at the heap
 * @param parts the states of the heaps that a pass leaves; none where their number varies
 */
record Origin(Expr.Comprehension rule, Expr condition, Optional<List<List<Expr>>> parts) {
  /** The rule, cut down to the passes that may leave these heaps; none if no pass can. */
  Optional<MoveRule> leaving(List<Position> heaps, Map<String, Expr> known) {
    List<Expr> conditions = new ArrayList<>(List.of(condition));
    List<List<Expr>> states = parts.orElse(List.of());
    if (parts.isPresent() && states.size() != heaps.size()) {
      return Optional.empty();
    }
    for (int part = 0; part < states.size(); part++) {
      for (int i = 0; i < states.get(part).size(); i++) {
        conditions.add(Exprs.eq(states.get(part).get(i), Exprs.num(heaps.get(part).number(i))));
      }
    }
    List<Clause> clauses =
        Nests.given(rule.clauses(), Exprs.substitute(Exprs.and(conditions), known));
    return Optional.of(
        new MoveRule(List.of(Nests.part(Nests.state(rule))), null, clauses, Place.NOWHERE));
  }
}
