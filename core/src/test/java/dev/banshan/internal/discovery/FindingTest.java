package dev.banshan.internal.discovery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FindingTest {
  @Test
  void eachPlayersLossesLeaveOutTheOthersCases() {
    RuleGame game = RuleGame.parse("g", "game g(n)\nleft -> (n-1)\nright -> (n-2)");
    Subject subject = Discoverer.subject(game, Map.of(), false, Budget.unlimited());
    Claim claim =
        new Claim(
            Wins.THEORY,
            Expression.parse(subject, Wins.THEORY, "(n >= 4 and turn == 1) or n == 0"));
    assertThat(new Finding(subject, claim, null, List.of()).words())
        .hasToString(
            "Left, moving first, loses exactly when n == 0; Right, moving first, loses exactly when n >= 4 or n == 0");
  }
}
