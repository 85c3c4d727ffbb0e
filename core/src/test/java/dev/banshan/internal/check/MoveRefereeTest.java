package dev.banshan.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.judge.InputFormat;
import dev.banshan.internal.question.Games;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoveRefereeTest {
  private static final String HUGE = "1000000000000000000";

  private static Trial trial(Oracle oracle, String game, String values) {
    Ruleset rules = Games.named(game);
    List<Value> typed =
        InputFormat.plain(rules.signature().variables())
            .read(List.of(values.split(" ", -1)).iterator());
    Position position = new Position(rules, typed);
    return new Trial(
        typed, position, oracle.analyse(position, Budget.unlimited()).orElseThrow().verdict());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "nim | 3 1 1 1 | 3 0 1 1 | ''",
        "nim | 3 1 1 1 | 3 1 1 0 | ''",
        "nim | 3 1 1 1 | 3 0 0 0 | do not allow",
        "nim | 2 3 5 | 2 3 4 | no loss",
        "nim | 2 3 5 | 2 5 5 | do not allow",
        "nim | 2 3 5 | 3 3 | state left",
        "nim | 2 3 5 | none | do not allow",
        "nim | 2 " + HUGE + " 777777777777 | 2 777777777777 777777777777 | ''",
        "nim | 2 " + HUGE + " 777777777777 | 2 777777777776 777777777777 | no loss",
        "bash | 1000000000001 9 | 1000000000000 | ''",
        "bash | 1000000000001 9 | 999999999990 | do not allow",
        "bash | 5 9 | -10 | do not allow",
        "kayles | 7 | 3 + 3 | ''",
        "kayles | 7 | 2 + 4 | no loss"
      })
  void acceptsJustTheWinningMoves(String game, String values, String line, String objection) {
    Oracle oracle = new Oracle(Games.named(game), Goal.OUTCOME);
    MoveReferee referee = new MoveReferee(oracle);
    Trial win = trial(oracle, game, values);
    String said = referee.objection(win, line, Budget.unlimited()).map(Text::toString).orElse("");
    assertThat(said).contains(objection);
    assertThat(said.isEmpty()).isEqualTo(objection.isEmpty());
    assertThat(
            referee.objection(
                win, referee.line(win, Budget.unlimited()).orElseThrow(), Budget.unlimited()))
        .isEmpty();
    assertThat(referee.unjudged()).isZero();
  }
}
