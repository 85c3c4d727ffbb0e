package dev.banshan.internal.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.banshan.internal.engine.Engine;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.games.IllegalMove;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.question.Games;
import dev.banshan.internal.question.Questions;
import dev.banshan.internal.work.Budget;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
  private final Budget budget = Budget.unlimited();

  private Question question(String words) {
    return new Questions(Games::named).read(List.of(words.split(" ", -1)), false, budget);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "bash 10 3 | ２ | bash 8 3",
        "bash 10 3 | Take 3 | bash 7 3",
        "bash 10 3 | b | bash 8 3",
        "bash 10^100 10^100 | 10^100-5 | bash 5 10^100",
        "wythoff 10^100 10^100+7 | 10^100, 10^100 | wythoff 0 7",
        "wythoff 5 5 | take 2 from the second heap | wythoff 5 3",
        "euclid 3 10^100 | 2 | euclid 3 10^100-6",
        "candy 10^100 4 | 10^100-3 3 | candy 3 10^100-3",
        "grundy 10^100 | 7 | grundy 7 + 10^100-7",
        "nim 3 4 5 | 2 4 | nim 3 0 5",
        "ends 1 2 3 | R | ends 1 2",
        "ends 2 9 1 | 2 | ends 9 1",
        "triangles [[0,1,2],[0,2,3],[0,3,4]] | [4,3,0] | triangles [[0,1,2],[0,2,3]]",
        "bash 5 3 + nim 2 2 | 2: 1 2 | bash 5 3 + nim 0 2",
        "bash 5 3 + 6 3 | 2 1 | bash 5 3 + 5 3",
        "bash 5 3 + 6 3 | take 2 (in part 1) | bash 3 3 + 6 3"
      })
  void readsAMove(String from, String entry, String to) {
    assertThat(Notation.read(question(from), entry, budget).to()).isEqualTo(question(to).parts());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "bash 10 3 | three | Type one number from 1 to 3.",
        "bash 10 3 | d | Type one number from 1 to 3.",
        "bash 10 3 | 10^10^10 | Type one number from 1 to 3.",
        "wythoff 5 5 | 1 2 | Take from one heap only, or the same number from both.",
        "ends 4 1 2 4 | 4 | Type left or right.",
        "bash 0 3 + 6 3 | 1: 1 | That part has no move left.",
        "bash 5 3 + 6 3 | 3 | Type a part from 1 to 2, and then the move in it."
      })
  void explainsAnIllegalEntry(String from, String entry, String reason) {
    assertThatThrownBy(() -> Notation.read(question(from), entry, budget))
        .isInstanceOfSatisfying(IllegalMove.class, e -> assertThat(e.text()).hasToString(reason));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "(n; k) | (n-i) for i in 1..k | 10^100 10^99 | 10^100-10^99 | 10^100-10^99 10^99",
        "(n) | (n-i) for i in 1..n | 10^100 | take 10^100-4 | 4",
        "(a, b) | (a-i, b-2*i) for i in 1..a | 10^100 2*10^100 | go to 1 2 | 1 2",
        "(n) | (i) + (n-1-i) for i in 0..n-1 | 6 | 5 | 0 + 5",
        "(n) | (i) + (n-1-i) for i in 0..n/2 | 8 | 6 + 1 | 1 + 6",
        "(n) | (i) + (n-1-i) for i in 0..n-1 | 10^100 | 10^100-8 + 7 | 10^100-8 + 7",
        "(a[]) | (a[1:]) if len(a) > 0 | 4 5 6 | 5 6 | [5,6]"
      })
  void readsTheTargetOfARuleFilesMove(
      String head, String rule, String from, String entry, String to) {
    Ruleset rules = RuleGame.parse("g.game", "game g" + head + "\n-> " + rule);
    Questions questions = new Questions(Games::named);
    Question question = questions.read(rules, from, false, budget);
    assertThat(Notation.read(question, entry, budget).to())
        .isEqualTo(questions.read(rules, to, false, budget).parts());
    assertThatThrownBy(() -> Notation.read(question, from, budget)).isInstanceOf(IllegalMove.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"wythoff 9 4", "candy 9 6", "candy 1 4", "fibonacci 30 9", "grundy 20"})
  void aSearchedMoveIsWordedAsItsGameWordsIt(String part) {
    int seen = 0;
    for (int heap = 0; heap < 4; heap++) {
      Question sum = question(part + " + nim " + heap);
      for (Move move : new Engine().answer(sum, 10, budget).moves()) {
        assertThat(Notation.read(sum, move.text().toString(), budget)).isEqualTo(move);
        seen++;
      }
    }
    assertThat(seen).isGreaterThan(2);
  }
}
