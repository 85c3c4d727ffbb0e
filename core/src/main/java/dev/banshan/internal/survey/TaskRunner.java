package dev.banshan.internal.survey;

import dev.banshan.internal.work.Budget;
import java.io.IOException;
import java.util.List;

/** Whatever runs the tasks of a survey: this machine's threads, or a cluster. */
public interface TaskRunner extends AutoCloseable {
  /** Hears of the work several times a second, on the thread that called {@link #run}. */
  interface Observer {
    /**
     * Takes in what has happened.
     *
     * @param ended the tasks that have ended since the last call
     * @param underWay how many heaps the running tasks have added, as far as the runner can tell
     */
    void update(List<SurveyTask.End> ended, long underWay);
  }

  /**
   * Runs the tasks, beginning them in order, and returns when all have ended or soon after the
   * budget has. A task may be run twice, but its end is told once.
   */
  void run(List<SurveyTask> tasks, Budget budget, Observer observer) throws IOException;

  @Override
  default void close() {}
}
