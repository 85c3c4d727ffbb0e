package dev.banshan.internal.cli;

import dev.banshan.internal.cli.console.Console;
import dev.banshan.internal.cli.console.Exit;
import java.util.ArrayList;
import java.util.List;

/** What {@code spark-submit} runs: {@code banshan survey}, on the master that it was given. */
public final class SurveyJob {
  private SurveyJob() {}

  public static void main(String[] args) {
    List<String> words = new ArrayList<>(List.of(args));
    if (words.indexOf("survey") != 0) {
      words.add(0, "survey");
    }
    String master = System.getProperty("spark.master");
    if (master != null && words.stream().noneMatch(word -> word.matches("--master(=.*)?"))) {
      words.add(1, "--master=" + master);
    }
    int status = Main.run(words, Console.system());
    // YARN counts any call of exit as a failure.
    if (status != Exit.ANSWERED) {
      System.exit(status);
    }
  }
}
