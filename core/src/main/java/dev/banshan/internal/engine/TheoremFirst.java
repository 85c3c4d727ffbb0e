package dev.banshan.internal.engine;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.answer.Solver;
import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A built-in game's theorem, with the general methods behind it for what it leaves open. */
final class TheoremFirst implements Solver {
  private static final long GRUNDY_STEPS = Budget.SECOND / 2;
  private static final int SMALL_BITS = 16;

  private final Solver theorem;
  private final Supplier<Strategy> maker;
  private @Nullable Strategy general;
  private long pastSearchBits = SMALL_BITS + 1;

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
        || Strategy.bits(position) >= pastSearchBits) {
      return known;
    }
    Optional<Analysis> valued = grundy(position, budget);
    if (valued.isEmpty()) {
      pastSearchBits = Strategy.bits(position);
      return known;
    }
    return Optional.of(new Valued(known.get(), valued.get()));
  }

  private Optional<Analysis> grundy(Position position, Budget budget) {
    try {
      return general().search().analyse(position, Goal.GRUNDY, budget.allow(GRUNDY_STEPS));
    } catch (OutOfBudget e) {
      return Optional.empty();
    }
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
      return theorem.verdict().with(search.verdict().values());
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
