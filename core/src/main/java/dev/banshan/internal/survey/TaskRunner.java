package dev.banshan.internal.survey;

import dev.banshan.internal.work.Budget;
import java.io.IOException;
import java.util.List;

/** Whatever runs the legs of a survey: this machine's threads, or a cluster. */
public interface TaskRunner extends AutoCloseable {
  /** Hears of the work several times a second, on the thread that called {@link #run}. */
  interface Observer {
    /**
     * Takes in what has happened.
     *
     * @param ended the legs that have ended since the last call
     * @param underWay how many heaps the running legs have added, as far as the crew can tell
     */
    void update(List<SurveyTask.End> ended, long underWay);
  }

  /**
   * Runs the legs, beginning them in order, and returns when all have ended or soon after the
   * budget has. A leg may be run twice, but its end is told once.
   */
  void run(List<SurveyTask> legs, Budget budget, Observer observer) throws IOException;

  @Override
  default void close() {}
}
