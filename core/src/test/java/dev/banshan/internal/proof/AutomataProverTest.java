package dev.banshan.internal.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.digits.AutomatonPattern;
import dev.banshan.internal.game.State;
import dev.banshan.internal.guess.AutomatonFinder;
import dev.banshan.internal.lang.RandomGames;
import dev.banshan.internal.lang.RandomGames.Feature;
import dev.banshan.internal.proof.automata.AutomataProver;
import dev.banshan.internal.proof.automata.LocalProof;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.proof.induction.Prover;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Automata are learnt, named and proved, and nothing that is changed slips through. */
class AutomataProverTest {
  private static final int ROUNDS = Integer.getInteger("rounds", 4);
  private static final String WYTHOFF =
      "game w(a, b); -> (a-k, b) for k in 1..a; -> (a, b-k) for k in 1..b; -> (a-k, b-k) for k in 1..a";

  private final Budget budget = Budget.unlimited();

  record Case(String rules, IntegerTheory<?> theory, int points, String words) {
    Referee referee() {
      return Referee.of(rules);
    }

    Claim claim() {
      return referee().guess(new AutomatonFinder(), theory, points).orElseThrow();
    }

    int last() {
      return referee().subject.stateSize() == 1 ? 150 : 24;
    }
  }

  static Stream<Case> cases() {
    return Stream.of(
        new Case(WYTHOFF, Wins.THEORY, 9000, "lost exactly at (⌊kφ⌋, ⌊kφ²⌋) in either order"),
        new Case(
            WYTHOFF.replace("b);", "b) misere;").replace("a-k, b) misere", "a-k, b)"),
            Wins.THEORY,
            20000,
            "but not at (0, 0), (2, 1), (1, 2), and also at (1, 0), (0, 1), (2, 2)"),
        new Case(
            "game f(n, q); -> (n-i, 2*i) for i in 1..q",
            Wins.THEORY,
            3000,
            "the least Zeckendorf term of n exceeds q"),
        new Case(
            "game f(n, q); -> (n-i, i) for i in 1..q",
            Wins.THEORY,
            3000,
            "the greatest power of 2 that divides n exceeds q"),
        new Case(
            "game m(n); -> (n-i) for i in 1..2; -> (n/3) if n > 0",
            Wins.THEORY,
            2000,
            "n ends in an odd number of base-3 zeros"),
        new Case(
            "game m(n); -> (n-i) for i in 1..2; -> (n/3) if n > 0",
            Nimbers.THEORY,
            8000,
            "the base-3 digits of n"),
        new Case(
            "game m(n); -> (n-i) for i in 1..9; -> (n/10) if n > 0",
            Wins.THEORY,
            20000,
            "n ends in an odd number of base-10 zeros"),
        new Case(
            "game t(n); -> (i) for i in 0..n/3 if n > 0",
            Nimbers.THEORY,
            2000,
            "the number of base-3 digits of n"),
        new Case(
            "game p(n); -> (n - 2**k) for k in 0..n", Wins.THEORY, 200, "an automaton of 3 states"),
        new Case(
            "game c(n); where n >= 1; -> (n/2 if popcount(n) == 1 else n - max(powers(2, n))) if n > 1",
            Wins.THEORY,
            500,
            "n - 1 has an even number of binary ones"),
        new Case(
            "game o(n); -> (j) + (k) for j in 0..n-1 for k in 0..j",
            Nimbers.THEORY,
            200,
            "the one G"),
        new Case("game h(n); -> (n-i) for i in 1..n/2", Wins.THEORY, 500, "n + 1 is a power of 2"),
        new Case(
            "game p(n); -> (n-p) for p in powers(2, n)",
            Nimbers.THEORY,
            500,
            "an automaton of 3 states"),
        new Case(
            "game l(n); -> (n-i) for i in 1..n; -> (i) + (n-i) for i in 1..n-1",
            Nimbers.THEORY,
            500,
            "the one G"),
        new Case(
            "game d(n); where n >= 1; -> (n-d) for d in divisors(n) if d < n",
            Nimbers.THEORY,
            500,
            "trailing binary zeros of n"),
        new Case(
            "game d(n); where n >= 1; -> (n-d) for d in divisors(n) if 1 < d < n",
            Wins.THEORY,
            500,
            "a power of 2 with an odd exponent"),
        new Case(
            "game e(a, b); where a >= 1 and b >= 1; -> (i, x-i) for x in [a, b] for i in 1..x-1",
            Nimbers.THEORY,
            4000,
            "trailing binary ones of (a - 1) | (b - 1)"));
  }

