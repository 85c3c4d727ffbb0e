package dev.banshan.internal.spark;

import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.io.File;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;

/** A Spark application. Every setting made here gives way to one of {@code spark-submit}. */
record Connection(JavaSparkContext spark) implements AutoCloseable {
  /** The masters whose executors must reach the driver from other machines. */
  private static final Pattern ELSEWHERE =
      Pattern.compile("yarn|k8s://.*|spark://(?!localhost:|127\\.0\\.0\\.1:).*");

  /**
   * Connects, or gives up when the budget ends.
   *
   * @throws BadInput if the master is no Spark URL, or does not answer
   */
  static Optional<Connection> open(String master, Budget budget) throws InterruptedException {
    FutureTask<JavaSparkContext> start =
        new FutureTask<>(() -> new JavaSparkContext(settings(master)));
    // Spark tries a silent master for a minute, and its threads take after the one that starts it.
    Thread thread = new Thread(start, "banshan-spark-start");
    thread.setDaemon(true);
    thread.start();
    while (!budget.spent()) {
      try {
        return Optional.of(new Connection(start.get(100, TimeUnit.MILLISECONDS)));
      } catch (TimeoutException e) {
        budget.report(Text.of("spark.connection.startingSpark"), 0, 0);
      } catch (ExecutionException e) {
        // With no master, Spark stops itself, and then trips over whatever it was setting up.
        boolean stopped =
            e.getCause() instanceof IllegalStateException
                || e.getCause() instanceof IllegalArgumentException
                || e.getCause() instanceof NullPointerException;
        Text why =
            master.startsWith("spark://") && stopped
                ? Text.of("spark.connection.masterDoesNot")
                : Text.plain(firstLine(e.getCause()));
        throw new BadInput(
            Text.of("spark.connection.cannotStartSpark", BadInput.excerpt(master), why));
      }
    }
    return Optional.empty();
  }

  static SparkConf settings(String master) {
    SparkConf conf =
        new SparkConf()
            .setMaster(master)
            .setIfMissing("spark.app.name", "banshan survey")
            .setIfMissing("spark.ui.enabled", "false")
            .setIfMissing("spark.ui.showConsoleProgress", "false")
            .setIfMissing("spark.master.rest.enabled", "false");
    String[] jars = JavaSparkContext.jarOfClass(Connection.class);
    if (jars.length > 0 && !conf.contains("spark.submit.deployMode")) {
      conf.setIfMissing("spark.jars", jars[0]);
    }
    if (!ELSEWHERE.matcher(master).matches()) {
      conf.setIfMissing("spark.driver.host", "127.0.0.1")
          .setIfMissing("spark.driver.bindAddress", "127.0.0.1")
          .setIfMissing("spark.executorEnv.SPARK_LOCAL_IP", "127.0.0.1");
    }
    return conf;
  }

  /** Spark's messages often go on with a stack trace. */
  static String firstLine(@Nullable Throwable failure) {
    String message = failure == null ? null : failure.getMessage();
    return message == null ? String.valueOf(failure) : message.lines().findFirst().orElse("");
  }

  /** How many executors there are besides the driver, which Spark lists as one. */
  int executors() {
    // The Java tracker lacks this method in Spark 4.1.
    return spark.sc().statusTracker().getExecutorInfos().length - 1;
  }

  /** The whole cores that each task gets. */
  int threadsPerTask() {
    return Math.max(1, (int) coresPerTask());
  }

  /** How many tasks one executor runs at once, on average. */
  int tasksPerExecutor() {
    int cores = spark.defaultParallelism() / Math.max(1, executors());
    return Math.max(1, (int) (cores / coresPerTask()));
  }

  private double coresPerTask() {
    return spark.getConf().getDouble("spark.task.cpus", 1);
  }

  /** Also removes the logs and copies of the jar that local-cluster's workers would leave. */
  @Override
  public void close() {
    String application = spark.sc().applicationId();
    boolean ownWorkers = spark.master().startsWith("local-cluster");
    spark.close();
    String home = System.getenv("SPARK_HOME");
    if (ownWorkers && home != null) {
      FileUtils.deleteQuietly(FileUtils.getFile(new File(home), "work", application));
    }
  }
}
