package dev.banshan.internal.spark;

import dev.banshan.internal.io.FileFailure;
import dev.banshan.internal.survey.SurveyTask;
import dev.banshan.internal.survey.TaskRunner;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.text.Text;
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

/** Runs a round as one Spark job with a task for each task, which Spark places and retries. */
final class SparkRunner implements TaskRunner {
  /** How long the running tasks have to save their work and report, once the time is up. */
  private static final Duration GRACE = Duration.ofSeconds(3);

  private static final Duration BEFORE_NOTICE = Duration.ofSeconds(30);
  private static final long MILLIS_PER_UPDATE = 200;

  private final String master;
  private final Language language;
  private final Consumer<Text> notices;
  private @Nullable Connection connection;

  SparkRunner(String master, Language language, Consumer<Text> notices) {
    this.language = language;
    this.master = master;
    this.notices = notices;
  }

  @Override
  public void run(List<SurveyTask> tasks, Budget budget, Observer observer) throws IOException {
    try {
      if (connection == null) {
        connection = Connection.open(master, budget).orElse(null);
      }
      if (connection != null) {
        run(connection, tasks, budget, observer);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } catch (ExecutionException e) {
      throw failure(e);
    } catch (IllegalStateException e) {
      // Spark stops itself, from another thread, when it has no master.
      if (connection != null && connection.spark().sc().isStopped()) {
        throw new FileFailure(Text.of("spark.sparkRunner.sparkGaveUp", master), e);
      }
      throw e;
    }
  }

  private void run(Connection open, List<SurveyTask> tasks, Budget budget, Observer observer)
      throws InterruptedException, ExecutionException {
    JavaSparkContext spark = open.spark();
    CollectionAccumulator<SurveyTask.End> ends = spark.sc().collectionAccumulator();
    RemoteTask task =
        new RemoteTask(
            Instant.now().plus(budget.left()),
            open.threadsPerTask(),
            open.tasksPerExecutor(),
            language,
            ends);
    JavaFutureAction<Void> job = spark.parallelize(tasks, tasks.size()).foreachAsync(task);
    Budget untilNotice = Budget.of(BEFORE_NOTICE);
    Budget grace = null;
    int told = 0;
    try {
      for (boolean over = false; !over; ) {
        grace = grace == null && budget.spent() ? Budget.of(GRACE) : grace;
        over = finished(job) || (grace != null && grace.spent());
        List<SurveyTask.End> all = ends.value();
        observer.update(all.subList(told, all.size()), 0);
        told = all.size();
        if (untilNotice.spent() && !spark.isLocal() && open.executors() < 1) {
          notices.accept(Text.of("spark.sparkRunner.waitingSparkStart"));
          untilNotice = Budget.unlimited();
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

  /** Why Spark gave the job up, in a task's own words if there are any. */
  private static IOException failure(ExecutionException e) {
    Throwable told = e.getCause();
    for (Throwable cause = told; cause != null; cause = cause.getCause()) {
      if (cause instanceof IOException) {
        told = cause;
        break;
      }
    }
    return new FileFailure(
        Text.of("spark.sparkRunner.sparkGaveUp2", Connection.firstLine(told)), e);
  }

  @Override
  public void close() {
    if (connection != null) {
      connection.close();
    }
  }
}
