package dev.banshan.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TestsCommandTest {
  @TempDir Path folder;

  private Run tests(String out, String... words) {
    List<String> all = new ArrayList<>(List.of("tests", "--out", folder.resolve(out).toString()));
    all.addAll(List.of(words));
    return Run.of(all, new byte[0]);
  }

  private Map<String, String> files(String out) throws IOException {
    Map<String, String> texts = new TreeMap<>();
    try (Stream<Path> files = Files.list(folder.resolve(out))) {
      for (Path file : files.toList()) {
        texts.put(file.getFileName().toString(), Files.readString(file));
      }
    }
    return texts;
  }

  private Run small(String out, String files) {
    return tests(out, "bash", "k=3", "--max", "50", "--files", files);
  }

  @Test
  void theFilesKeepToTheBoundsReachThemAndAreRight() throws IOException {
    String[] flags = {
      "nim",
      "--input",
      "n; heaps[n]",
      "--tests",
      "--min",
      "1",
      "--max",
      "10^6",
      "--length",
      "2..500",
      "--distinct",
      "heaps",
      "--max-tests",
      "30",
      "--max-total",
      "600"
    };
    assertThat(tests("a", flags).status()).isZero();
    Map<String, String> files = files("a");
    List<long[]> all = new ArrayList<>();
    int losses = 0;
    for (int file = 1; file <= 20; file++) {
      List<String> lines = Files.readAllLines(folder.resolve("a/%02d.in".formatted(file)));
      int count = Integer.parseInt(lines.get(0));
      assertThat(count).isBetween(1, 30);
      assertThat(lines).hasSize(1 + 2 * count);
      StringBuilder answers = new StringBuilder();
      int total = 0;
      for (int test = 0; test < count; test++) {
        long[] heaps =
            Stream.of(lines.get(2 + 2 * test).split(" ", -1)).mapToLong(Long::parseLong).toArray();
        assertThat(heaps)
            .hasSize(Integer.parseInt(lines.get(1 + 2 * test)))
            .doesNotHaveDuplicates();
        boolean lost = Arrays.stream(heaps).reduce(0, (a, b) -> a ^ b) == 0;
        answers.append(lost ? "loss\n" : "win\n");
        losses += lost ? 1 : 0;
        total += heaps.length;
        all.add(heaps);
      }
      assertThat(total).isLessThanOrEqualTo(600);
      assertThat(files).containsEntry("%02d.out".formatted(file), answers.toString());
    }
    assertThat(all.stream().mapToInt(heaps -> heaps.length).summaryStatistics())
        .matches(lengths -> lengths.getMin() == 2 && lengths.getMax() == 500);
    assertThat(all.stream().flatMapToLong(Arrays::stream).summaryStatistics())
        .matches(heaps -> heaps.getMin() == 1 && heaps.getMax() == 1_000_000);
    assertThat(losses).isBetween(all.size() * 2 / 5, all.size() * 3 / 5);
    tests("b", flags);
    assertThat(files("b")).isEqualTo(files);
  }

  @Test
  void earlierTestsAreReplacedUnlessTheFolderHoldsSomethingElse() throws IOException {
    small("a", "6");
    assertThat(small("a", "2").status()).isZero();
    assertThat(files("a")).containsOnlyKeys(".banshan-tests", "01.in", "01.out", "02.in", "02.out");
    for (String own : List.of("01.in", "09.in", "notes.txt")) {
      small(own, "2");
      Files.writeString(folder.resolve(own).resolve(own), "mine\n");
      Map<String, String> before = files(own);
      assertThat(small(own, "4").err()).contains("left alone", own);
      assertThat(files(own)).isEqualTo(before);
    }
  }

  @Test
  void aRunThatFailsChangesNothing() throws IOException {
    small("a", "4");
    Map<String, String> before = files("a");
    assertThat(tests("a", "wythoff", "--time", "0.001").status()).isEqualTo(3);
    assertThat(tests("a", "bash", "--max", "20", "--where", "n % 7 == 9").status()).isEqualTo(3);
    assertThat(tests("a", "bash", "--input", "n q").status()).isEqualTo(2);
    assertThat(files("a")).isEqualTo(before);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "bash --length 1..5 | has none",
        "bash --distinct n | list of numbers",
        "bash --files 0 | from 1",
        "bash --print score | score",
        "mountains --print grundy | normal play",
        "bash --max-tests 0 | at least 1",
        "--judge poj1067 --min 3 | own bounds",
        "bash --min 9 --max 3 | at least 9"
      })
  void refusesWithTheCause(String words, String cause) {
    Run run = tests("a", words.split(" ", -1));
    assertThat(run.err()).contains(cause);
    assertThat(run.status()).isEqualTo(2);
    assertThat(folder.resolve("a")).doesNotExist();
  }
}
