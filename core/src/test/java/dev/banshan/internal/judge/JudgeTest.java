package dev.banshan.internal.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.games.Boxes;
import dev.banshan.internal.search.PlainSearch;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class JudgeTest {
  private static String answer(Judge judge, byte[] input) throws IOException {
    StringWriter output = new StringWriter();
    assertThat(judge.answer(new ByteArrayInputStream(input), output, Budget.unlimited())).isEmpty();
    return output.toString();
  }

  private static String answer(Judge judge, String input) throws IOException {
    return answer(judge, input.replace(" / ", "\n").getBytes(StandardCharsets.UTF_8));
  }

  @ParameterizedTest
  @CsvSource({
    "hdu1846, 3 / 10 3 / 12 3 / 2 9, first / second / first",
    "hdu1527, 0 0 / 165580140 267914295 / 267914296 165580141, 0 / 0 / 1",
    "poj1067, 6 10 / 6 11, 0 / 1",
    "hdu5973, 161803398874989484820 261803398874989484820, 0",
    "51nod1185, 2 / 72723460248141 117669030460994 / 1 1, B / A",
    "hdu2177, 5 8 / 2 2 / 0 5 / 4 7 / 0 0 / 1 1, 1 / 4 7 / 3 5 / 1 / 0 0 / 1 2 / 1 / 0 0 / 0",
    "hdu2177, 10 13 / 2 3, 1 / 4 7 / 8 13 / 6 10 / 1 / 1 2 / 1 2",
    "hdu2516, 1836311903 / 512559680 / 0, Second win / First win",
    "vijos1152, 5 / 0 1 4 / 1 2 4 / 2 3 4, JMcat Win",
    "luogu1488, 5 / 1 2 4 / 0 1 4 / 2 3 4, PZ Win",
    "vijos1196, 1 2 / 12 38, Matrix67 / Shadow",
    "luogu1290, 2 / 7 7 / 2000000000 1500000000, Stan wins / Ollie wins",
    "poj2348, 2147483647 1 / 0 0, Stan wins",
    "vijos1281, 3 / 2 / 0 / -1 -2 / 2 / 1 / 4 4 / 3 / 0 / 1 5 1, wind / lolanv / lolanv"
  })
  void answersHoweverTheInputIsSaved(String name, String input, String output) throws IOException {
    Judge judge = Judge.named(name);
    String wanted = output.replace(" / ", "\n") + "\n";
    String windows = "\uFEFF" + input.replace(" / ", " \r\n\r\n").replace('1', '１') + "\r\n";
    assertThat(answer(judge, input)).isEqualTo(wanted);
    assertThat(answer(judge, windows)).isEqualTo(wanted);
    assertThat(answer(judge, windows.getBytes(StandardCharsets.UTF_16LE))).isEqualTo(wanted);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "hdu1846 | 2 / 23 2 / 4 oops | line 3: m must be a decimal integer, not 'oops'",
        "hdu1846 | 2 / 23 2 | line 2: the input ends where n should follow",
        "hdu1846 | 1 / 5 0 | line 2: m must be at least 1, not 0",
        "poj1067 | 3 5 / 3 -5 | line 2: b must be at least 0, not -5",
        "poj1067 | 1\u00A0200 1\u00A0300 | line 1: '1 200' could be one number or several; write 1200 or 1 200",
        "poj1067 | 1 000 | line 1: '1 000' could be one number or several; write 1000 or 1 0",
        "poj1067 | 3 - | line 1: b must be a decimal integer, not '-'",
        "vijos1196 | 0 3 | line 1: a must be at least 1, not 0",
        "vijos1152 | 4 / 0 1 2 / 2 3 4 | line 3: a vertex must be at most 3, not 4",
        "vijos1152 | 4 / 0 1 2 / 2 1 0 | line 1 to line 3: the triangles [0,1,2] and [2,1,0] overlap",
        "vijos1281 | 1 / 2 / 2 / 1 1 | line 3: the starter must be at most 1, not 2",
        "hdu1864 | 0 | no judge is called 'hdu1864'; did you mean 'hdu1846'?"
      })
  void badInputNamesItsLine(String name, String input, String message) {
    assertThatThrownBy(() -> answer(Judge.named(name), input))
        .isInstanceOf(BadInput.class)
        .hasMessage(message);
  }

  @Test
  void warnsOfGamesPastTheCount() throws IOException {
    InputStream input = new ByteArrayInputStream("1\n4 3\n5 3\n".getBytes(StandardCharsets.UTF_8));
    assertThat(Judge.HDU1846.answer(input, new StringWriter(), Budget.unlimited()))
        .map(Text::toString)
        .contains("line 3: the input goes on after its last game");
  }

  @ParameterizedTest
  @EnumSource
  void readsBackTheAnswersToAnInputOfItsOwn(Judge judge) throws IOException {
    List<Position> admitted =
        Boxes.of(judge.game()).stream().filter(each -> judge.admits(each.values())).toList();
    assertThat(admitted).hasSizeGreaterThan(20);
    PlainSearch search = new PlainSearch();
    Goal goal = Goal.of(judge.game().rules().convention());
    Map<String, Outcome> meanings = new HashMap<>();
    int size = Math.min(7, judge.mostGames());
    for (int from = 0; from < Math.min(200, admitted.size()); from += size) {
      List<Position> games = admitted.subList(from, Math.min(from + size, admitted.size()));
      List<List<Value>> values = games.stream().map(Position::values).toList();
      List<String> answers = judge.answers(values, Budget.unlimited());
      assertThat(answer(judge, judge.input(values))).isEqualTo(String.join("\n", answers) + "\n");
      for (int i = 0; i < games.size(); i++) {
        Outcome outcome =
            search
                .analyse(games.get(i), goal, Budget.unlimited())
                .orElseThrow()
                .verdict()
                .outcome();
        String word = answers.get(i).lines().findFirst().orElseThrow();
        assertThat(meanings.computeIfAbsent(word, unused -> outcome)).isEqualTo(outcome);
      }
    }
    assertThat(meanings).hasSize(2);
  }
}
