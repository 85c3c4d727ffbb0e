package dev.banshan.internal.engine;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.answer.Solver;
import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.games.Classic;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Lets a method that reads rule files answer for a built-in game, through its rule-file twin. */
record ViaTwin(Solver solver, Ruleset twin) implements Solver {
  @Override
  public Optional<Analysis> analyse(Position position, Goal goal, Budget budget) {

    return solver
        .analyse(new Position(twin, position.values()), goal, budget)
        .map(analysis -> new Back(analysis, position));
  }

  private record Back(Analysis analysis, Position from) implements Analysis {
    @Override
    public Verdict verdict() {
      return analysis.verdict();
    }

    @Override
    public Iterator<Move> bestMoves(Budget budget) {
      return Lazy.map(analysis.bestMoves(budget), this::back);
    }

    @Override
    public Optional<BigInteger> moveCount(Budget budget) {
      return analysis.moveCount(budget);
    }

    @Override
    public Iterator<Move> movesTo(BigInteger grundy, Budget budget) {
      return Lazy.map(analysis.movesTo(grundy, budget), this::back);
    }

    @Override
    public Text explanation(Budget budget) {
      return analysis.explanation(budget);
    }

    private Move back(Move move) {
      Ruleset rules = from.rules();
      List<Position> to = move.to().stream().map(p -> new Position(rules, p.values())).toList();
      Move same = new Move(move.text(), to, move.gain());
      return rules instanceof Classic game ? game.reworded(from, same) : same;
    }
  }
}
