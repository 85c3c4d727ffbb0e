package dev.banshan.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolveCommandTest {
  @Test
  void theTextSaysWhatWasReadThenWhoWinsHowAndWhy() {
    Run run = Run.of("solve BASH 10 k=3");
    assertThat(run.status()).isZero();
    assertThat(run.out())
        .startsWith("bash n=10 k=3\nThe player to move wins.")
        .contains("Grundy value: 2", "take 2  ->  bash 8 3", "10 = 2×4 + 2.");
  }

  @Test
  void aLonePlusIsASumAndTheAnswerSaysSo() {
    assertThat(Run.of("solve nim 10^3 + 1").out())
        .startsWith("A sum of 2 games: nim heaps=[1000] +");
  }

  @Test
  void textShortensHugeNumbersAndJsonNeverDoes() {
    String whole = BigInteger.TEN.pow(100).toString();
    assertThat(Run.of("solve bash 10^100 6").out()).contains("(101 digits)").doesNotContain(whole);
    assertThat(Run.of("solve bash 10^100 6 --all-digits").out()).contains(whole);
    assertThat(Run.of("solve bash 10^100 6 --json").out()).contains(whole).doesNotContain("…");
  }

  @Test
  void aFlagsNumberIsTypedLikeAnyOther() {
    assertThat(Run.of("solve bash 255 300 --radix ２^4 --moves 1e3").out()).contains("take 0xff");
  }

  @Test
  void aRadixAppliesToEveryNumberOfTheAnswer() {
    assertThat(Run.of("solve bash 255 300 --radix 16 --json").out())
        .contains("\"grundy\":\"0xff\"", "\"at\":[\"0x0\",\"0x12c\"]", "take 0xff");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "GBK"})
  void aBatchReadsLinesAsPeopleSaveThem(String encoding) {
    String text = "3 5\r\n\r\n# 注释\r\n 3\t5 # note\r\n\"3\",\"5\"\r,,\n(3,5)\n３，５\nB=5 a = 3";
    Run run =
        Run.of(
            List.of("solve", "wythoff", "--batch", "--encoding", encoding),
            text.getBytes(Charset.forName(encoding)));
    assertThat(run.out()).isEqualTo("loss\tproved\twythoff 3 5\n".repeat(6));
  }

  @ParameterizedTest
  @ValueSource(strings = {"solve nim --batch", "solve nim --batch --json"})
  void aRepeatedLineGetsTheAnswerThatItGetsAlone(String command) {
    List<String> lines = List.of("3 5", "5 3", "3 5", "10^30 1", "5 3", "10^30 1", "3 5 ");
    String alone =
        lines.stream().map(line -> Run.of(command, line).out()).collect(Collectors.joining());
    assertThat(Run.of(command, String.join("\n", lines)).out()).isEqualTo(alone);
  }

  @Test
  void aBadLineKeepsItsPlaceAndTheRestGoOn() {
    Run run = Run.of("solve bash k=3 --batch --json", "8\n\nx\n9\n");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out().lines())
        .satisfiesExactly(
            line -> assertThat(line).contains("\"outcome\":\"loss\""),
            line -> assertThat(line).startsWith("{\"error\":").endsWith("\"line\":\"3\"}"),
            line -> assertThat(line).contains("\"outcome\":\"win\""));
    assertThat(run.err()).contains("line 3", "'x'");
  }

  @Test
  void linesLeftAtTheDeadlineAreUnknownAndBadInputOutranksThem() {
    String hard = "10^30 10^31 + wythoff 10^30 10^32\n";
    Run late = Run.of("solve wythoff --batch --time 0.2", hard + "3 5\n");
    assertThat(late.status()).isEqualTo(3);
    assertThat(late.out().lines()).hasSize(2).allMatch(line -> line.startsWith("unknown\tnone"));
    assertThat(Run.of("solve wythoff --batch --time 2", "x\n" + hard).status()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "solve wythof 3 5 | did you mean 'wythoff'",
        "slove bash 1 1 | did you mean 'solve'",
        "wythoff 3 5 | banshan solve wythoff",
        "solve bash 1 1 --jsno | did you mean '--json'",
        "solve wythoff 3 | needs a value for b",
        "solve wythoff 3 5 7 | too many values",
        "solve wythoff -3 5 | a cannot be negative, and is -3",
        "solve wythoff 1,000 | write 1000 or 1, 0",
        "solve bash 10 0 | k",
        "solve bash 10^10^10 3 | digits",
        "solve bash 10 3 + | each side",
        "solve bash 10 3 + mountains 5 2 | mix",
        "solve bash 10 3 + ends 1 2 | scoring",
        "solve mountains 10 3 --misere | already",
        "solve bash 10 3 --time soon | seconds",
        "solve bash 10 3 --radix 37 | 2 to 36",
        "solve bash 10 3 --moves 10^10 | too large",
        "solve bash 10 3 --moves some | not a number",
        "--json solve bash 10 3 | command comes first",
        "solve missing.game 3 | no such file",
        "solve wythoff 100 100 --graph never.dot | at most 2000"
      })
  void badInputGetsOneLineAndStatus2(String words, String cause) {
    Run run = Run.of(words);
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).hasLineCount(1).contains(cause);
  }

  @Test
  void theGraphMarksEachPosition(@TempDir Path folder) {
    Path file = folder.resolve("bash.dot");
    Run.of(List.of("solve", "bash", "4", "2", "--graph", file.toString()), new byte[0]);
    assertThat(file)
        .content()
        .contains("\"4\\nN\"", "\"3\\nP\"", "\"2\\nN\"", "\"0\\nP\"", "n0 -> n1 [style=bold]");
  }

  @Test
  void everyCommandHasHelpWithAnExampleAndCompletes() {
    String completion = Run.of("completion").out();
    for (String name : Commands.NAMES) {
      assertThat(Run.of(name + " --help").out()).as(name).contains("Example", "banshan " + name);
      assertThat(Run.of("--help").out()).contains("  " + name + " ");
      assertThat(completion).contains("_picocli_banshan_" + name);
    }
  }
}
