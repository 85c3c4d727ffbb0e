package dev.banshan.internal.engine;

import dev.banshan.internal.game.Analysis;
import dev.banshan.internal.game.Budget;
import dev.banshan.internal.game.Goal;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Solver;
import dev.banshan.internal.game.Text;
import dev.banshan.internal.game.Verdict;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A built-in game's theorem, with the general methods behind it for what it leaves open. */
final class TheoremFirst implements Solver {
  private static final Duration GLANCE = Duration.ofMillis(600);
  private static final int SMALL_BITS = 16;

  private final Solver theorem;
  private final Supplier<Strategy> maker;
  private @Nullable Strategy general;
  private long pastGlance = SMALL_BITS + 1;

  TheoremFirst(Solver theorem, Supplier<Strategy> maker) {
    this.theorem = theorem;
    this.maker = maker;
  }

  @Override
  public Optional<Analysis> analyse(Position position, Goal goal, Budget budget) {
    Optional<Analysis> known = theorem.analyse(position, goal, budget);
    if (known.isEmpty()) {
      return general().analyse(position, goal, budget);
    }
    if (goal != Goal.OUTCOME
        || known.get().verdict().grundy() != null
        || Strategy.bits(position) >= pastGlance) {
      return known;
    }
    Optional<Analysis> valued =
        general().search(position, Goal.GRUNDY, budget.share(0.5).atMost(GLANCE));
    if (valued.isEmpty()) {
      pastGlance = Strategy.bits(position);
      return known;
    }
    return Optional.of(new Valued(known.get(), valued.get()));
  }

  private Strategy general() {
    if (general == null) {
      general = maker.get();
    }
    return general;
  }

  /** The theorem's answer, with the Grundy value that a small search adds. */
  private record Valued(Analysis theorem, Analysis search) implements Analysis {
    @Override
    public Verdict verdict() {
      Verdict known = theorem.verdict();
      return new Verdict(
          known.outcome(), known.status(), known.method(), search.verdict().grundy(), null);
    }

    @Override
    public Iterator<Move> bestMoves(Budget budget) {
      return theorem.bestMoves(budget);
    }

    @Override
    public Optional<BigInteger> moveCount(Budget budget) {
      return theorem.moveCount(budget);
    }

    @Override
    public Iterator<Move> movesTo(BigInteger grundy, Budget budget) {
      return grundy.signum() == 0 ? bestMoves(budget) : search.movesTo(grundy, budget);
    }

    @Override
    public Text explanation(Budget budget) {
      return theorem.explanation(budget);
    }
  }
}
