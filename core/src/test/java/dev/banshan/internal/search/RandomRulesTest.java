package dev.banshan.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.answer.Solver;
import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.lang.Mover;
import dev.banshan.internal.lang.NaiveRules;
import dev.banshan.internal.lang.RandomGames;
import dev.banshan.internal.lang.RandomGames.Feature;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Compiled code, the interpreter and naive recursion agree on random games. */
class RandomRulesTest {
  private static final int GAMES = Integer.getInteger("banshan.games", 150);
  private static final int[] LAST = {0, 24, 6, 3};
  private static final Budget BUDGET = Budget.unlimited();

  private static List<RuleGame> games(long seed, Set<Feature> features, int count) {
    RandomGames random = new RandomGames(seed, features);
    return IntStream.range(0, count).mapToObj(i -> random.next(1 + i % 3)).toList();
  }

  private static List<RuleGame> acyclic(long seed) {
    return games(seed, EnumSet.complementOf(EnumSet.of(Feature.CYCLES)), GAMES);
  }

  private static List<Position> box(RuleGame game) {
    return new NaiveRules(game).box(LAST[game.signature().state().size()], 2);
  }

  private static BoxTable table(RuleGame game, Goal goal) {
    List<Position> box = box(game);
    Position corner = box.get(box.size() - 1);
    return BoxTable.of(game, corner.parameters(), numbers(corner), goal, BUDGET);
  }

  private static long[] numbers(Position position) {
    return position.state().stream().mapToLong(value -> value.number().longValue()).toArray();
  }

  private static void compile(RuleGame game) {
    assertThat(new Mover(game, box(game).get(0).parameters(), 0).compile())
        .as(game.source())
        .isTrue();
  }

  @Test
  void plannedMovesAreTheNaiveMovesInOrder() {
    for (RuleGame game : games(1, EnumSet.allOf(Feature.class), GAMES)) {
      NaiveRules naive = new NaiveRules(game);
      for (Position position : box(game).stream().filter(naive::exists).toList()) {
        List<List<Position>> options = naive.options(position);
        assertThat(Lazy.take(Lazy.map(game.moves(position, BUDGET), Move::to), Integer.MAX_VALUE))
            .as("%s at %s", game.source(), position)
            .isEqualTo(options);
        if (!options.isEmpty()) {
          assertThat(game.moveTo(position, options.get(options.size() / 2), BUDGET)).isPresent();
        }
        assertThat(game.moveTo(position, List.of(position), BUDGET).isPresent())
            .isEqualTo(options.contains(List.of(position)));
      }
    }
  }

  @Test
  void printedRulesReadBackAsTheSameTree() {
    for (RuleGame game : games(2, EnumSet.allOf(Feature.class), GAMES)) {
      assertThat(RuleGame.parse("printed", Printer.print(game.tree())).tree())
          .isEqualTo(game.tree());
    }
  }

  @Test
  void tablesAgreeWithNaiveRecursionInterpretedAndCompiled() {
    for (RuleGame game : acyclic(3)) {
      NaiveRules naive = new NaiveRules(game);
      boolean misere = game.convention() == Convention.MISERE;
      Goal goal = misere ? Goal.MISERE : Goal.GRUNDY;
      BoxTable interpreted = table(game, goal);
      compile(game);
      BoxTable compiled = table(game, goal);
      BoxTable outcomes = table(game, Goal.of(game.convention()));
      for (Position position : box(game)) {
        int value = naive.exists(position) ? naive.value(position) : BoxTable.ABSENT;
        long[] at = numbers(position);
        assertThat(List.of(interpreted.at(at), compiled.at(at), outcomes.at(at)))
            .as("%s at %s", game.source(), position)
            .isEqualTo(List.of(value, value, Math.min(value, 1)));
      }
    }
  }

  @Test
  void compiledSearchFromTheTopAgreesWithNaiveRecursion() {
    for (RuleGame game : acyclic(4)) {
      compile(game);
      NaiveRules naive = new NaiveRules(game);
      Goal goal = Goal.of(game.convention()).fullest();
      Solver search = new FastSearch(game);
      List<Position> positions = new ArrayList<>(box(game).stream().filter(naive::exists).toList());
      Collections.reverse(positions);
      for (Position position : positions) {
        Verdict verdict = search.analyse(position, goal, BUDGET).orElseThrow().verdict();
        int value = naive.value(position);
        assertThat(verdict.outcome())
            .as("%s at %s", game.source(), position)
            .isEqualTo(Outcome.of(value > 0));
        assertThat(verdict.grundy())
            .isEqualTo(goal == Goal.MISERE ? null : BigInteger.valueOf(value));
      }
    }
  }

  @Test
  void outcomesWithCyclesAgreeWithBackwardAnalysis() {
    int draws = 0;
    for (RuleGame game :
        games(5, EnumSet.of(Feature.CYCLES, Feature.MISERE, Feature.ENDINGS), GAMES / 2)) {
      compile(game);
      BoxTable table = table(game, Goal.of(game.convention()));
      PlainSearch plain = new PlainSearch();
      for (Position position : box(game)) {
        Outcome outcome = plain.whole(Question.of(position), BUDGET).verdict().outcome();
        draws += outcome == Outcome.DRAW ? 1 : 0;
        assertThat(table.at(numbers(position)))
            .as("%s at %s", game.source(), position)
            .isEqualTo(outcome == Outcome.DRAW ? BoxTable.DRAW : outcome == Outcome.WIN ? 1 : 0);
      }
    }
    assertThat(draws).isPositive();
  }
}
