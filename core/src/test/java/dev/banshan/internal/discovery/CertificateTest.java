package dev.banshan.internal.discovery;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.banshan.internal.automata.Automaton;
import dev.banshan.internal.automata.AutomatonBuilder;
import dev.banshan.internal.automata.Multiple;
import dev.banshan.internal.automata.Numeration;
import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Periodic;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.claim.digits.AutomatonPattern;
import dev.banshan.internal.claim.digits.AutomatonPattern.Reading;
import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.State;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.proof.Referee;
import dev.banshan.internal.proof.WindowProver;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** These run with no SMT solver, as a user of the library alone would. */
class CertificateTest {
  private static final Budget BUDGET = Budget.unlimited();
  private static final String KAYLES =
      "-> (i) + (n-1-i) for i in 0..n-1\n-> (i) + (n-2-i) for i in 0..n-2";

  private static Subject subject(String moves) {
    RuleGame game = RuleGame.parse("g.game", "game g(n)\n" + moves);
    return new Subject(game, game.tree(), Map.of(), Convention.NORMAL);
  }

  private static String sample(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(CertificateTest.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  private static Attempt verify(Subject subject, String text) {
    Certificate certificate = Certificate.read("saved", text);
    return new Provers(Optional.empty())
        .recheck(
            subject,
            certificate.claim(subject, BUDGET),
            certificate.prover(),
            certificate.hints(),
            BUDGET);
  }

  @Test
  void theFirstVersionStillOpens() throws IOException {
    String text = sample("version-1.proof");
    assertThat(Certificate.read("saved", text).write()).isEqualToNormalizingNewlines(text);
    assertThat(verify(subject("-> (n-i) for i in 1..20"), text)).isInstanceOf(Attempt.Proved.class);
    assertThat(verify(subject("-> (n-i) for i in 1..19"), text))
        .isInstanceOf(Attempt.Refuted.class);
  }

  @Test
  void endlessHintsArePassedOver() throws IOException {
    String text =
        sample("version-1.proof")
            .replace("\"smt\"", "\"automata\"")
            .replace("ends\" : [", "ends\" : [" + "\"n\",".repeat(100_000));
    assertThat(verify(subject("-> (n-i) for i in 1..20"), text)).isInstanceOf(Attempt.Proved.class);
  }

  @Test
  void aPeriodIsProvedOnlyWithEveryValueRight() {
    Subject kayles = subject(KAYLES);
    Certificate good =
        new Discoverer()
            .discover(kayles, BUDGET)
            .best()
            .flatMap(Finding::certificate)
            .orElseThrow();
    assertThat(good.pattern()).startsWith("71 12 0 0 1 2 3 1 4");
    assertThat(verify(kayles, good.write())).isInstanceOf(Attempt.Proved.class);
    String[] words = good.pattern().split(" ", -1);
    for (int i = 3; i < words.length; i++) {
      String[] changed = words.clone();
      changed[i] += "1";
      assertThat(verify(kayles, good.write().replace(good.pattern(), String.join(" ", changed))))
          .isInstanceOf(Attempt.Refuted.class);
    }
    for (String period : List.of("70 12 0", "71 6 0", "0 1 0")) {
      Claim claim = new Claim(Nimbers.THEORY, Periodic.parse(kayles, period, BUDGET));
      assertThat(new WindowProver().prove(kayles, claim, Map.of(), BUDGET))
          .isNotInstanceOf(Attempt.Proved.class);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "3 6 0 0 1 2 0 1 2 0 1 2, 0 3 0 0 1 2",
    "2 4 4 0 1 2 3 4 5, 0 1 1 0",
    "2 4 2 7 0 1 1 2 2, 1 2 1 7 0 1",
    "0 4 1 0 0 0 0, 0 4 1 0 0 0 0",
    "1 2 2 -1 0 1, 1 1 1 -1 0",
    "9 12 0, 0 3 0 0 1 2"
  })
  void aStoredPeriodIsReadAsTheLeast(String stored, String least) {
    assertThat(Periodic.parse(subject("-> (n-1)\n-> (n-2)"), stored, BUDGET).stored())
        .isEqualTo(least);
  }

  private static String saved(IntegerTheory<?> theory, String type, String pattern, String prover) {
    return new Certificate(
            "g", null, List.of("n"), false, List.of(), theory, type, pattern, prover, Map.of())
        .write();
  }

  @ParameterizedTest
  @CsvSource({
    "0, 3 3 0 -1 -1 -1 0 1 2, 0",
    "0, 3 3 0 0 -1 2 0 1 2, 1",
    "0, 0 3 0 -1 1 2, 0",
    "1, 2 3 0 -1 -1 1 2 0, 1",
    "1, 0 3 0 -1 0 1, 3",
    "2, 3 3 0 -1 -1 -1 1 2 0, 2",
    "1, 1 3 0 -1 0 1 2,",
    "1, 1 3 0 7 0 1 2,",
    "1, 0 3 0 2 0 1,",
    "2, 2 3 0 -1 -1 0 1 2,"
  })
  void aPeriodHasHolesOnlyWhereThereIsNoPosition(int least, String period, @Nullable Long wrongAt) {
    Subject take = subject("-> (n-1)\n-> (n-2)\nwhere n >= " + least);
    for (String prover : List.of("window", "automata")) {
      Attempt attempt = verify(take, saved(Nimbers.THEORY, Periodic.TYPE, period, prover));
      if (wrongAt == null) {
        assertThat(attempt).as(prover).isInstanceOf(Attempt.Proved.class);
      } else {
        assertThat(attempt)
            .as(prover)
            .isInstanceOfSatisfying(
                Attempt.Refuted.class,
                refuted -> assertThat(refuted.point()).isEqualTo(Referee.point(wrongAt)));
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      LOSING | formula         | n % 3 == 0 * (1 / (n - 5))
      GRUNDY | formula         | n % 3 + 0 * [1, 2][n]
      GRUNDY | formula         | n % 3 + isqrt(n - 1) - isqrt(n - 1)
      GRUNDY | prime signature | 0 * (1 / (n_factors - 1))
      """)
  void aClaimThatFailsAtAPositionIsNotProved(String kind, String type, String pattern) {
    IntegerTheory<?> theory = kind.equals("GRUNDY") ? Nimbers.THEORY : Wins.THEORY;
    assertThat(verify(subject("-> (n-1)\n-> (n-2)"), saved(theory, type, pattern, "automata")))
        .isNotInstanceOf(Attempt.Proved.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"period | 0 2 0 1 0", "automaton | binary label 2:0,1 0:0,1"})
  void aPatternThatWouldBeMisstatedAsLossesIsRefused(String type, String pattern) {
    String text = saved(Wins.THEORY, type, pattern, "automata");
    assertThatThrownBy(() -> verify(subject("-> (n-1)"), text))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("losses");
  }

  @ParameterizedTest
  @CsvSource({
    "VALUE, 1, 0",
    "VALUE, 2, 0",
    "VALUE, 3, 0",
    "VALUE, 4294967297, 0",
    "EXPONENT, 4, 1"
  })
  void aProvedClaimOfLossesIsReadAsItWasProved(Reading reading, long atLosses, long atWins) {
    Subject take = subject("-> (n-1)");
    List<Term.Var> tracks = Term.Var.fresh(2);
    Prop relation =
        Logic.choice(
            new Multiple(2).of(tracks.get(0)),
            Logic.equal(tracks.get(1), Logic.number(atLosses)),
            Logic.equal(tracks.get(1), Logic.number(atWins)));
    Automaton automaton =
        new AutomatonBuilder(Numeration.BINARY, BUDGET).automaton(relation, tracks);
    String stored = AutomatonPattern.of(take, reading, automaton, BUDGET).stored();
    String text = saved(Wins.THEORY, AutomatonPattern.TYPE, stored, "automata");
    assertThat(verify(take, text)).isInstanceOf(Attempt.Proved.class);
    Claim claim = Certificate.read("saved", text).claim(take, BUDGET);
    for (long n = 0; n < 4; n++) {
      assertThat(claim.at(State.of(Referee.point(n)), BUDGET).in(Wins.THEORY))
          .contains(n % 2 == 0 ? Wins.OutcomeClass.P : Wins.OutcomeClass.N);
    }
  }

  @Test
  void aDamagedFileIsRefusedInOneLine() throws IOException {
    String text = sample("version-1.proof");
    for (int length = 0; length < text.lastIndexOf('}'); length++) {
      String cut = text.substring(0, length);
      assertThatThrownBy(() -> Certificate.read("saved", cut))
          .isInstanceOf(BadInput.class)
          .hasMessageStartingWith("saved")
          .hasMessageNotContaining("\n");
    }
    assertThatThrownBy(() -> Certificate.read("saved", text.replace("\"1\"", "\"2\"")))
        .hasMessageContaining("newer");
    assertThatThrownBy(() -> Certificate.read("saved", "{\"a\":" + "[".repeat(100_000)))
        .isInstanceOf(BadInput.class);
  }
}
