package dev.banshan.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.answer.Status;
import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.work.Budget;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A seeded sample of what the benchmark does with thousands. */
class RandomProofsTest {
  @Test
  void searchConfirmsWhateverIsProved() {
    int proved = 0;
    for (long seed = 0; seed < 8; seed++) {
      Trial trial = Trial.of(new DeceptiveGames(seed).next(), Budget.SECOND);
      assertThat(trial.faults()).isEmpty();
      proved += trial.status() == Status.PROVED ? 1 : 0;
    }
    assertThat(proved).isGreaterThanOrEqualTo(3);
  }

  @Test
  void searchConfirmsWhateverIsProvedOfLists() {
    int proved = 0;
    for (long seed = 0; seed < 6; seed++) {
      Trial trial = Trial.of(new DeceptiveLists(seed).next(), Budget.SECOND / 5);
      assertThat(trial.faults()).isEmpty();
      proved += trial.status() == Status.PROVED && trial.compared() > 100 ? 1 : 0;
    }
    assertThat(proved).isGreaterThanOrEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "win if len(a) == 37",
        "lose if 140 in a",
        "-> (put(a, i, 0)) for i in 0..len(a)-1 if a[i] < 0"
      })
  void aLateBreakOnListsIsFound(String line) {
    RuleGame game =
        RuleGame.parse(
            "late.game",
            "game late(a[])\n-> (put(a, i, v)) for i in 0..len(a)-1 for v in 0..a[i]-1\n" + line);
    Subject subject = new Subject(game, game.tree(), Map.of(), game.convention());
    Claim nim =
        new Claim(
            Nimbers.THEORY,
            Expression.parse(subject, Nimbers.THEORY, "xor(x for x in a if x > 0)"));
    assertThat(new ListComparison(subject, nim).counterexample()).isPresent();
  }
}
