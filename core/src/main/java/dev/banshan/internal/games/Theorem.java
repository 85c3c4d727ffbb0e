package dev.banshan.internal.games;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.answer.Method;
import dev.banshan.internal.answer.Status;
import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Iterator;
import java.util.Optional;

/** What the analyses of the built-in games have in common. */
final class Theorem {
  private Theorem() {}

  static Verdict grundy(BigInteger value) {
    return Verdict.ofGrundy(value, Status.PROVED, Method.FORMULA);
  }

  /** A verdict with no Grundy value, except that in normal play a loss has the value 0. */
  static Verdict outcome(boolean wins, Goal goal) {
    return wins || goal == Goal.MISERE
        ? Verdict.of(Outcome.of(wins), Status.PROVED, Method.FORMULA)
        : grundy(BigInteger.ZERO);
  }

  /** The analysis of a game that is won by moving, if it says enough for the goal. */
  static Optional<Analysis> meeting(Goal goal, Analysis analysis) {
    return goal.isOutcome() || analysis.verdict().meets(goal)
        ? Optional.of(analysis)
        : Optional.empty();
  }

  /** Checks the budget before a step on n, if n is large enough for the step to be slow. */
  static void checkIfLarge(BigInteger n, Budget budget) {
    if (n.bitLength() > Long.SIZE) {
      budget.check();
    }
  }

  /** A position with no move left. */
  record Over(Goal goal) implements Analysis {
    @Override
    public Verdict verdict() {
      return outcome(goal == Goal.MISERE, goal);
    }

    @Override
    public Iterator<Move> bestMoves(Budget budget) {
      return Collections.emptyIterator();
    }

    @Override
    public Optional<BigInteger> moveCount(Budget budget) {
      return Optional.of(BigInteger.ZERO);
    }

    @Override
    public Text explanation(Budget budget) {
      return Text.of(
          goal == Goal.MISERE ? "games.theorem.noMoveLeft" : "games.theorem.noMoveLeftSo");
    }
  }
}
