package dev.banshan.internal.search;

import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.work.Budget;
import java.util.Optional;

/** A search's verdicts on a position and on everything that play can reach from it. */
public interface Valuer {
  /** The verdict on a sum, which may be empty or have several parts. */
  Verdict verdict(Question sum, Budget budget);

  /**
   * Whether a move is known to win and to bring the end nearer. Where play can cycle, some winning
   * moves lead round in a circle, so these come first.
   */
  default boolean advances(Question from, Move move, Budget budget) {
    return false;
  }

  /** Whether {@link #advances} ever says yes. */
  default boolean mayCycle() {
    return false;
  }

  /** A drawn position with a move to itself, if one was met. It is often a slip in the rules. */
  default Optional<Question> standstill() {
    return Optional.empty();
  }
}
