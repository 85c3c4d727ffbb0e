package dev.banshan.internal.guess.formula;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.guess.sample.Sampler;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.work.Budget;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormulaFinderTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          g(n; k) misere,where k >= 1,-> (n-i) for i in 1..k       | OUTCOME | n % (k + 1) == 1
          g(n; l, r),where 1 <= l <= r,-> (n-i) for i in l..r      | GRUNDY | n % (l + r) / l
          g(s; k, t),where k >= 1 and s <= t,-> (s+i) for i in 1..k | GRUNDY | (t - s) % (k + 1)
          g(a, b),-> (a-i, b) for i in 1..a,-> (a, b-i) for i in 1..b | GRUNDY | a xor b
          g(a, b),-> (a-2*i, b+i) for i in 1..a,-> (a+i, b-2*i) for i in 1..b | OUTCOME | abs(a - b) <= 1
          g(a, b),-> (a-1, b),-> (a, b-1),-> (a-1, b-1)            | OUTCOME | a % 2 == 0 and b % 2 == 0
          """)
  void findsTheFormulaThatAPersonWouldWrite(String rules, Goal goal, String formula) {
    assertThat(guess(rules.replaceAll(",(?=where|->)", "\n"), goal.theory()).map(Pattern::stored))
        .contains(formula);
  }

  @Test
  void givesUpWhereThereIsNoFormula() {
    assertThat(guess("g(n)\n-> (n - i*i) for i in 1..isqrt(n)", Nimbers.THEORY)).isEmpty();
  }

  private static Optional<Pattern> guess(String rules, IntegerTheory<?> theory) {
    Budget budget = Budget.unlimited();
    RuleGame game = RuleGame.parse("g.game", "game " + rules);
    Sampler sampler =
        new Sampler(new Subject(game, game.tree(), Map.of(), game.convention()), budget);
    return new FormulaFinder()
        .find(sampler.take(theory, sampler.sides(2500), budget).orElseThrow(), budget);
  }
}
