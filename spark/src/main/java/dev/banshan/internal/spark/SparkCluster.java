package dev.banshan.internal.spark;

import dev.banshan.internal.survey.Cluster;
import dev.banshan.internal.survey.TaskRunner;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.text.Text;
import java.util.function.Consumer;

/** Offers Spark to the survey command, which finds it on the class path. */
public final class SparkCluster implements Cluster {
  @Override
  public TaskRunner runner(String master, Language language, Consumer<Text> notices) {
    return new SparkRunner(master, language, notices);
  }
}
