package dev.banshan.internal.answer;

import dev.banshan.internal.game.Position;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.util.Optional;

/**
 * One method of answering questions: a theorem, a search, a table or a pattern. It may remember
 * what it has worked out, and is then used by one thread at a time.
 */
public interface Solver {
  /**
   * Analyses a position that exists, or returns empty when this method cannot meet the goal there.
   * After {@link OutOfBudget} the solver is still usable, and should keep what it had finished.
   */
  Optional<Analysis> analyse(Position position, Goal goal, Budget budget);
}
