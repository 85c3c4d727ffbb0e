package dev.banshan.internal.sum;

import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * A list read as coins that lie heads or tails. Expressions read it through {@link #head} alone.
 */
interface CoinBoard {
  Expr HEADS = Exprs.variable(" heads");

  /**
   * A move rule, with one of its loops taken for the choice of the deciding coin.
   *
   * @param chosen holds in the passes of the rule that take that coin
   * @param clauses the rule's other clauses
   * @param after gives how many heads the move leaves at a place
   * @param whole holds where the list that it leaves is told fully by that
   * @param meaning what the names of those expressions stand for in the rule
   */
  record Reading(
      Expr chosen,
      List<Clause> clauses,
      UnaryOperator<Expr> after,
      Expr whole,
      Map<String, Expr> meaning) {}

  /** How many heads there are at a place. */
  static Expr head(Expr place) {
    return Exprs.index(HEADS, place);
  }

  static Expr oneIf(Expr condition) {
    return Exprs.conditional(condition, Exprs.num(1), Exprs.num(0));
  }

  /** Whether a place may hold any number of heads, which a move adds to rather than turns. */
  default boolean stacks() {
    return false;
  }

  /** The name of the deciding coin's place. */
  Expr place();

  /** That there is a coin at a place. */
  Expr has(Expr place);

  /** That a list of this kind can tell of a place. */
  Expr tellsOf(Expr place);

  /** What is known of the coins at a place. */
  Expr factOf(Expr place, Expr head);

  /** The rule with the loop at this clause as the choice. Throws {@link NoSum} if it cannot be. */
  Reading read(Expr.Comprehension rule, int clause);
}
