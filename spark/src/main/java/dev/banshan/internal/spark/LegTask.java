package dev.banshan.internal.spark;

import dev.banshan.internal.game.Budget;
import dev.banshan.internal.survey.Leg;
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
record LegTask(Instant deadline, int threads, int tasksAtOnce, CollectionAccumulator<Leg.End> ends)
    implements VoidFunction<Leg> {
  @Override
  public void call(Leg leg) throws IOException {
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
    Leg.End end = leg.run(threads, budget);
    // A task that Spark has given up on must not count as one that ran out of time.
    task.killTaskIfInterrupted();
    ends.add(end);
  }
}
