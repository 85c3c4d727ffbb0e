package dev.banshan.internal.family.primes;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.State;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.lang.syntax.RuleError;
import dev.banshan.internal.proof.automata.AutomataProver;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.proof.induction.Prover;
import dev.banshan.internal.proof.translate.Untranslatable;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Proves a claim about a game of divisors that only the count of prime factors decides, by proving
 * it for the heap game on {@link FactorCounts those counts}.
 */
public final class SignatureProver implements Prover {
  private static final int MOST_COUNT_BITS = 16;

  @Override
  public String name() {
    return "prime factors";
  }

  @Override
  public boolean suits(Subject subject, Claim claim) {
    return subject.hasPoints()
        && subject.tree().signature().variables().size() == 1
        && claim.pattern().expression().filter(SignatureProver::factorises).isPresent();
  }

  private static boolean factorises(Expr expr) {
    return (expr instanceof Expr.Call call
            && List.of(Builtin.FACTORS, Builtin.IS_PRIME).contains(call.function()))
        || Exprs.children(expr).stream().anyMatch(SignatureProver::factorises);
  }

  @Override
  public Attempt prove(
      Subject subject, Claim claim, Map<String, List<String>> hints, Budget budget) {
    String heap = subject.names().get(0);
    RuleGame game;
    Expr body;
    try {
      game = RuleGame.parse(subject.tree().name(), Printer.print(FactorCounts.of(subject.tree())));
      body = new FactorCounts(heap).plain(claim.pattern().expression().orElseThrow());
    } catch (Untranslatable construct) {
      return new Attempt.Declined(
          Text.plain("the game or the claim depends on " + construct.getMessage()));
    }
    Subject counts = new Subject(game, game.tree(), Map.of(), subject.convention());
    Claim counted = new Claim(claim.theory(), Expression.of(counts, claim.theory(), body));
    Attempt attempt = new AutomataProver().prove(counts, counted, hints, budget);
    if (attempt instanceof Attempt.Proved proof) {
      List<Text> account = new ArrayList<>();
      account.add(
          Text.plain(
              "The rules and the claim see a number only through its count of prime factors, and a"
                  + " divisor can have any smaller count. So the game is one on a heap of factors, and"
                  + " below "
                  + heap
                  + " is their count."));
      account.addAll(proof.account());
      try {
        return atZero(subject, claim, budget)
            .orElse(new Attempt.Proved(name(), account, proof.hints()));
      } catch (RuleError undefined) {
        return new Attempt.Declined(Text.plain("at 0 the rules or the claim stop with an error"));
      }
    } else if (attempt instanceof Attempt.Refuted refuted
        && refuted.point().get(0).bitLength() <= MOST_COUNT_BITS) {
      BigInteger least = BigInteger.ONE.shiftLeft(refuted.point().get(0).intValue());
      return new Attempt.Refuted(List.of(least), refuted.reason());
    }
    return attempt instanceof Attempt.Declined
        ? attempt
        : new Attempt.Declined(Text.plain("the game on counts of factors has no proof"));
  }

  /**
   * 0 has no factorisation. No move leads to it, but it may be a position; empty if all is well.
   */
  private static Optional<Attempt> atZero(Subject subject, Claim claim, Budget budget) {
    List<BigInteger> zero = List.of(BigInteger.ZERO);
    Position position = subject.position(zero);
    if (subject.rules().objection(position, budget).isPresent()) {
      return Optional.empty();
    }
    Optional<Outcome> ending = subject.rules().ending(position, budget);
    if (ending.isEmpty() && subject.rules().moves(position, budget).hasNext()) {
      return Optional.of(
          new Attempt.Declined(Text.plain("there is a move from 0, which has no factorisation")));
    }
    boolean wins = ending.map(Outcome.WIN::equals).orElse(subject.misere());
    boolean right =
        claim.theory() == Nimbers.THEORY
            ? claim
                .pattern()
                .at(State.of(zero), budget)
                .equals(wins ? BigInteger.ONE : BigInteger.ZERO)
            : claim.loses(State.of(zero), budget) != wins;
    return right
        ? Optional.empty()
        : Optional.of(new Attempt.Refuted(zero, Text.plain("the game ends the other way")));
  }
}
