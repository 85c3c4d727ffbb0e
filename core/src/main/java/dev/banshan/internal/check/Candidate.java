package dev.banshan.internal.check;

import dev.banshan.internal.work.Budget;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A formula or a program under test. */
interface Candidate {
  /**
   * The first of these trials that it fails.
   *
   * @param passed hears of each one that it passes
   * @throws OutOfBudget if the budget ends first
   */
  Optional<Fault> firstFault(List<Trial> trials, Consumer<Trial> passed, Budget budget);

  /** How many trials are worth giving it in one stage. */
  int mostTrials();

  /** How many of the smallest it is given before any large one. */
  int firstTrials();
}
