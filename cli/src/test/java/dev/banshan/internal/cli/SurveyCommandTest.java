package dev.banshan.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.cli.console.Exit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SurveyCommandTest {
  @TempDir Path scratch;

  private static List<String> words(String arguments, Path out) {
    List<String> words = new ArrayList<>(List.of(("survey " + arguments + " --out").split(" ")));
    words.add(out.toString());
    return words;
  }

  private static Run survey(String arguments, Path out) {
    return Run.of(words(arguments, out), new byte[0]);
  }

  @Test
  void jsonHasALineForEachGameAskedFor() {
    survey("0.07 --to 1e3", scratch);
    assertThat(survey("octal:0.6 0.4 --to １０^3 --json", scratch).out().lines())
        .containsExactly(
            "{'code':'0.4','status':'proved','period':'34','preperiod':'54','max':'9','argmax':'87',"
                .concat("'heaps':'177','twin':'0.07','shift':'-1','evidence':'proved'}")
                .replace('\'', '"'),
            "{'code':'0.6','status':'open','max':'32','argmax':'952','heaps':'1001'}"
                .replace('\'', '"'));
  }

  @ParameterizedTest
  @CsvSource({
    "--to 10, name the codes",
    "0.7, needs --to",
    "0.7 --to 10^13, --to must be",
    "0.7 --to -1, --to must be",
    "0.7 --to 10 --threads 0, --threads must be",
    "0.7 --to 10 --threads 2 --master local, does not go with",
    "0.7 --to 10 --master local, spark-submit"
  })
  void aMistakeGetsOneLineAndMakesNoFolder(String arguments, String message) {
    Run run = survey(arguments, scratch.resolve("out"));
    assertThat(run.status()).isEqualTo(Exit.BAD_INPUT);
    assertThat(run.err()).contains(message).hasLineCount(1);
    assertThat(scratch).isEmptyDirectory();
  }

  @Test
  void theDeadlineGivesStatus3AndSaysHowToGoOn() {
    Run run = survey("0.6 0.04 0.06 0.007 --to 10^12 --time 0.3", scratch);
    assertThat(run.status()).isEqualTo(Exit.UNKNOWN);
    assertThat(run.err()).contains("0.007, 0.04, 0.06 and 1 more", "run it again");
    assertThat(scratch.resolve("results.csv")).exists();
  }

  @Test
  @Timeout(120)
  void aKilledRunLosesNoFinishedGameAndDoublesNone() throws Exception {
    String arguments = "0.1?? --to 12000 --threads 2";
    Path whole = scratch.resolve("whole");
    Path killed = scratch.resolve("killed");
    assertThat(survey(arguments, whole).status()).isEqualTo(Exit.ANSWERED);

    Map<Path, FileTime> finished = new HashMap<>();
    for (int games : new int[] {1, 20, 40}) {
      List<String> command = new ArrayList<>();
      command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
      command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
      command.addAll(words(arguments, killed));
      Process driver = new ProcessBuilder(command).redirectErrorStream(true).start();
      try {
        while (findings(killed).size() < games && driver.isAlive()) {
          Thread.sleep(2);
        }
      } finally {
        driver.destroyForcibly().waitFor();
      }
      for (Path finding : findings(killed)) {
        finished.putIfAbsent(finding, Files.getLastModifiedTime(finding));
      }
    }
    assertThat(finished.size()).isGreaterThanOrEqualTo(40);

    assertThat(survey(arguments, killed).status()).isEqualTo(Exit.ANSWERED);
    assertThat(killed.resolve("results.csv")).hasSameBinaryContentAs(whole.resolve("results.csv"));
    for (Map.Entry<Path, FileTime> game : finished.entrySet()) {
      assertThat(Files.getLastModifiedTime(game.getKey())).isEqualTo(game.getValue());
    }
    assertThat(killed.resolve("games")).isDirectoryNotContaining("glob:**.tmp");
  }

  private static List<Path> findings(Path out) throws IOException {
    if (!Files.isDirectory(out.resolve("games"))) {
      return List.of();
    }
    try (Stream<Path> files = Files.list(out.resolve("games"))) {
      return files.filter(file -> file.toString().endsWith(".json")).toList();
    }
  }
}
