package dev.banshan.internal.engine;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.answer.Solver;
import dev.banshan.internal.answer.Status;
import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import dev.banshan.internal.work.Scheduler;
import dev.banshan.internal.work.Task;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Methods taking turns at one position, and the best that they have said of it so far. */
final class Race {

  private final Position position;
  private final Scheduler methods = new Scheduler();

  private @Nullable Analysis best;

  Race(Position position) {
    this.position = position;
  }

  /** Enters a method, which is asked again in each round until it answers or declines. */
  Task enter(Solver solver, Goal goal, long firstTurn, int round) {
    Task task =
        turn -> {
          solver.analyse(position, goal, turn).ifPresent(this::offer);
          return true;
        };
    methods.add(task, firstTurn, round);
    return task;
  }

  void withdraw(Task method) {
    methods.remove(method);
  }

  void offer(Analysis analysis) {
    if (best == null || worth(analysis.verdict()) > worth(best.verdict())) {
      best = analysis;
    }
  }

  private static int worth(Verdict verdict) {
    return (verdict.status() == Status.PROVED ? 2 : 0) + (verdict.grundy() == null ? 0 : 1);
  }

  Optional<Analysis> best() {
    return Optional.ofNullable(best);
  }

  boolean isProved() {
    return best != null && best.verdict().status() == Status.PROVED;
  }

  boolean meets(Goal goal) {
    return best != null && isProved() && best.verdict().meets(goal);
  }

  boolean isOver() {
    return methods.isEmpty();
  }

  /** Why the last method to stop without an answer did so. */
  Optional<OutOfBudget> failure() {
    return methods.failure();
  }

  void run(BooleanSupplier enough, Budget budget) {
    methods.run(enough, budget);
  }
}
