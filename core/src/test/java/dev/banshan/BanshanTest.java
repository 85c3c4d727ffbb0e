package dev.banshan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class BanshanTest {
  @Test
  void aBuiltInGameAnswersAtAnySize() {
    BigInteger huge = BigInteger.TEN.pow(100);
    Solution solution = Banshan.game("wythoff").solve(huge, huge.add(BigInteger.valueOf(7)));
    assertThat(solution.outcome()).isEqualTo(Solution.Outcome.WIN);
    assertThat(solution.status()).isEqualTo(Solution.Status.PROVED);
    assertThat(solution.moves().get(0).to()).containsExactly(List.of("11", "18"));
    assertThat(solution.explanation()).contains("(11, 18)");
    assertThat(solution.json()).contains("\"outcome\":\"win\"");
  }

  @Test
  void typedPositionsTakeSumsListsAndScores() {
    assertThat(Banshan.game("bash").solve("10 k=3 + nim 1").grundy())
        .contains(BigInteger.valueOf(3));
    assertThat(Banshan.game("ends").solve(1, 5, 1).score()).contains(BigInteger.valueOf(-3));
  }

  @Test
  void rulesInJavaAndInTextAgreeInBothConventions() {
    Game text = Banshan.rules("game half(n)\n  -> (n-3)\n  -> (n/2) if n > 0");
    Game java =
        Banshan.rules(
            "half",
            List.of("n"),
            at ->
                at.get(0).signum() == 0
                    ? List.of()
                    : List.of(
                        List.of(at.get(0).subtract(BigInteger.valueOf(3))),
                        List.of(at.get(0).shiftRight(1))));
    for (int n = 0; n < 40; n++) {
      assertThat(java.solve(n).grundy()).isPresent().isEqualTo(text.solve(n).grundy());
      assertThat(java.misere().solve(n).outcome()).isEqualTo(text.misere().solve(n).outcome());
    }
  }

  @Test
  void aGameWithNoEndInSightIsUnknown() {
    Game endless =
        Banshan.rules("up", List.of("n"), at -> List.of(List.of(at.get(0).add(BigInteger.ONE))));
    Solution solution = endless.within(Duration.ofMillis(50)).solve(0);
    assertThat(solution.outcome()).isEqualTo(Solution.Outcome.UNKNOWN);
    assertThat(solution.status()).isEqualTo(Solution.Status.NONE);
  }

  @Test
  void mistakesAreIllegalArguments() {
    assertThatThrownBy(() -> Banshan.game("bash").solve(-1, 3))
        .isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> Banshan.rules("game g(n)\n-> (m)"))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(":2:");
    assertThatThrownBy(() -> Banshan.game("bash").solve("1 1 + pom.game 1"))
        .hasMessageContaining("no game");
  }
}
