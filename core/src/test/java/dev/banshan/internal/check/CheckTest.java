package dev.banshan.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.question.Games;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What a check tries depends on counted steps alone. */
class CheckTest {
  private static Ruleset heaps() {
    return RuleGame.parse(
        "g.game",
        "game g(a[])\n -> (a[1:]) if len(a) > 0\n -> ([a[0]-i] + a[1:]) if len(a) > 0 for i in 1..a[0]-1");
  }

  private static Result check(Ruleset rules, String loses, Budget budget) {
    return new Check(rules, Map.of(), false, Optional.empty()).formula(Wins.THEORY, loses, budget);
  }

  @Test
  void twoRunsTakeTheSameStepsToTheSameResult() {
    Budget first = Budget.unlimited();
    Budget second = Budget.ofSteps(1000 * Budget.SECOND);
    Result result = check(heaps(), "len(a) == 0", first);
    assertThat(result.standing()).isEqualTo(Result.Standing.REFUTED);
    assertThat(check(heaps(), "len(a) == 0", second)).isEqualTo(result);
    assertThat(second.used()).isEqualTo(first.used());
  }

  @Test
  void whatWasGatheredIsTriedWhenTheRunEnds() {
    Ruleset bash = Games.named("bash");
    assertThat(check(bash, "n % k == 0", Budget.ofSteps(20_000)).standing())
        .isEqualTo(Result.Standing.REFUTED);
    Result right = check(bash, "n % (k+1) == 0", Budget.ofSteps(20_000));
    assertThat(right.standing()).isEqualTo(Result.Standing.CHECKED);
    assertThat(right.text(Language.ENGLISH)).contains("The time ran out");
    assertThat(right.text(Language.CHINESE)).startsWith("已检验").doesNotContain("positions");
    assertThat(check(bash, "n % (k+1) == 0", Budget.unlimited()).text(Language.ENGLISH))
        .doesNotContain("The time ran out");
  }
}
