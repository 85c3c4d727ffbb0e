package dev.banshan.internal.search;

import dev.banshan.internal.game.Budget;
import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Grundy values, outcomes and margins, each straight from its definition. None allows cycles. */
final class Recursions {
  /** An outcome, and its turn in the search: a win rests on a loss that was settled earlier. */
  record Settled(boolean wins, int turn) {}

  final Footprint footprint = new Footprint();
  final Memo<Position, Integer> grundy = new Memo<>(footprint, Recursions::size, Mex::new);
  final Memo<Position, BigInteger> margin = new Memo<>(footprint, Recursions::size, Negamax::new);
  final Memo<Question, Settled> outcome =
      new Memo<>(footprint, sum -> Footprint.of(sum.parts()), FirstWin::new);

  private static long size(Position position) {
    return Footprint.of(List.of(position));
  }

  int grundy(List<Position> parts, Budget budget) {
    int value = 0;
    for (Position part : parts) {
      value ^= grundy.value(part, budget);
    }
    return value;
  }

  /** Goes through the moves, pausing at one whose target is not known yet. */
  private abstract static class OverMoves<N, V> implements Memo.Frame<N, V> {
    final Budget budget;
    boolean decided;
    private final Iterator<Move> moves;
    private @Nullable Move inHand;

    OverMoves(Iterator<Move> moves, Budget budget) {
      this.moves = moves;
      this.budget = budget;
    }

    /** Takes the move into account, or returns the node that has to be known first. */
    abstract @Nullable N weigh(Move move);

    @Override
    public @Nullable N resume() {
      while (!decided && (inHand != null || moves.hasNext())) {
        budget.tick();
        inHand = inHand == null ? moves.next() : inHand;
        N wanted = weigh(inHand);
        if (wanted != null) {
          return wanted;
        }
        inHand = null;
      }
      return null;
    }
  }

  private final class Mex extends OverMoves<Position, Integer> {
    private final BitSet seen = new BitSet();

    Mex(Position position, Budget budget) {
      super(Sums.moves(position, Convention.NORMAL, budget), budget);
    }

    @Override
    @Nullable Position weigh(Move move) {
      int value = 0;
      for (Position part : move.to()) {
        Integer known = grundy.known(part);
        if (known == null) {
          return part;
        }
        value ^= known;
      }
      seen.set(value);
      return null;
    }

    @Override
    public Integer value() {
      return seen.nextClearBit(0);
    }
  }

  private final class FirstWin extends OverMoves<Question, Settled> {
    private final Question question;
    private boolean moved;

    FirstWin(Question question, Budget budget) {
      super(Sums.moves(question, budget), budget);
      this.question = question;
    }

    @Override
    @Nullable Question weigh(Move move) {
      moved = true;
      if (question.convention() == Convention.NORMAL && move.to().size() > 1) {
        decided = grundy(move.to(), budget) == 0;
        return null;
      }
      Question target = Sums.canonical(question.after(move), budget);
      Settled known = outcome.known(target);
      if (known == null) {
        return target;
      }
      decided = !known.wins();
      return null;
    }

    @Override
    public Settled value() {
      return new Settled(moved ? decided : winsAtEnd(question, budget), outcome.size());
    }
  }

  /** Whether the mover wins a sum that has no moves. */
  static boolean winsAtEnd(Question question, Budget budget) {
    Optional<Outcome> ending = Sums.ending(question, budget);
    return ending.isPresent()
        ? ending.get() == Outcome.WIN
        : question.convention() == Convention.MISERE;
  }

  private final class Negamax extends OverMoves<Position, BigInteger> {
    private @Nullable BigInteger best;

    Negamax(Position position, Budget budget) {
      super(Sums.moves(Question.of(position), budget), budget);
    }

    @Override
    @Nullable Position weigh(Move move) {
      BigInteger theirs = move.to().isEmpty() ? BigInteger.ZERO : margin.known(move.to().get(0));
      if (theirs == null) {
        return move.to().get(0);
      }
      BigInteger mine = move.gain().subtract(theirs);
      best = best == null ? mine : best.max(mine);
      return null;
    }

    @Override
    public BigInteger value() {
      return best == null ? BigInteger.ZERO : best;
    }
  }
}
