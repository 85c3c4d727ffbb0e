package dev.banshan.internal.guess.list;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.State;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;

class ListTrialTest {
  private static final long STEPS = Budget.SECOND / 5;
  private static final String TAKE_ONE =
      "game g(a[])\n -> (put(a, i, a[i]-1)) for i in 0..len(a)-1 if a[i] > 0\n";
  private final Budget budget = Budget.unlimited();

  private static ListTrial trial(String rules, String loses) {
    Subject subject = ListGames.subject(rules);
    return new ListTrial(
        ListGames.sampler(subject, 100), Expression.parse(subject, Wins.THEORY, loses));
  }

  @Test
  void aTrueGuessPasses() {
    ListTrial trial = trial(ListGames.NIM, "xor(a) == 0");
    assertThat(trial.isConvincing()).isFalse();
    assertThat(trial.failure(STEPS, budget)).isEmpty();
    assertThat(trial.isConvincing()).isTrue();
  }

  @Test
  void aBreakAtOneLengthIsFoundAndTaught() {
    ListTrial trial = trial(TAKE_ONE + " win if len(a) == 53", "sum(a) % 2 == 0");
    State failure = trial.shrunk(trial.failure(STEPS, budget).orElseThrow(), budget);
    assertThat(Sizes.longest(failure)).isEqualTo(53);
    assertThat(trial.teach(failure, budget)).isTrue();
    assertThat(trial.sampler().samples().states()).contains(failure);
  }

  @Test
  void aBreakAtOneEntryIsFound() {
    String rules = TAKE_ONE + " -> (put(a, i, 0)) for i in 0..len(a)-1 if a[i] == 4 * 10**12";
    assertThat(trial(rules, "sum(a) % 2 == 0").failure(STEPS, budget).map(Sizes::largest))
        .hasValue(BigInteger.valueOf(4_000_000_000_000L));
  }

  @Test
  void aGuessWithNoValueSomewhereFails() {
    assertThat(
            trial(TAKE_ONE, "sum(a) % 2 == 0 and (len(a) < 16 or a[99] > 0)")
                .failure(STEPS, budget))
        .isPresent();
  }

  @Test
  void rulesThatCountFewBitsBoundTheEntries() {
    String rules =
        "game g(a[])\n -> (remove(a, i)) for i in 0..len(a)-1 if any(a[i] >> j & 1 for j in 0..19)";
    ListTrial trial = trial(rules, "count(x > 0 for x in a) % 2 == 0");
    State failure = trial.shrunk(trial.failure(STEPS, budget).orElseThrow(), budget);
    ListTrial bounded = trial.below(failure).orElseThrow();
    assertThat(bounded.failure(STEPS, budget)).isEmpty();
    assertThat(bounded.widened(budget).claim().region().stored())
        .contains("all(x < 2**20 for x in a)");
  }

  @Test
  void onlyConditionsThatAGuessDoesNotNeedAreDropped() {
    assertThat(trial(TAKE_ONE, "sum(a) % 2 == 0").widened(budget).claim().region().stored())
        .containsExactly("all(x >= 0 for x in a)");
    assertThat(
            trial(TAKE_ONE, "sum(x for x in a if x > 0) % 2 == 0")
                .widened(budget)
                .claim()
                .region()
                .isAll())
        .isTrue();
  }
}
