package dev.banshan.internal.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.family.beatty.BeattyPairs;
import dev.banshan.internal.family.beatty.BeattyProver;
import dev.banshan.internal.family.dynamic.DynamicNim;
import dev.banshan.internal.family.dynamic.DynamicNimProver;
import dev.banshan.internal.family.maximum.MaximumNim;
import dev.banshan.internal.family.maximum.MaximumNimProver;
import dev.banshan.internal.family.primes.PrimeSignature;
import dev.banshan.internal.family.primes.SignatureFinder;
import dev.banshan.internal.family.primes.SignatureProver;
import dev.banshan.internal.game.State;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.proof.induction.Prover;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each theorem is applied where its premises hold, and nowhere else. */
class TheoremProversTest {
  private static final int ROUNDS = Integer.getInteger("rounds", 8);
  private static final BigInteger FAR = BigInteger.TEN.pow(30);

  private final Budget budget = Budget.unlimited();
  private final Random random = new Random(1);

  private String formula(String variable, int depth) {
    if (depth == 0) {
      return List.of(variable, variable, variable, "k", "1", "2", "3").get(random.nextInt(7));
    }
    String inner = formula(variable, depth - 1);
    String other = formula(variable, random.nextInt(depth));
    return switch (random.nextInt(9)) {
      case 0 -> "(" + inner + " + " + other + ")";
      case 1 -> "(" + inner + " - " + other + ")";
      case 2 -> "(" + inner + " * " + other + ")";
      case 3 -> "isqrt(" + inner + ")";
      case 4 -> (random.nextBoolean() ? "min(" : "max(") + inner + ", " + other + ")";
      case 5 -> "(" + inner + " / " + other + ")";
      default ->
          "("
              + inner
              + List.of(" / 2", " / 3", " / k", " * 2", " + 1").get(random.nextInt(5))
              + ")";
    };
  }

  /** Proves the claim, and holds it and its moves to search. */
  private void confirm(Referee referee, Prover prover, Claim claim, int last) {
    Attempt attempt = prover.prove(referee.subject, claim, Map.of(), budget);
    assertThat(attempt).as(referee.game.source()).isInstanceOf(Attempt.Proved.class);
    referee.confirm(claim, attempt, last);
    for (List<BigInteger> point : referee.box(last)) {
      BigInteger value = referee.value(claim, List.of(referee.subject.position(point)));
      boolean over =
          referee.game.ending(referee.subject.position(point), budget).isPresent()
              || !referee.game.moves(referee.subject.position(point), budget).hasNext();
      if (value.signum() > 0 && !over) {
        referee.confirmMove(
            prover, claim, point, BigInteger.valueOf(random.nextInt(value.intValue())));
      }
    }
  }

  @Test
  void whateverIsTakenForMaximumNimIsMaximumNim() {
    int taken = 0;
    for (int round = 0; round < 25 * ROUNDS; round++) {
      String most = formula("n", 1 + round % 3);
      String move =
          List.of(
                  "(n-i) for i in 1.." + most,
                  "(m) for m in " + most + "..n-1",
                  "(n-i) for i in 1..n if k*i < " + most,
                  "(n-i) for i in 1..n if " + most + " >= i*i")
              .get(round % 4);
      String head =
          "game m(n; k)"
              + (round % 5 == 0 ? " misere" : "")
              + "; where k >= 1 and n >= "
              + round % 7 / 3;
      Referee referee = Referee.of(head + "; -> " + move);
      IntegerTheory<?> theory = referee.subject.misere() ? Wins.THEORY : Nimbers.THEORY;
      Optional<MaximumNim> pattern = MaximumNim.of(referee.subject, theory);
      if (pattern.isPresent()) {
        taken++;
        confirm(referee, new MaximumNimProver(), new Claim(theory, pattern.get()), 40);
      }
    }
    assertThat(taken).isBetween(5 * ROUNDS, 24 * ROUNDS);
  }

