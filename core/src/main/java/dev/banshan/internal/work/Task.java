package dev.banshan.internal.work;

/** Work that a {@link Scheduler} can stop and take up again. */
public interface Task {
  /**
   * Works for one turn, and says whether nothing is left to do. If the turn ends first, the task is
   * called again with twice the steps, so one that keeps nothing may simply start afresh.
   */
  boolean advance(Budget turn);

  /** Advances a task that takes short turns of its own, until it is done or the budget ends. */
  default void finish(Budget budget) {
    try {
      while (!advance(budget)) {
        budget.check();
      }
    } catch (OutOfBudget e) {
      // What it has found so far stands.
    }
  }
}
