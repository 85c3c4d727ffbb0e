package dev.banshan.internal.sum;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.State;
import dev.banshan.internal.guess.sample.Sampler;
import dev.banshan.internal.guess.sample.Samples;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulerFamilyTest {
  private final Budget budget = Budget.unlimited();

  private Attempt prove(Subject subject, Claim claim) {
    return new RulerFamily().prove(subject, claim, Map.of(), List.of(), budget);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "(n) ;; where n >= 1 ;; -> {(i) for i in first..n-1} for first in 1..n | n & -n",
        "(n) ;; -> () ;; -> {(n-j) for j in 1..m} for m in 1..n+5 | (n+1) & -(n+1)",
        "(n) ;; -> {(i) for i in l..n-1} for l in max(0, n-5)..n | min((n+1) & -(n+1), 4)",
        "(n; k) ;; where n > 0 and k > 0 ;; -> {(i) for i in n-m+1..n-1} for m in 1..k | min(n & -n, max(powers(2, k)))",
      })
  void theValuesAndTheRunsAgreeWithSearch(String rules, String formula) {
    Subject subject = SumCases.subject(rules);
    Claim claim = new Claim(Nimbers.THEORY, Expression.parse(subject, Nimbers.THEORY, formula));
    assertThat(prove(subject, claim)).isInstanceOf(Attempt.Proved.class);
    Sampler sampler = new Sampler(subject, budget);
    Samples truth =
        sampler
            .take(Nimbers.THEORY, sampler.sides(100 * subject.names().size()), budget)
            .orElseThrow();
    assertThat(IntStream.range(0, truth.cells()))
        .hasSizeGreaterThan(50)
        .allMatch(cell -> truth.fits(claim.pattern(), cell, budget));
    for (long heap : new long[] {47, 48}) {
      List<BigInteger> point =
          Stream.of(heap, 9L).limit(subject.names().size()).map(BigInteger::valueOf).toList();
      Position from = subject.position(point);
      for (int value = 0; value < claim.pattern().at(State.of(point), budget).intValue(); value++) {
        List<Position> run =
            new RulerFamily()
                .sums(claim, point, BigInteger.valueOf(value), budget).get(0).stream()
                    .map(state -> from.withState(state.get(0)))
                    .toList();
        assertThat(((RuleGame) subject.rules()).moveTo(from, run, budget)).isPresent();
        assertThat(
                Nimbers.THEORY.sum(
                    run.stream()
                        .map(part -> claim.pattern().at(subject.state(part), budget))
                        .toList()))
            .isEqualTo(value);
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "(n) ;; where n >= 1 ;; -> {(i) for i in first..n-1} for first in 1..n | n & -n + 1",
        "(n) ;; where n >= 1 ;; -> {(i) for i in first..n-1} for first in 1..n if n - first != 900 | n & -n",
        "(n) ;; where n >= 1 ;; -> {(i) for i in first..n-2} for first in 1..n-1 | n & -n",
        "(n) ;; where n >= 1 and n != 900 ;; -> {(i) for i in first..n-1} for first in 1..n | n & -n",
        "(n) ;; where n >= 1 ;; -> {(i) for i in first..n-1} for first in 1..n ;; -> (4) if n == 900 | n & -n",
      })
  void otherRulesAndOtherFormulasAreDeclined(String rules, String formula) {
    Subject subject = SumCases.subject(rules);
    assertThat(
            prove(
                subject,
                new Claim(Nimbers.THEORY, Expression.parse(subject, Nimbers.THEORY, formula))))
        .isInstanceOf(Attempt.Declined.class);
  }
}
