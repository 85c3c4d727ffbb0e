package dev.banshan.internal.spark;

import dev.banshan.internal.survey.SurveyTask;
import dev.banshan.internal.work.Budget;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.VoidFunction;
import org.apache.spark.util.CollectionAccumulator;

/**
 * Runs a leg on an executor. Spark counts a task into the accumulator once, however often it ran.
 *
 * @param tasksAtOnce how many tasks share the executor's memory
 */
record RemoteTask(
    Instant deadline, int threads, int tasksAtOnce, CollectionAccumulator<SurveyTask.End> ends)
    implements VoidFunction<SurveyTask> {
  @Override
  public void call(SurveyTask leg) throws IOException {
    TaskContext task = TaskContext.get();
    Budget time = Budget.of(Duration.between(Instant.now(), deadline));
    Budget budget =
        time.withMemory(time.memory() / tasksAtOnce)
            .withListener(
                (label, done, total) -> {
                  if (task.isInterrupted()) {
                    time.cancel();
                  }
                });
    SurveyTask.End end = leg.run(threads, budget);
    // A task that Spark has given up on must not count as one that ran out of time.
    task.killTaskIfInterrupted();
    ends.add(end);
  }
}
