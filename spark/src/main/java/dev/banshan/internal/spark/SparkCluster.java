package dev.banshan.internal.spark;

import dev.banshan.internal.survey.Cluster;
import dev.banshan.internal.survey.TaskRunner;
import java.util.function.Consumer;

/** Offers Spark to the survey command, which finds it on the class path. */
public final class SparkCluster implements Cluster {
  @Override
  public TaskRunner crew(String master, Consumer<String> notices) {
    return new SparkRunner(master, notices);
  }
}
