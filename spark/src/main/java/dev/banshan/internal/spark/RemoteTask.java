package dev.banshan.internal.spark;

import dev.banshan.internal.io.FileFailure;
import dev.banshan.internal.survey.SurveyTask;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.work.Budget;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.function.VoidFunction;
import org.apache.spark.util.CollectionAccumulator;

/**
 * Runs a task on an executor. Spark counts a task into the accumulator once, however often it ran.
 *
 * @param tasksAtOnce how many tasks share the executor's memory
 */
record RemoteTask(
    Instant deadline,
    int threads,
    int tasksAtOnce,
    Language language,
    CollectionAccumulator<SurveyTask.End> ends)
    implements VoidFunction<SurveyTask> {
  @Override
  public void call(SurveyTask task) throws IOException {
    TaskContext context = TaskContext.get();
    Budget time = Budget.of(Duration.between(Instant.now(), deadline));
    Budget budget =
        time.withMemory(time.memory() / tasksAtOnce)
            .withListener(
                (label, done, total) -> {
                  if (context.isInterrupted()) {
                    time.cancel();
                  }
                });
    SurveyTask.End end = run(task, budget);
    // A task that Spark has given up on must not count as one that ran out of time.
    context.killTaskIfInterrupted();
    ends.add(end);
  }

  /** A text cannot be serialized, so a failure travels as finished words. */
  private SurveyTask.End run(SurveyTask task, Budget budget) throws IOException {
    try {
      return task.run(threads, budget);
    } catch (BadInput e) {
      throw new IOException(e.text().show(language));
    } catch (IOException e) {
      throw new IOException(FileFailure.text(e).show(language));
    } catch (UncheckedIOException e) {
      throw new IOException(FileFailure.text(Objects.requireNonNull(e.getCause())).show(language));
    }
  }
}
