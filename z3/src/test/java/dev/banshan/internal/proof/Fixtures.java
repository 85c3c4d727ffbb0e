package dev.banshan.internal.proof;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.guess.sample.Sampler;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.proof.induction.Induction;
import dev.banshan.internal.proof.smt.SmtDecider;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.z3.Z3Solver;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Games with their true claims. In the rules, " ; " stands for a line break. */
final class Fixtures {
  record Known(String rules, IntegerTheory<?> theory, String formula) {}

  static final String EUCLID =
      "g(a, b) ; lose if a == 0 or b == 0 ; -> (a-k*b, b) for k in 1..a/b ; -> (a, b-k*a) for k in 1..b/a";

  static final List<Known> KNOWN =
      List.of(
          losing("g(n; k) misere ; where k >= 1 ; -> (n-i) for i in 1..k", "n % (k + 1) == 1"),
          grundy("g(n; l, r) ; where 1 <= l <= r ; -> (n-i) for i in l..r", "n % (l + r) / l"),
          losing(EUCLID, "a == 0 or b == 0 or (a != b and a*a < a*b + b*b and b*b < a*b + a*a)"),
          losing(
              "g(a, b) ; where a >= 1 and b >= 1 ; -> () if a == 1 or b == 1 ; -> (i, x-i) for x in [a, b] for i in 1..x-1",
              "a % 5 in [2, 3] and b % 5 in [2, 3]"),
          grundy("g(n) ; -> (n-p) for p in powers(2, n)", "n % 3"),
          grundy(
              "g(n) ; win if n == 0 ; -> (n-1) ; -> (n-2) + (1) + (1) if n > 3",
              "[1, 0, 1, 0][n] if n < 4 else [0, 2, 1][n % 3]"),
          losing(
              "g(a, b, c) ; where c <= 2 ; -> (a-i, b, c) for i in 1..a ; -> (a, b-i, c) for i in 1..b ; -> (a, b, c-i) for i in 1..c",
              "(a xor b xor c) == 0"),
          losing(
              "g(a, b) misere ; -> (a-i, b-j) for i in 0..a for j in 0..b if i + j >= 1",
              "a + b == 1"),
          losing(
              "g(n; k) ; where k >= 1 ; -> (n-1) ; -> (n-k)",
              "n % (k + 1) % 2 == 0 and n % (k + 1) < k"),
          losing(
              "g(n; k) ; where k >= 2 ; -> (n-p) for p in powers(k, n)",
              "n % (k + 1) % 2 == 0 and n % (k + 1) < k"),
          losing("g(n) ; -> (n-i) for i in 1..n if gcd(n, i) == 1", "n % 2 == 0"),
          losing("g(n) ; -> (n-d) for d in digits(n) if d > 0", "n % 10 == 0"),
          losing(
              "g(n; k) ; where k >= 1 ; -> (i) + (n-j-i) for j in 1..k for i in 0..n-j",
              "n == 0 or (k == 1 and n % 2 == 0)"),
          grundy(
              "g(a, b; k) ; where k >= 1 ; -> (a-i, b) for i in 1..k ; -> (a, b-i) for i in 1..k",
              "(a % (k + 1)) xor (b % (k + 1))"));

  private Fixtures() {}

  private static Known losing(String rules, String formula) {
    return new Known(rules, Wins.THEORY, formula);
  }

  private static Known grundy(String rules, String formula) {
    return new Known(rules, Nimbers.THEORY, formula);
  }

  static Subject subject(String rules) {
    RuleGame game = RuleGame.parse("g.game", "game " + rules.replace(" ; ", "\n"));
    return new Subject(game, game.tree(), Map.of(), game.convention());
  }

  static Claim claim(Subject subject, IntegerTheory<?> theory, String formula) {
    return new Claim(theory, Expression.parse(subject, theory, formula));
  }

  static SmtDecider decider() {
    return new SmtDecider(new Z3Solver(), (name, script) -> {});
  }

  static Attempt prove(Subject subject, Claim claim, Map<String, List<String>> hints) {
    return new Induction(decider())
        .prove(subject, claim, hints, Budget.ofSteps(60 * Budget.SECOND));
  }

  /** Whether search agrees with the claim on a table of about so many points. */
  static boolean confirmed(Subject subject, Claim claim, int points) {
    Budget budget = Budget.unlimited();
    Sampler sampler = new Sampler(subject, budget);
    return sampler
        .take(claim.theory(), sampler.sides(points), budget)
        .filter(
            truth ->
                IntStream.range(0, truth.cells())
                    .allMatch(cell -> truth.fits(claim.pattern(), cell, budget)))
        .isPresent();
  }
}