  @Test
  void maximumNimIsPlayedAtAnySizeAndNotUnderOtherRules() {
    Referee half = Referee.of("game m(n); -> (n-i) for i in 1..n/2");
    Claim claim = half.guess(MaximumNim.FINDER, Nimbers.THEORY, 50).orElseThrow();
    BigInteger heap = FAR.shiftLeft(4).add(BigInteger.valueOf(7));
    assertThat(claim.pattern().at(State.of(List.of(heap)), budget)).isEqualTo(FAR);
    half.confirmMove(new MaximumNimProver(), claim, List.of(heap), BigInteger.TEN);
    for (String other :
        List.of("1..n/3", "2..n/2", "1..n/2 if n != 10**9", "1..n/2; -> (0) if n == 10**9")) {
      Referee referee = Referee.of("game m(n); -> (n-i) for i in " + other);
      assertThat(new MaximumNimProver().prove(referee.subject, claim, Map.of(), budget))
          .isInstanceOf(Attempt.Declined.class);
    }
  }

  @Test
  void whateverIsTakenForDynamicNimIsDynamicNim() {
    int taken = 0;
    for (int round = 0; round < 8 * ROUNDS; round++) {
      String limit = round == 0 ? "k*i" : formula("i", 1 + round % 2);
      Referee referee =
          Referee.of(
              "game d(n, q; k); where k >= 1; -> (n-i, " + limit + ") for i in 1..min(n, q)");
      Optional<DynamicNim> pattern = DynamicNim.of(referee.subject, Wins.THEORY);
      if (pattern.isPresent()) {
        taken++;
        confirm(referee, new DynamicNimProver(), new Claim(Wins.THEORY, pattern.get()), 17);
      }
    }
    assertThat(taken).isBetween(ROUNDS / 2, 7 * ROUNDS);
  }

  @Test
  void dynamicNimShowsItsTerms() {
    Referee triple = Referee.of("game d(n, q); -> (n-i, 3*i) for i in 1..q");
    Claim claim = triple.guess(DynamicNim.FINDER, Wins.THEORY, 50).orElseThrow();
    assertThat(claim.words().toString()).contains("1, 2, 3, 4, 6, 8, 11, 15, 21, ...");
    triple.confirmMove(new DynamicNimProver(), claim, List.of(FAR, FAR), BigInteger.ZERO);
    Referee fibonacci = Referee.of("game d(n, q); -> (n-i, 2*i) for i in 1..q");
    assertThat(fibonacci.guess(DynamicNim.FINDER, Wins.THEORY, 50)).isEmpty();
    assertThat(new DynamicNimProver().prove(fibonacci.subject, claim, Map.of(), budget))
        .isInstanceOf(Attempt.Declined.class);
  }

