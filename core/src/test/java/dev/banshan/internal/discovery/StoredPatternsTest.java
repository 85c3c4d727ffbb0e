package dev.banshan.internal.discovery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.family.primes.SignatureFamily;
import dev.banshan.internal.game.State;
import dev.banshan.internal.proof.Referee;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

/** Every type of pattern, as certificates of version 1 hold it, is read and proved. */
class StoredPatternsTest {
  @ParameterizedTest
  @CsvFileSource(resources = "patterns-v1.tsv", delimiter = '\t')
  void itIsReadAndProved(String rules, String kind, String type, String stored, String prover) {
    IntegerTheory<?> theory = kind.equals("GRUNDY") ? Nimbers.THEORY : Wins.THEORY;
    Referee referee = Referee.of(rules);
    Budget budget = Budget.unlimited();
    Certificate certificate =
        new Certificate(
            "",
            null,
            referee.subject.names(),
            false,
            List.of(),
            theory,
            type,
            stored,
            prover,
            Map.of());
    Claim claim = certificate.claim(referee.subject, budget);
    Attempt attempt =
        new Provers(Optional.empty()).recheck(referee.subject, claim, prover, Map.of(), budget);
    assertThat(attempt)
        .isInstanceOfSatisfying(
            Attempt.Proved.class, proof -> assertThat(proof.prover()).isEqualTo(prover));
    assertThat(claim.pattern().stored()).isEqualTo(stored);
    referee.confirm(claim, attempt, 12);
  }

  @ParameterizedTest
  @CsvSource({"n_factors, 6", "n_primes, 3", "n_twos, 3", "n_nim, 0"})
  void eachStoredMeasureOfTheExponentsKeepsItsMeaning(String measure, long at360) {
    Subject subject = Referee.of("game g(n); -> (n-1)").subject;
    assertThat(
            new SignatureFamily()
                .read(subject, Nimbers.THEORY, measure)
                .at(State.of(Referee.point(360)), Budget.unlimited()))
        .isEqualTo(at360);
  }
}
