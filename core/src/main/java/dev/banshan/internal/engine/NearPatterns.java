package dev.banshan.internal.engine;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.Finding;
import dev.banshan.internal.discovery.Provers;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.proof.automata.LocalProof;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Answers from a pattern that breaks far away, at the positions that play cannot take that far. */
final class NearPatterns {

  private final RuleGame game;
  private final Subject subject;
  private final Claim broken;
  private final Provers provers;
  private boolean prepared;
  private @Nullable LocalProof proof;

  NearPatterns(RuleGame game, Subject subject, Claim broken, Provers provers) {
    this.game = game;
    this.subject = subject;
    this.broken = broken;
    this.provers = provers;
  }

  Optional<Analysis> analyse(Position position, Budget budget) {
    try {
      if (!prepared) {
        proof = LocalProof.of(subject, broken, budget).orElse(null);
        prepared = true;
      }
      return Optional.ofNullable(proof)
          .flatMap(local -> local.reaching(subject.point(position), budget))
          .map(claim -> near(position, claim, budget));
    } catch (OutOfBudget late) {
      return Optional.empty();
    }
  }

  private Analysis near(Position position, Claim claim, Budget budget) {
    Finding finding =
        new Finding(subject, claim, new Attempt.Proved("", List.of(), Map.of()), List.of());
    return new Near(
        new PatternAnalysis(position, finding, new PatternMoves(game, finding, provers), budget),
        claim);
  }

  /** What the claim says, explained as a proof for this position rather than for all. */
  private record Near(Analysis claimed, Claim claim) implements Analysis {
    @Override
    public Verdict verdict() {
      return claimed.verdict();
    }

    @Override
    public Iterator<Move> bestMoves(Budget budget) {
      return claimed.bestMoves(budget);
    }

    @Override
    public Optional<BigInteger> moveCount(Budget budget) {
      return claimed.moveCount(budget);
    }

    @Override
    public Text explanation(Budget budget) {

      return Text.of("engine.nearPatterns.noPatternProved", claim.brief())
          .then(
              verdict().outcome() == Outcome.LOSS
                  ? "engine.patternAnalysis.positionOneLosses"
                  : "engine.patternAnalysis.positionNotOne");
    }
  }
}
