package dev.banshan.internal.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.claim.Tactic;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.proof.list.ListInduction;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.z3.Z3Solver;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** An expression that fails has no value, so no fact that a proof assumes may rest on it. */
class ListSoundnessTest {
  private static final String SHORTEN = "g(a[]) ; -> (a[1:]) if len(a) > 0";
  private static final String SHORTEN_IN_LOOPS =
      "g(a[]) ; -> (a[1:]) for k in [1, 2] for j in k..k if len(a) > 0";

  private static Attempt prove(String rules, String losses, String tactic) {
    Subject subject = Fixtures.subject(rules);
    return new ListInduction(new Z3Solver(), (name, script) -> {})
        .prove(
            subject,
            Fixtures.claim(subject, Wins.THEORY, losses),
            Map.of(Tactic.HINT, List.of(tactic), "play ends", List.of("len(a)")),
            Budget.ofSteps(20 * Budget.SECOND));
  }

  @Test
  void aPickWhoseMeasureFailsProvesNothing() {
    assertThat(prove(SHORTEN_IN_LOOPS, "len(a) % 2 == 0", "1: k where [-1, -1][k - 1] is largest"))
        .isInstanceOf(Attempt.Proved.class);
    assertThat(prove(SHORTEN_IN_LOOPS, "len(a) == 0", "1: k where [-1, -1][k + 10] is largest"))
        .isInstanceOf(Attempt.Refuted.class);
  }

  @Test
  void aXorThatIsNeverEvaluatedProvesNothing() {
    String idle =
        " or (len(a) < 0 and (xor(1 for i in 1..min(len(a), 1)) xor ([100] if len(a) > 0 else [0])[len(a) + 5]) == 0)";
    assertThat(prove(SHORTEN, "len(a) % 2 == 0" + idle, "1: ")).isInstanceOf(Attempt.Proved.class);
    assertThat(prove(SHORTEN, "len(a) == 0" + idle, "1: ")).isInstanceOf(Attempt.Refuted.class);
  }
}