  private static Referee gapped(String head, String both) {
    return Referee.of(
        "game w"
            + head
            + "; -> (a-i, b) for i in 1..a; -> (a, b-i) for i in 1..b; -> (a-i, b-j) for i in 1..a for j in "
            + both);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "(a, b)|1..b if abs(i-j) < 2|2",
        "(a, b)|max(0, i-4)..i+4|5",
        "(a, b; k)|1..b if -k <= i-j <= k|k + 1"
      })
  void wythoffWithAGapIsFoundAndProved(String head, String both, String gap) {
    Referee referee = gapped(head, both);
    Claim claim = referee.guess(BeattyPairs.FINDER, Wins.THEORY, 900).orElseThrow();
    assertThat(claim.pattern().stored()).isEqualTo(gap);
    confirm(referee, new BeattyProver(), claim, 14);
    Expression formula =
        Expression.of(referee.subject, Wins.THEORY, claim.pattern().expression().orElseThrow());
    assertThat(referee.box(14))
        .allMatch(point -> referee.isRight(new Claim(Wins.THEORY, formula), point));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1..b if abs(i-j) < 3",
        "i..i+1",
        "1..b if abs(i-j) < 2 and a != 10**12",
        "1..b if abs(i-j) < 2 or i == 10**12",
        "1..b if abs(i-j) < 2; -> () if a == 10**12"
      })
  void nearlyWythoffIsNotEnough(String both) {
    Referee referee = gapped("(a, b)", both);
    Claim claim = new Claim(Wins.THEORY, BeattyPairs.read(referee.subject, Wins.THEORY, "2"));
    assertThat(new BeattyProver().prove(referee.subject, claim, Map.of(), budget))
        .isInstanceOf(Attempt.Declined.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "game d(n) misere; where n >= 1; -> (d) for d in divisors(n) if 1 < d < n|LOSING|Ω(n) == 2|true",
        "game d(n); -> (n/p) for p in factors(n)|GRUNDY|Ω(n) % 2|true",
        "game d(n); where n > 0; -> (n/d) for d in 2..n if n % d == 0|GRUNDY|G(n) = Ω(n)|true",
        "game d(n); where n > 0; -> (n/p**e) for p in factors(n) for e in 1..len(factors(n)) if n % p**e == 0|GRUNDY|X(n)|false",
        "game d(n); where n > 0; -> (n-1) if n > 1; -> (n/d) for d in divisors(n) if d % 2 == 1 and d > 1|LOSING|ν(n)|false"
      })
  void primeSignaturesAreFound(
      String rules, IntegerTheory<?> theory, String words, boolean provable) {
    Referee referee = Referee.of(rules);
    Claim claim =
        referee
            .guess(new SignatureFinder(), theory, rules.contains("n-1") ? 9000 : 1100)
            .orElseThrow();
    assertThat(claim.words().toString()).contains(words);
    assertThat(PrimeSignature.read(referee.subject, theory, claim.pattern().stored()))
        .isEqualTo(claim.pattern());
    assertThat(new SignatureProver().prove(referee.subject, claim, Map.of(), budget))
        .isInstanceOf(provable ? Attempt.Proved.class : Attempt.Declined.class);
    Claim formula =
        new Claim(
            theory,
            Expression.of(referee.subject, theory, claim.pattern().expression().orElseThrow()));
    assertThat(referee.box(300))
        .allMatch(point -> referee.isRight(claim, point) && referee.isRight(formula, point));
  }

  @Test
  void whatIsProvedOnCountsOfFactorsHoldsForNumbers() {
    List<String> loops =
        List.of(
            "d in divisors(n)",
            "d in factors(n)",
            "d in 2..n-1 if n % d == 0",
            "d in 1..n/2 if n % d == 0");
    List<String> targets = List.of("(d)", "(n/d)", "(d) + (n/d)");
    List<String> tests =
        List.of(
            "d > 0",
            "d != 2",
            "d < 3",
            "is_prime(d)",
            "not is_prime(n/d)",
            "d < n/d",
            "len(factors(d)) <= 2",
            "d % 2 == 1",
            "2 <= n/d");
    List<String> values =
        List.of(
            "#",
            "# % 2",
            "# % 3",
            "max(# - 1, 0)",
            "max(# - 1, 0) % 2",
            "min(#, 2) / 2",
            "1 if is_prime(n) else 0");
    List<Attempt> attempts = new ArrayList<>();
    for (int round = 0; round < 5 * ROUNDS; round++) {
      Referee referee =
          Referee.of(
              "game d(n)"
                  + (round % 2 == 0 ? "; where n >= 1" : "")
                  + "; -> "
                  + any(targets)
                  + " for "
                  + any(loops)
                  + " if 1 < d < n and "
                  + any(tests));
      for (String value : values) {
        Claim claim =
            new Claim(
                Nimbers.THEORY,
                Expression.parse(
                    referee.subject, Nimbers.THEORY, value.replace("#", "len(factors(n))")));
        attempts.add(new SignatureProver().prove(referee.subject, claim, Map.of(), budget));
        referee.confirm(claim, attempts.get(attempts.size() - 1), 200);
      }
    }
    assertThat(attempts)
        .hasAtLeastOneElementOfType(Attempt.Proved.class)
        .hasAtLeastOneElementOfType(Attempt.Refuted.class);
  }

  private String any(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
