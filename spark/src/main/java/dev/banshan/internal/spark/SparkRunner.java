package dev.banshan.internal.spark;

import dev.banshan.internal.survey.SurveyTask;
import dev.banshan.internal.survey.TaskRunner;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.work.Budget;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.CollectionAccumulator;
import org.jspecify.annotations.Nullable;

/** Runs a round as one Spark job with a task for each leg, which Spark places and retries. */
final class SparkRunner implements TaskRunner {
  /** How long the running tasks have to save their work and report, once the time is up. */
  private static final Duration GRACE = Duration.ofSeconds(3);

  private static final Duration PATIENCE = Duration.ofSeconds(30);
  private static final long MILLIS_PER_UPDATE = 200;

  private final String master;
  private final Consumer<String> notices;
  private @Nullable Connection connection;

  SparkRunner(String master, Consumer<String> notices) {
    this.master = master;
    this.notices = notices;
  }

  @Override
  public void run(List<SurveyTask> legs, Budget budget, Observer observer) throws IOException {
    try {
      if (connection == null) {
        connection = Connection.open(master, budget).orElse(null);
      }
      if (connection != null) {
        run(connection, legs, budget, observer);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } catch (ExecutionException e) {
      throw failure(e);
    } catch (IllegalStateException e) {
      // Spark stops itself, from another thread, when it has no master.
      if (connection != null && connection.spark().sc().isStopped()) {
        throw new IOException("Spark gave up: " + master + " does not answer, or ended the job", e);
      }
      throw e;
    }
  }

  private void run(Connection open, List<SurveyTask> legs, Budget budget, Observer observer)
      throws InterruptedException, ExecutionException {
    JavaSparkContext spark = open.spark();
    CollectionAccumulator<SurveyTask.End> ends = spark.sc().collectionAccumulator();
    RemoteTask task =
        new RemoteTask(
            Instant.now().plus(budget.left()),
            open.threadsPerTask(),
            open.tasksPerExecutor(),
            ends);
    JavaFutureAction<Void> job = spark.parallelize(legs, legs.size()).foreachAsync(task);
    Budget patience = Budget.of(PATIENCE);
    Budget grace = null;
    int told = 0;
    try {
      for (boolean over = false; !over; ) {
        grace = grace == null && budget.spent() ? Budget.of(GRACE) : grace;
        over = finished(job) || (grace != null && grace.spent());
        List<SurveyTask.End> all = ends.value();
        observer.update(all.subList(told, all.size()), 0);
        told = all.size();
        if (patience.spent() && !spark.isLocal() && open.executors() < 1) {
          notices.accept("waiting for Spark to start an executor; has the cluster free workers?");
          patience = Budget.unlimited();
        }
      }
    } finally {
      job.cancel(false);
    }
  }

  private static boolean finished(JavaFutureAction<Void> job)
      throws InterruptedException, ExecutionException {
    try {
      job.get(MILLIS_PER_UPDATE, TimeUnit.MILLISECONDS);
      return true;
    } catch (TimeoutException e) {
      return false;
    }
  }

  /** Why Spark gave the job up, in a leg's own words if there are any. */
  private static IOException failure(ExecutionException e) {
    Throwable told = e.getCause();
    for (Throwable cause = told; cause != null; cause = cause.getCause()) {
      if (cause instanceof BadInput || cause instanceof IOException) {
        told = cause;
        break;
      }
    }
    return new IOException("Spark gave up: " + Connection.firstLine(told), e);
  }

  @Override
  public void close() {
    if (connection != null) {
      connection.close();
    }
  }
}
