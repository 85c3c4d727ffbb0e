package dev.banshan.internal.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.Provers;
import dev.banshan.internal.family.Family;
import dev.banshan.internal.family.dynamic.DynamicNimFamily;
import dev.banshan.internal.family.maximum.MaximumNimFamily;
import dev.banshan.internal.lang.syntax.RuleError;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.search.FastSearch;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No method loses an error by cancelling or skipping the part of the rules that holds it. */
class FailingRulesTest {
  private static final Budget BUDGET = Budget.unlimited();

  /** Each is 0 wherever it has a value, and has none at n = 5. */
  private static final List<String> ZEROS =
      List.of(
          "0*(1/(n-5))",
          "(n%(n-5) - n%(n-5))",
          "0*2**(4-n)",
          "0*min(n, 1/(n-5))",
          "0*(n/0)",
          "0*isqrt(4-n)",
          "0*[1, 2][n]");

  private static Attempt prove(Subject subject, String losses) {
    Claim claim = new Claim(Wins.THEORY, Expression.parse(subject, Wins.THEORY, losses));
    return new Provers(Optional.empty()).prove(subject, claim, BUDGET);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-> (n - 1 + #)",
        "-> (n - 1) if # == 0",
        "-> (n - 1) if n != #",
        "-> (n - i) for i in 1..1 + #",
        "-> (n - 1); where n + # >= 0",
        "-> (n - 1); lose if n + # == 0",
        "-> (i + #) + (n - 1 - i) for i in 0..n-1"
      })
  void anErrorInATermThatCancelsStaysAnError(String form) {
    assertThat(Referee.of("game g(n); " + form.replace("#", "0*(n/2)")).subject.heapRules(BUDGET))
        .isPresent();
    for (String zero : ZEROS) {
      Referee referee = Referee.of("game g(n); " + form.replace("#", zero));
      Subject subject = referee.subject;
      assertThat(subject.heapRules(BUDGET)).as(zero).isEmpty();
      assertThat(prove(subject, "n % 2 == 0")).as(zero).isInstanceOf(Attempt.Declined.class);
      assertThatThrownBy(
              () ->
                  new FastSearch(referee.game)
                      .analyse(subject.position(Referee.point(6)), Goal.GRUNDY, BUDGET),
              zero)
          .isInstanceOf(RuleError.class);
    }
  }

  @Test
  void compiledCodeMeetsAnErrorInTheMiddleOfALoop() {
    Referee referee = Referee.of("game g(n); -> (n - i + 0*(1/(i-5))) for i in 1..n if n == 900");
    assertThatThrownBy(
            () ->
                new FastSearch(referee.game)
                    .analyse(referee.subject.position(Referee.point(900)), Goal.GRUNDY, BUDGET))
        .isInstanceOf(RuleError.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0*(1/(k-5)) == 0           | false
          1/0 == 0                   | false
          [1, 2][k] > 0              | false
          isqrt(k) > 1 and k >= 0    | false
          k >= 0 and isqrt(k) > 1    | true
          k >= 6 and 60 % (k-5) == 0 | true
          k % 2 == 1                 | true
          """)
  void aTheoremNeedsConditionsOnParametersThatNeverFail(String where, boolean applies) {
    Subject maximum = Referee.of("game g(n; k); -> (n-i) for i in 1..n/2; where " + where).subject;
    Subject dynamic =
        Referee.of("game g(n, q; k); -> (n-i, 3*i) for i in 1..q; where " + where).subject;
    assertThat(proves(maximum, new MaximumNimFamily(), "n/2")).isEqualTo(applies);
    assertThat(proves(dynamic, new DynamicNimFamily(), "3*n")).isEqualTo(applies);
  }

  private static boolean proves(Subject subject, Family family, String stored) {
    Claim claim = new Claim(Wins.THEORY, family.read(subject, Wins.THEORY, stored));
    return new Provers(Optional.empty()).prove(subject, claim, BUDGET) instanceof Attempt.Proved;
  }

  @Test
  void aProofByFactorsDeclinesRulesThatFailAtZero() {
    String rules = "game g(n); -> (n/p) for p in factors(n)";
    String losses = "len(factors(n)) % 2 == 0";
    assertThat(prove(Referee.of(rules).subject, losses)).isInstanceOf(Attempt.Proved.class);
    assertThat(prove(Referee.of(rules + "; where n % n == 0").subject, losses))
        .isInstanceOf(Attempt.Declined.class);
  }
}