  private Attempt prove(Referee referee, Claim claim) {
    return new AutomataProver().prove(referee.subject, claim, Map.of(), budget.withMemory(1 << 23));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void itIsLearntNamedProvedAndPlayed(Case game) {
    Referee referee = game.referee();
    Claim claim = game.claim();
    Attempt attempt = prove(referee, claim);
    assertThat(claim.words().toString()).contains(game.words);
    assertThat(attempt).isInstanceOf(Attempt.Proved.class);
    referee.confirm(claim, attempt, game.last());
    assertThat(AutomatonPattern.read(referee.subject, claim.pattern().stored(), budget))
        .isEqualTo(claim.pattern());

    Prover prover = new AutomataProver();
    Random random = new Random(1);
    for (int bits : List.of(3, 5, 9, 64, 65, 100, 100, 3000)) {
      List<BigInteger> point =
          Stream.generate(() -> new BigInteger(bits, random).add(BigInteger.TWO).shiftLeft(1))
              .limit(referee.subject.stateSize())
              .toList();
      BigInteger value = referee.value(claim, List.of(referee.subject.position(point)));
      if (value.signum() > 0) {
        referee.confirmMove(prover, claim, point, value.shiftRight(1));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("cases")
  void aChangedAutomatonIsRefutedOrRight(Case game) {
    Referee referee = game.referee();
    String stored = game.claim().pattern().stored();
    Random random = new Random(2);
    int rejected = 0;
    for (int round = 0; round < ROUNDS; round++) {
      // Many changes make no difference, and no certificate of losses may hold a label past 1.
      AutomatonPattern pattern =
          Stream.generate(() -> changed(stored, random, stored.split(" ", -1).length - 2))
              .map(changed -> AutomatonPattern.read(referee.subject, changed, budget))
              .filter(it -> !it.stored().equals(stored))
              .filter(it -> game.theory != Wins.THEORY || it.automaton().largestLabel() <= 1)
              .findFirst()
              .orElseThrow();
      Claim claim = new Claim(game.theory, pattern);
      Attempt attempt = prove(referee, claim);
      referee.confirm(claim, attempt, game.last());
      rejected += attempt instanceof Attempt.Proved ? 0 : 1;
    }
    assertThat(rejected).isPositive();
  }

  @ParameterizedTest
  @MethodSource("cases")
  void underChangedRulesTheClaimIsRefutedOrRight(Case game) {
    String stored = game.claim().pattern().stored();
    Random random = new Random(3);
    int rejected = 0;
    for (int round = 0; round < ROUNDS; round++) {
      String heap = game.referee().subject.names().get(0);
      String ending =
          (round % 4 == 0 ? "; win if " : "; lose if ")
              + heap
              + " == "
              + random.nextInt(20)
              + "; ->";
      String rules =
          round % 2 == 0
              ? game.rules.replaceFirst("; ->", ending)
              : game.rules + " and " + heap + " != " + random.nextInt(20);
      Referee referee =
          Referee.of(
              rules.contains(" if ") || round % 2 == 0
                  ? rules
                  : rules.replace(" and " + heap + " !=", " if " + heap + " !="));
      Claim claim = new Claim(game.theory, AutomatonPattern.read(referee.subject, stored, budget));
      Attempt attempt = prove(referee, claim);
      referee.confirm(claim, attempt, game.last());
      rejected += attempt instanceof Attempt.Proved ? 0 : 1;
    }
    assertThat(rejected).isPositive();
  }

  /** The text with one of its numbers replaced. */
  private static String changed(String text, Random random, int bound) {
    List<MatchResult> numbers = Pattern.compile("\\b\\d+").matcher(text).results().toList();
    MatchResult number = numbers.get(random.nextInt(numbers.size()));
    return text.substring(0, number.start()) + random.nextInt(bound) + text.substring(number.end());
  }

  @Test
  void onRandomGamesEveryProofAndRefutationIsRight() {
    List<Attempt> attempts = new ArrayList<>();
    for (int seed = 0; seed < 5 * ROUNDS; seed++) {
      EnumSet<Feature> features = EnumSet.of(Feature.WHERE, Feature.ENDINGS, Feature.MISERE);
      if (seed % 3 == 0) {
        features.addAll(List.of(Feature.PARAMETER, Feature.SPLITS, Feature.NONLINEAR));
      }
      Referee referee = new Referee(new RandomGames(seed * 7919L, features).next(1 + seed % 2));
      IntegerTheory<?> theory =
          referee.subject.misere() || (seed % 4 < 2 && !referee.game.tree().splits())
              ? Wins.THEORY
              : Nimbers.THEORY;
      if (!referee.subject.misere() || !referee.game.tree().splits()) {
        Optional<Claim> claim =
            referee.guess(new AutomatonFinder(), theory, seed % 2 == 0 ? 200 : 900);
        if (claim.isPresent()) {
          attempts.add(prove(referee, claim.get()));
          referee.confirm(claim.get(), attempts.get(attempts.size() - 1), seed % 2 == 0 ? 300 : 34);
        }
      }
    }
    assertThat(attempts)
        .filteredOn(Attempt.Proved.class::isInstance)
        .hasSizeGreaterThan(5 * ROUNDS / 4);
  }

  @Test
  void everyWinningMoveIsFound() {
    Case wythoff = cases().findFirst().orElseThrow();
    List<BigInteger> point = Referee.point(1_000_000, 1_000_007);
    assertThat(
            wythoff
                .referee()
                .targets(new AutomataProver(), wythoff.claim(), point, BigInteger.ZERO))
        .containsExactlyInAnyOrder(
            List.of(Referee.point(618_038, 1_000_007)), List.of(Referee.point(11, 18)));
  }

  @Test
  void formulasAreProvedToo() {
    Referee nim =
        Referee.of(
            "game n(a, b, c); -> (x, b, c) for x in 0..a-1; -> (a, x, c) for x in 0..b-1; -> (a, b, x) for x in 0..c-1");
    assertThat(prove(nim, formula(nim, Nimbers.THEORY, "a xor b xor c")))
        .isInstanceOf(Attempt.Proved.class);
    assertThat(prove(nim, formula(nim, Wins.THEORY, "a + b == c")))
        .isInstanceOf(Attempt.Refuted.class);
    Referee primes = Referee.of("game p(n); -> (n-1); -> (n-p) for p in primes(n)");
    assertThat(prove(primes, formula(primes, Nimbers.THEORY, "n % 4")))
        .isInstanceOf(Attempt.Proved.class);
    Referee fives = Referee.of("game p(n); -> (n-p) for p in powers(5, n)");
    assertThat(prove(fives, formula(fives, Nimbers.THEORY, "n % 2")))
        .isInstanceOf(Attempt.Proved.class);
  }

  @Test
  void wythoffsUsualFormulaIsProvedAndAFarFlawInItIsFound() {
    Referee wythoff = Referee.of(WYTHOFF);
    String usual = "min(a, b) == (abs(a - b) + isqrt(5 * (a - b) * (a - b))) / 2";
    assertThat(prove(wythoff, formula(wythoff, Wins.THEORY, usual)))
        .isInstanceOf(Attempt.Proved.class);
    assertThat(prove(wythoff, formula(wythoff, Wins.THEORY, usual + " and a != 618038")))
        .isInstanceOf(Attempt.Refuted.class);
  }

  @Test
  void whereMovesSplitLossesAreProvedByCopyingMoves() {
    Referee kayles = Referee.of("game k(n); -> (i) + (n-j-i) for j in 1..2 for i in 0..n-j");
    Claim claim = formula(kayles, Wins.THEORY, "n == 0");
    Attempt attempt = prove(kayles, claim);
    assertThat(attempt).isInstanceOf(Attempt.Proved.class);
    kayles.confirm(claim, attempt, 60);
    BigInteger half = BigInteger.TEN.pow(30);
    assertThat(
            kayles.targets(
                new AutomataProver(),
                claim,
                List.of(half.shiftLeft(1).add(BigInteger.ONE)),
                BigInteger.ZERO))
        .contains(List.of(List.of(half), List.of(half)));
    // The claim is true here too, since heaps 1 and 3 have equal values, but the losses cannot show
    // it.
    Referee unequal = Referee.of("game u(n); -> (n-1) if n < 4; -> (1) + (3) if n >= 4");
    assertThat(prove(unequal, formula(unequal, Wins.THEORY, "n in [0, 2]")))
        .isInstanceOf(Attempt.Declined.class);
  }

  @Test
  void theLeastCounterexampleIsFoundHoweverFar() {
    Referee late = Referee.of("game l(n); -> (n-1); -> (n-2) if n < 10**25");
    Attempt attempt = prove(late, formula(late, Wins.THEORY, "n % 3 == 0"));
    assertThat(((Attempt.Refuted) attempt).point())
        .containsExactly(BigInteger.TEN.pow(25).add(BigInteger.ONE));
  }

  @Test
  void aConsistentClaimIsNotProvedWherePlayNeverEnds() {
    Referee endless = Referee.of("game e(n); -> (n-1); -> (n+1) if n > 10**15 and n % 2 == 0");
    assertThat(prove(endless, formula(endless, Wins.THEORY, "n % 2 == 0")))
        .isNotInstanceOf(Attempt.Proved.class);
  }

  @Test
  void aBrokenPatternIsProvedBelowItsFailuresAndMendedJustPastThem() {
    Referee holed = Referee.of(WYTHOFF.replaceFirst(";", "; win if a == 12 and b == 20;"));
    String stored = cases().findFirst().orElseThrow().claim().pattern().stored();
    Claim broken = new Claim(Wins.THEORY, AutomatonPattern.read(holed.subject, stored, budget));
    LocalProof proof = LocalProof.of(holed.subject, broken, budget).orElseThrow();
    assertThat(proof.reaching(Referee.point(1_000_000, 19), budget)).contains(broken);
    for (List<BigInteger> point : holed.box(25)) {
      assertThat(holed.isRight(proof.reaching(point, budget).orElseThrow(), point))
          .as("at %s", point)
          .isTrue();
    }
    Referee rising = Referee.of("game r(n); -> (n-1); -> (n+1) if n == 10**9");
    assertThat(LocalProof.of(rising.subject, formula(rising, Wins.THEORY, "n % 2 == 0"), budget))
        .isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "binary label",
        "ternary label 1:0,0",
        "binary label 1:0",
        "binary label 1:0,1",
        "binary label -1:0,0",
        "binary label 1:0,x",
        "binary label 1:0,99999999999",
        "fibonacci exponent 1:0,0,0,0",
        "binary value 1:0,0"
      })
  void aDamagedAutomatonIsRefused(String stored) {
    assertThatThrownBy(
            () -> AutomatonPattern.read(Referee.of("game g(n); -> (n-1)").subject, stored, budget))
        .isInstanceOf(BadInput.class);
  }

  @Test
  void aRelationThatIsNoFunctionCannotPassForOne() {
    Referee nim = Referee.of("game n(n); -> (m) for m in 0..n-1");
    for (String stored :
        List.of("binary value 1:0,0,0,0", "binary value 0:0,0,0,0", "binary exponent 1:0,0,0,0")) {
      Claim claim = new Claim(Nimbers.THEORY, AutomatonPattern.read(nim.subject, stored, budget));
      assertThat(claim.pattern().at(State.of(Referee.point(5)), budget)).isZero();
      assertThat(prove(nim, claim)).isInstanceOf(Attempt.Refuted.class);
    }
  }

  private static Claim formula(Referee referee, IntegerTheory<?> theory, String text) {
    return new Claim(theory, Expression.parse(referee.subject, theory, text));
  }
}
