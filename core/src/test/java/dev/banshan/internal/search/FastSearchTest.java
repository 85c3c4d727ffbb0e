package dev.banshan.internal.search;

import static dev.banshan.internal.lang.Examples.at;
import static dev.banshan.internal.lang.Examples.game;
import static dev.banshan.internal.lang.Examples.verdict;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.answer.Method;
import dev.banshan.internal.answer.Solver;
import dev.banshan.internal.answer.Status;
import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.lang.Catalogue;
import dev.banshan.internal.lang.Mover;
import dev.banshan.internal.lang.NaiveRules;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FastSearchTest {
  private static final Budget BUDGET = Budget.unlimited();

  private static Optional<Analysis> analyse(Position position, Goal goal, Budget budget) {
    return new FastSearch((RuleGame) position.rules()).analyse(position, goal, budget);
  }

  @Test
  void depthIsNoLimit() {
    RuleGame chain = game("game chain(n)", "-> (n-1)");
    Budget budget = BUDGET.withMemory(150 << 20);
    assertThat(
            analyse(Position.of(chain, 10_000_001), Goal.GRUNDY, budget)
                .orElseThrow()
                .verdict()
                .grundy())
        .isEqualTo(1);
  }

  @Test
  void statesThatClimbOrLieFarApartAreSolvedToo() {
    RuleGame up = game("game up(n; last)", "-> (n+i) for i in 1..3 if n+i <= last");
    assertThat(verdict(Position.of(up, 0, 100_002), Goal.GRUNDY).grundy()).isEqualTo(2);
    RuleGame far = game("game far(n)", "-> (n - i * 10**13) for i in 1..2");
    assertThat(verdict(Position.of(far, 100_000_000_000_000_000L), Goal.GRUNDY).grundy())
        .isEqualTo(10_000 % 3);
  }

  @Test
  void cellsWidenWithTheValues() {
    RuleGame game =
        game(
            "game subsets(n)",
            "-> (n-i) for i in 1..n",
            "-> (i) + (n-1-i) for i in 0..n-1",
            "-> {(i) for i in 0..n-1 if (s >> i) % 2 == 1} for s in 0..2**n-1");
    BoxTable table = BoxTable.of(game, List.of(), new long[] {16}, Goal.GRUNDY, BUDGET);
    assertThat(IntStream.rangeClosed(0, 16).filter(n -> table.at(n) != 1 << n)).isEmpty();
  }

  @Test
  void aTableFollowsPlayOutOfItsBox() {
    RuleGame game = game("game fibonacci(n, limit)", "-> (n-i, 2*i) for i in 1..limit");
    BoxTable table = BoxTable.of(game, List.of(), new long[] {150, 150}, Goal.OUTCOME, BUDGET);
    assertThat(IntStream.rangeClosed(1, 150).filter(n -> table.at(n, n - 1) == 0))
        .containsExactly(1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144);
  }

  @Test
  void listsWithNegativeAndLargeEntriesStayApart() {
    RuleGame game =
        game(
            "game g(a[], b[])",
            "-> (a[1:], b + [-a[0]]) if len(a) > 0",
            "-> (a[:-1], b) if len(a) > 0 and (sum(b) + a[-1]) % 3 > 0");
    Position position =
        at(
            game,
            "[1, -64, 64, 4611686018427387904, -1, 0, 127, 128, -4611686018427387904, 5, 7, 9], []");
    assertThat(new Mover(game, List.of(), 0).compile()).isTrue();
    assertThat(analyse(position, Goal.GRUNDY, BUDGET).orElseThrow().verdict().grundy())
        .isEqualTo(new NaiveRules(game).value(position));
  }

  @Test
  void givesTheOutcomeAloneWhereValuesCostTooMuch() {
    RuleGame game = game("game g(n)", "-> (0) if n > 0", "-> (n-1)");
    Analysis analysis =
        analyse(Position.of(game, 1L << 50), Goal.OUTCOME, BUDGET.withMemory(1 << 20))
            .orElseThrow();
    assertThat(analysis.verdict()).isEqualTo(Verdict.of(Outcome.WIN, Status.PROVED, Method.SEARCH));
    assertThat(analysis.bestMoves(BUDGET).next().to()).containsExactly(Position.of(game, 0));
  }

  @Test
  void scoresAgreeWithThePlainSearch() {
    Random random = new Random(3);
    RuleGame game =
        game(
            "game g(n; G[]) score",
            "-> (n-k) gain G[(n*k) % len(G)] for k in 1..3",
            "-> () gain -n if n % 50 == 7");
    for (int trial = 0; trial < 30; trial++) {
      int most = trial % 3 == 0 ? 9 : 40_000;
      Position position =
          at(game, "300, " + Arrays.toString(random.ints(7, -most, most).toArray()));
      assertThat(analyse(position, Goal.SCORE, BUDGET).orElseThrow().verdict())
          .isEqualTo(
              new PlainSearch().analyse(position, Goal.SCORE, BUDGET).orElseThrow().verdict());
    }
    assertThat(analyse(at(game, "5, [2000000000]"), Goal.SCORE, BUDGET)).isEmpty();
  }

  @Test
  void declinesWhatItCannotDo() {
    assertThat(analyse(Position.of(game("game g(n)", "-> ((n+1) % 5)"), 0), Goal.OUTCOME, BUDGET))
        .isEmpty();
    assertThat(analyse(Position.of(game("game g(n)", "-> (n*n)"), 2), Goal.GRUNDY, BUDGET))
        .isEmpty();
    assertThat(analyse(Position.of(Catalogue.octal("0.77"), 5), Goal.MISERE, BUDGET)).isEmpty();
  }

  @Test
  void keepsToTheBudgetInsideOnePositionAndIsUsableAfterwards() {
    RuleGame game = game("game g(n)", "-> (n-1) for i in 1..n**6 if i % n == 0");
    assertThat(new Mover(game, List.of(), 0).compile()).isTrue();
    Solver search = new FastSearch(game);
    assertThatThrownBy(
            () ->
                search.analyse(
                    Position.of(game, 900), Goal.GRUNDY, Budget.ofSteps(Budget.SECOND / 10)))
        .isInstanceOf(OutOfBudget.class);
    assertThat(
            search
                .analyse(Position.of(game, 7), Goal.GRUNDY, BUDGET)
                .orElseThrow()
                .verdict()
                .grundy())
        .isEqualTo(1);
  }

  @ParameterizedTest
  @EnumSource(names = {"GRUNDY", "OUTCOME", "MISERE"})
  void aSearchInShortTurnsGoesOnWhereItStopped(Goal goal) {
    RuleGame game = game("game g(n)", "-> (n - i*i) for i in 1..isqrt(n)");
    Position deep = Position.of(game, 20_000);
    Solver search = new FastSearch(game);
    Budget run = Budget.ofSteps(3 * Budget.SECOND);
    List<Verdict> found = new ArrayList<>();
    while (found.isEmpty()) {
      try {
        found.add(search.analyse(deep, goal, run.allow(10_000)).orElseThrow().verdict());
      } catch (OutOfBudget e) {
        assertThat(e.lack()).isEqualTo(OutOfBudget.Lack.STEPS);
      }
    }
    assertThat(found)
        .containsExactly(new FastSearch(game).analyse(deep, goal, BUDGET).orElseThrow().verdict());
  }
}
