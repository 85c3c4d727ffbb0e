package dev.banshan.internal.engine;

import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.answer.Solver;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.question.Games;
import dev.banshan.internal.search.FastSearch;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableSolverTest {
  private static final Budget BUDGET = Budget.unlimited();

  private static RuleGame game(String name) {
    return name.startsWith("game")
        ? RuleGame.parse("mine", name)
        : Games.ruleGame(Games.named(name)).orElseThrow();
  }

  private static Analysis analyse(Solver solver, Position position) {
    return solver.analyse(position, Goal.GRUNDY, BUDGET).orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "kayles",
        "grundy",
        "octal:0.137",
        "octal:4.12",
        "octal:0.6",
        "subtract:2,5,1001",
        "game g(n)\n  -> (i) + (n-2-i) for i in 0..n-2",
        "game g(n)\n  where n > 0\n  -> (n-i) for i in 1..3"
      })
  void findsTheValuesAndMovesThatSearchFinds(String name) {
    RuleGame game = game(name);
    Solver table = new TableSolver(game);
    Solver search = new FastSearch(game);
    for (long heap : new long[] {1, 2, 7, 30, 1001, 1002, 1003, 1100}) {
      Analysis ours = analyse(table, Position.of(game, heap));
      Analysis theirs = analyse(search, Position.of(game, heap));
      assertThat(ours.verdict().grundy()).isEqualTo(theirs.verdict().grundy());
      for (BigInteger value : List.of(ZERO, BigInteger.TWO, BigInteger.valueOf(5))) {
        assertThat(heapsLeft(ours.movesTo(value, BUDGET)))
            .isEqualTo(heapsLeft(theirs.movesTo(value, BUDGET)));
      }
    }
  }

  private static Set<List<BigInteger>> heapsLeft(Iterator<Move> moves) {
    Set<List<BigInteger>> left = new HashSet<>();
    moves.forEachRemaining(
        move ->
            left.add(
                move.to().stream()
                    .map(part -> part.number(0))
                    .filter(n -> n.signum() > 0)
                    .sorted()
                    .toList()));
    return left;
  }

  @ParameterizedTest
  @ValueSource(strings = {"kayles", "octal:0.4", "octal:0.156", "subtract:2,5,7"})
  void reachesEverySmallerValueAtAnySize(String name) {
    RuleGame game = game(name);
    Solver table = new TableSolver(game);
    for (BigInteger base :
        List.of(BigInteger.TEN.pow(100), BigInteger.TWO.pow(63), BigInteger.TWO.pow(60))) {
      for (int step = -3; step < 4; step++) {
        Analysis analysis =
            analyse(table, Position.of(game, 1).withState(base.add(BigInteger.valueOf(step))));
        for (int value = 0; value < analysis.verdict().grundy().intValue(); value++) {
          List<Move> moves = Lazy.take(analysis.movesTo(BigInteger.valueOf(value), BUDGET), 3);
          assertThat(moves).isNotEmpty();
          for (Move move : moves) {
            assertThat(
                    move.to().stream()
                        .map(part -> analyse(table, part).verdict().grundy())
                        .reduce(ZERO, BigInteger::xor))
                .isEqualTo(value);
          }
        }
        assertThat(analysis.movesTo(BigInteger.valueOf(999), BUDGET)).isExhausted();
      }
    }
  }

  @Test
  void declinesAtOnceWhatNoTableCanReach() {
    for (String name : List.of("grundy", "subtract:1,1000000000000000")) {
      Position huge = Position.of(game(name), Long.MAX_VALUE);
      assertThat(new TableSolver(game(name)).analyse(huge, Goal.OUTCOME, BUDGET)).isEmpty();
    }
    assertThat(
            new TableSolver(game("kayles"))
                .analyse(Position.of(game("kayles"), 4), Goal.MISERE, BUDGET))
        .isEmpty();
  }
}
