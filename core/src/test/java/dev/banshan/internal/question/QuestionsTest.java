package dev.banshan.internal.question;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.search.Sums;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuestionsTest {
  private static String read(String game, String values) {
    Ruleset rules = game.startsWith("game ") ? RuleGame.parse("test", game) : Games.named(game);
    Question question = new Questions(Games::named).read(rules, values, false, Budget.unlimited());
    return Sums.show(question.parts()).toString();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "wythoff | (3, 5) | wythoff 3 5",
        "wythoff | b = 5, 3 | wythoff 3 5",
        "wythoff | (100,200) | wythoff 100 200",
        "wythoff | (1+2)*2 (7) | wythoff 6 7",
        "count | 5 | count 5 10 100",
        "count | 5 target=21 | count 5 10 21",
        "fibonacci | 10 | fibonacci 10 9",
        "fibonacci | n=10 | fibonacci 10 9",
        "fibonacci | 10 2 | fibonacci 10 2",
        "nim | 3 4 5 | nim [3,4,5]",
        "nim | 【100，200】 | nim [100,200]",
        "ends | -1 5 | ends [-1,5]",
        "triangles | [0,1,2] [0,2,3] | triangles [[0,1,2],[0,2,3]]",
        "bash | 10 7 k=3 | bash 10 3 + bash 7 3",
        "bash | 10 3 + 威佐夫 3 5 + 4 7 # two | bash 10 3 + wythoff 3 5 + wythoff 4 7",
        "'game s(n; S[])\n-> (n-s) for s in S' | 7 1 3 | s 7 [1,3]",
        "'game s(n; S[])\n-> (n-s) for s in S' | 7 8 [1,3] | s 7 [1,3] + s 8 [1,3]"
      })
  void valuesBindAsTyped(String game, String typed, String meant) {
    assertThat(read(game, typed)).isEqualTo(meant);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "wythoff | a=1 a=2 | twice",
        "wythoff | 1 c=2 | no value named 'c'",
        "wythoff | [1] 2 | a must be a number",
        "wythoff | 100,200 | one number or several",
        "wythoff | (3 5 | never closed",
        "nim | [1,000] | one number or several",
        "nim | [[[[[[[[[[1 | nested",
        "'game g(a[])\nwhere len(a) > 2\nstart(h, w) = ([h, w, 1])\n-> (a[1:])' | 3 4 | give h=",
        "nim | 1] | ']'",
        "wythoff | NaN,5 | 'NaN' is not a number",
        "bash | 10 3 + 1 | part 2 of the sum"
      })
  void mistakesAreNamed(String game, String typed, String cause) {
    assertThatThrownBy(() -> read(game, typed))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(cause);
  }

  @Test
  void readingALongNumberAnswersToTheBudget() {
    Budget few = Budget.ofSteps(10);
    assertThat(ValueReader.read("3^20", few)).hasSize(1);
    assertThatThrownBy(() -> ValueReader.read("3^2000000", few)).isInstanceOf(OutOfBudget.class);
  }

  @Test
  void anyTextIsReadOrRefusedAsBadInput() {
    List<String> pieces =
        List.of(
            "0",
            "7",
            "12",
            "000",
            "e",
            "n",
            "k",
            "a",
            "x",
            "nim",
            "bash",
            "octal:",
            "subtract:",
            ",",
            ",",
            ";",
            " ",
            " ",
            " + ",
            "+",
            "-",
            "*",
            "^",
            "=",
            "(",
            ")",
            "[",
            "]",
            "#",
            ".",
            "..",
            "..",
            "_",
            "'",
            "\"",
            "/",
            "，",
            "　",
            "İ",
            "\t",
            "😀");
    List<Ruleset> games =
        Stream.of("wythoff", "nim", "count", "fibonacci", "kayles", "triangles")
            .map(Games::named)
            .toList();
    Questions questions = new Questions(Games::named);
    Budget budget = Budget.unlimited();
    Random random = new Random(7);
    int read = 0;
    for (int trial = 0; trial < 40_000; trial++) {
      Ruleset rules = games.get(random.nextInt(games.size()));
      String text =
          random
              .ints(1 + random.nextInt(7), 0, pieces.size())
              .mapToObj(pieces::get)
              .collect(Collectors.joining());
      for (ThrowingCallable reader :
          List.<ThrowingCallable>of(
              () -> questions.read(rules, text, false, budget),
              () -> new Sheet(rules, List.of(text), false, budget),
              () -> Binding.parameters(rules, List.of(text), Budget.unlimited()))) {
        Throwable refusal = catchThrowable(reader);
        read += refusal == null ? 1 : 0;
        assertThat(refusal == null || refusal instanceof BadInput)
            .as("%s: %s", text, refusal)
            .isTrue();
      }
    }
    assertThat(read).isGreaterThan(500);
  }
}
