package dev.banshan.internal.search;

import dev.banshan.internal.game.Analysis;
import dev.banshan.internal.game.Budget;
import dev.banshan.internal.game.Method;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Sample;
import dev.banshan.internal.game.Status;
import dev.banshan.internal.game.Text;
import dev.banshan.internal.game.Verdict;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a win or a loss in a few moves, ever deeper and wider. It needs no floor under the
 * positions, so it settles some where the numbers are huge or play can run away for ever. It gives
 * outcomes alone, and never a draw.
 */
public final class DeepeningSearch {
  private static final int FIRST_WIDTH = 8;
  private static final int MOST_DEPTH = 256;
  private static final int MOST_KEPT = 1 << 18;

  /** A win rests on a loss that was settled earlier, so following {@code move} ends the game. */
  private record Settled(boolean wins, @Nullable Move move) {}

  private final Map<Question, Settled> settled = new HashMap<>();

  /** Empty if the outcome is still open after looking at about {@code mostMoves} moves. */
  public Optional<Analysis> analyse(Question question, long mostMoves, Budget budget) {
    if (settled.size() > MOST_KEPT) {
      settled.clear();
    }
    long movesLeft = mostMoves;
    for (int depth = 1; depth <= MOST_DEPTH && movesLeft > 0; depth += 1 + depth / 2) {
      Pass pass = new Pass(FIRST_WIDTH * depth, movesLeft, budget);
      Settled found = pass.settle(question, depth);
      if (found != null) {
        return Optional.of(new Found(question, found));
      }
      movesLeft = pass.movesLeft;
    }
    return Optional.empty();
  }

  private final class Pass {
    private final Map<Question, Integer> openAtDepth = new HashMap<>();
    private final Footprint footprint = new Footprint();
    private final int width;
    private final Budget budget;
    private long movesLeft;

    Pass(int width, long movesLeft, Budget budget) {
      this.width = width;
      this.movesLeft = movesLeft;
      this.budget = budget;
    }

    @Nullable Settled settle(Question question, int depth) {
      Settled known = settled.get(question);
      if (known != null || movesLeft <= 0 || openAtDepth.getOrDefault(question, -1) >= depth) {
        return known;
      }
      footprint.add(Footprint.of(question.parts()), budget);
      openAtDepth.put(question, depth);
      Sample sample = Sums.sample(question, depth == 0 ? 0 : width, budget);
      movesLeft -= 1 + sample.moves().size();
      if (sample.complete() && sample.moves().isEmpty()) {
        return keep(question, new Settled(Recursions.winsAtEnd(question, budget), null));
      }
      boolean lost = sample.complete();
      for (Move move : sample.moves()) {
        budget.tick();
        Settled after = settle(question.after(move), depth - 1);
        if (after != null && !after.wins()) {
          return keep(question, new Settled(true, move));
        }
        lost &= after != null;
      }
      return lost ? keep(question, new Settled(false, null)) : null;
    }

    private Settled keep(Question question, Settled result) {
      settled.put(question, result);
      return result;
    }
  }

  private record Found(Question question, Settled settled) implements Analysis {
    @Override
    public Verdict verdict() {
      return Verdict.of(Outcome.of(settled.wins()), Status.PROVED, Method.SEARCH);
    }

    @Override
    public Iterator<Move> bestMoves(Budget budget) {
      return Stream.ofNullable(settled.move()).iterator();
    }

    @Override
    public Text explanation(Budget budget) {
      Move move = settled.move();
      if (move != null) {
        return Text.of(
            "The search finds a move that leaves a lost position, {}.", Sums.show(move.to()));
      }
      return Sums.moves(question, budget).hasNext()
          ? Text.of("Every move has a winning reply.")
          : new SearchedAnalysis(question, (sum, unused) -> verdict(), budget).explanation(budget);
    }
  }
}
