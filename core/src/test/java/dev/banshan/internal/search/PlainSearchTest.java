package dev.banshan.internal.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.value.Turns;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainSearchTest {
  private static final Budget BUDGET = Budget.unlimited();
  private static final Ruleset GRAPH =
      RuleGame.parse("t", "game token(v; E[][])\n-> (w) for w in E[v]");

  private static Analysis analyse(String rules, Goal goal, long... values) {
    Position position = Position.of(RuleGame.parse("t", rules), values);
    return new PlainSearch().analyse(position, goal, BUDGET).orElseThrow();
  }

  private static List<List<Integer>> randomGraph(Random random) {
    int size = 2 + random.nextInt(7);
    return Stream.generate(() -> random.ints(random.nextInt(3), 0, size).boxed().toList())
        .limit(size)
        .toList();
  }

  private static Position token(int vertex, List<List<Integer>> edges) {
    List<Value> rows =
        edges.stream().map(row -> Value.of(row.stream().map(v -> Value.of(v)).toList())).toList();
    return new Position(GRAPH, List.of(Value.of(vertex), Value.of(rows)));
  }

  /** Two tokens on a graph, by repeating the definitions until nothing changes. */
  private static Outcome[][] fixedPoint(List<List<Integer>> edges, boolean misere) {
    int size = edges.size();
    Outcome[][] known = new Outcome[size][size];
    Arrays.stream(known).forEach(row -> Arrays.fill(row, Outcome.DRAW));
    for (int round = 0; round <= size * size; round++) {
      for (int a = 0; a < size; a++) {
        for (int b = 0; b < size; b++) {
          List<Outcome> options = new ArrayList<>();
          for (int to : edges.get(a)) {
            options.add(known[to][b]);
          }
          for (int to : edges.get(b)) {
            options.add(known[a][to]);
          }
          if (options.contains(Outcome.LOSS) || (misere && options.isEmpty())) {
            known[a][b] = Outcome.WIN;
          } else if (!options.contains(Outcome.DRAW)) {
            known[a][b] = Outcome.LOSS;
          }
        }
      }
    }
    return known;
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void sumsWithCyclesAgreeWithTheDefinitionAndTheWinnerMakesProgress(boolean misere) {
    Random random = new Random(7);
    Set<Outcome> seen = new HashSet<>();
    for (int trial = 0; trial < 300; trial++) {
      List<List<Integer>> edges = randomGraph(random);
      Outcome[][] truth = fixedPoint(edges, misere);
      PlainSearch search = new PlainSearch();
      for (int a = 0; a < edges.size(); a++) {
        int b = random.nextInt(edges.size());
        Question question = Question.of(List.of(token(a, edges), token(b, edges)), misere);
        Analysis analysis = search.whole(question, BUDGET);
        assertThat(analysis.verdict().outcome()).as("%s", question).isEqualTo(truth[a][b]);
        assertThat(analysis.explanation(BUDGET).toString()).endsWith(".");
        seen.add(truth[a][b]);
        if (truth[a][b] == Outcome.WIN) {
          assertWinsAgainstRandomPlay(search, question, random);
        }
      }
    }
    assertThat(seen).containsExactlyInAnyOrder(Outcome.WIN, Outcome.LOSS, Outcome.DRAW);
  }

  private static void assertWinsAgainstRandomPlay(
      PlainSearch search, Question start, Random random) {
    Question at = start;
    for (int turn = 0; turn < 200; turn++) {
      List<Move> moves = Lazy.take(Sums.moves(at, BUDGET), 100);
      if (moves.isEmpty()) {
        assertThat(turn % 2 == 0).as("%s", start).isEqualTo(at.convention() == Convention.MISERE);
        return;
      }
      at =
          at.after(
              turn % 2 == 0
                  ? search.whole(at, BUDGET).bestMoves(BUDGET).next()
                  : moves.get(random.nextInt(moves.size())));
    }
    throw new AssertionError("play from " + start + " never ends");
  }

  @Test
  void aCycleHasNoGrundyValue() {
    Position position = token(0, List.of(List.of(1), List.of(0, 2), List.of()));
    PlainSearch search = new PlainSearch();
    assertThat(search.analyse(position, Goal.GRUNDY, BUDGET)).isEmpty();
    Analysis analysis = search.analyse(position, Goal.OUTCOME, BUDGET).orElseThrow();
    assertThat(analysis.verdict().outcome()).isEqualTo(Outcome.LOSS);
    assertThat(analysis.verdict().value(Turns.THEORY)).contains(new Turns.Length(false, 2));
  }

  @Test
  void depthIsNoLimit() {
    assertThat(analyse("game c(n)\n-> (n-1)", Goal.GRUNDY, 100_001).verdict().grundy()).isOne();
  }

  @Test
  void anOutcomeStopsAtTheFirstWinningMove() {
    String rules = "game wide(n) misere\n-> (1) if n > 1\n-> (n-i) for i in 1..n";
    Analysis analysis = analyse(rules, Goal.MISERE, 1L << 60);
    assertThat(analysis.bestMoves(BUDGET).next().to().get(0).number(0)).isOne();
  }

  @Test
  void aLossIsExplainedByTheReplyToEachMove() {
    Analysis analysis = analyse("game t(n)\n-> (n-i) for i in 1..2", Goal.OUTCOME, 3);
    assertThat(analysis.explanation(BUDGET).toString())
        .contains("If you take 1, they take 2.", "If you take 2, they take 1.");
  }

  @Test
  void runningOutOfMemoryLeavesTheSearchUsable() {
    Ruleset chain = RuleGame.parse("t", "game c(n)\n-> (n-1)");
    PlainSearch search = new PlainSearch();
    Budget small = BUDGET.withMemory(1 << 20);
    assertThatThrownBy(() -> search.analyse(Position.of(chain, 1_000_000), Goal.GRUNDY, small))
        .isInstanceOf(OutOfBudget.class)
        .hasMessageContaining("memory");
    assertThat(
            search
                .analyse(Position.of(chain, 9), Goal.GRUNDY, small)
                .orElseThrow()
                .verdict()
                .grundy())
        .isOne();
  }
}
