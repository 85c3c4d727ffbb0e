package dev.banshan.internal.search;

import static dev.banshan.internal.lang.Examples.at;
import static dev.banshan.internal.lang.Examples.game;
import static dev.banshan.internal.lang.Examples.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.answer.Solver;
import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.lang.Catalogue;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.work.Budget;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Kinds of position on which published solvers have gone wrong. */
class KnownPitfallsTest {
  private static RuleGame catalogue(String name) {
    return Catalogue.find(name).orElseThrow();
  }

  /** A search that calls a position drawn when it comes round again misses this loss. */
  @Test
  void aRepeatedPositionIsNotYetADraw() {
    String edges = "[[5, 6], [3, 4], [6], [1, 4, 5], [1, 3, 5], [0, 3, 4, 6], [0, 2, 5]]";
    RuleGame game = catalogue("cat_and_mouse");
    assertThat(verdict(at(game, "1, 2, 0, " + edges), Goal.OUTCOME).outcome())
        .isEqualTo(Outcome.LOSS);
    String ring = "[[2, 5], [3], [0, 4, 5], [1, 4, 5], [2, 3], [0, 2, 3]]";
    assertThat(verdict(at(game, "1, 2, 0, " + ring), Goal.OUTCOME).outcome())
        .isEqualTo(Outcome.DRAW);
  }

  @Test
  void aDrawByHalvingNothingNamesThePositionThatStandsStill() {
    Budget budget = Budget.unlimited();
    RuleGame halve = game("game halve(n)", "-> (n-1)", "-> (n/2)");
    assertThat(
            new PlainSearch()
                .analyse(at(halve, "1000"), Goal.OUTCOME, budget)
                .orElseThrow()
                .explanation(budget)
                .toString())
        .endsWith("a move from halve 0 to itself.");
  }

  /** Neither taking the larger end nor "the starter always wins" is right. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[1,5,1]|-3",
        "[3,7,2,3]|5",
        "[3,6,4,0,2]|1",
        "[0,0,1,0,0,2,2]|-1",
        "[5,10000,3,4,5]|-9991"
      })
  void takingFromTheEndsNeedsTheWholeSearch(String row, int margin) {
    RuleGame ends =
        game(
            "game ends(a[]) score",
            "-> (a[1:]) gain a[0] if len(a) > 0",
            "-> (a[:-1]) gain a[-1] if len(a) > 0");
    assertThat(verdict(at(ends, row), Goal.SCORE).score()).isEqualTo(margin);
  }

  @Test
  void aPlayerMustMoveEvenWhenEveryGainIsNegative() {
    Verdict verdict = verdict(at(catalogue("stone_row"), "[-1, -2, -3]"), Goal.SCORE);
    assertThat(verdict.outcome()).isEqualTo(Outcome.DRAW);
    assertThat(verdict(at(catalogue("stone_row"), "[-4]"), Goal.SCORE).score()).isEqualTo(-4);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"[1,1]|WIN", "[1,1,1]|LOSS", "[3,4,1]|WIN", "[2,2]|LOSS"})
  void misereNimIsNotNormalNimReversed(String heaps, Outcome outcome) {
    RuleGame nim =
        game("game nim(a[]) misere", "-> (put(a, i, v)) for i in 0..len(a)-1 for v in 0..a[i]-1");
    assertThat(verdict(at(nim, heaps), Goal.MISERE).outcome()).isEqualTo(outcome);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"4, [2,3]|2", "4, [1,3]|0", "7, [2,4,7]|3", "8, [7,2,4]|1"})
  void aSubtractionSetMayHaveGapsAndComeInAnyOrder(String values, int grundy) {
    assertThat(verdict(at(catalogue("s_nim"), values), Goal.GRUNDY).grundy()).isEqualTo(grundy);
  }

  @Test
  void oneSubtractionSetsValuesAreNotReusedForAnother() {
    RuleGame game = catalogue("s_nim");
    Solver search = new FastSearch(game);
    assertThat(
            Stream.of("4, [2, 3]", "4, [1, 3]")
                .map(values -> search.analyse(at(game, values), Goal.OUTCOME, Budget.unlimited()))
                .map(analysis -> analysis.orElseThrow().verdict().outcome()))
        .containsExactly(Outcome.WIN, Outcome.LOSS);
  }
}
