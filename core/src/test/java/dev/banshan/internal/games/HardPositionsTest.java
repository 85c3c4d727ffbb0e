package dev.banshan.internal.games;

import static dev.banshan.internal.games.Boxes.list;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.answer.Solver;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Positions on which the usual write-ups go wrong, and positions far past any search. */
class HardPositionsTest {
  private static final BigInteger HUGE = BigInteger.TEN.pow(10_000);

  private final Budget budget = Budget.unlimited();

  private Analysis analyse(Position position) {
    return ((Solver) position.rules())
        .analyse(position, Goal.of(position.rules().convention()), budget)
        .orElseThrow();
  }

  private Analysis analyse(BuiltIn game, BigInteger... numbers) {
    return analyse(new Position(game.rules(), Stream.of(numbers).map(Value::of).toList()));
  }

  private Analysis analyse(BuiltIn game, Value list) {
    return analyse(new Position(game.rules(), List.of(list)));
  }

  @ParameterizedTest
  @CsvSource({
    "MOUNTAINS, 0, 3, WIN",
    "BASH, 4294967300, 4, LOSS",
    "WYTHOFF, 165580140, 267914295, LOSS",
    "WYTHOFF, 165580141, 267914296, WIN",
    "WYTHOFF, 72723460248141, 117669030460994, LOSS",
    "FIBONACCI, 13, 12, LOSS",
    "FIBONACCI, 13, 13, WIN",
    "FIBONACCI, 11, 2, LOSS",
    "FIBONACCI, 2144908973, 2144908972, WIN",
    "EUCLID, 7, 7, WIN",
    "EUCLID, 2000000000, 1500000000, LOSS",
    "CANDY, 1, 2, WIN"
  })
  void knownTraps(BuiltIn game, BigInteger first, BigInteger second, Outcome outcome) {
    assertThat(analyse(game, first, second).verdict().outcome()).isEqualTo(outcome);
  }

  @Test
  void anExplanationUsesThePositionsOwnNumbers() {
    assertThat(analyse(Position.of(BuiltIn.BASH.rules(), 10, 3)).explanation(budget))
        .hasToString("10 = 2×4 + 2. Take 2 and leave 8. Whatever they take, make it up to 4.");
  }

  @ParameterizedTest
  @EnumSource(names = {"MOUNTAINS", "BASH", "WYTHOFF", "FIBONACCI", "EUCLID", "CANDY"})
  void hugeWinningMovesLeaveLosses(BuiltIn game) {
    Random random = new Random(1);
    for (int round = 0; round < 10; round++) {
      BigInteger first = new BigInteger(3000, random).multiply(BigInteger.TEN);
      List<Move> moves =
          Lazy.take(analyse(game, first, new BigInteger(2990, random)).bestMoves(budget), 5);
      assertThat(moves)
          .isNotEmpty()
          .allMatch(move -> analyse(move.to().get(0)).verdict().outcome() == Outcome.LOSS);
    }
  }

  @Test
  void candyCountsMovesThatCannotBeListed() {
    assertThat(analyse(BuiltIn.CANDY, HUGE, TWO).moveCount(budget))
        .contains(HUGE.divide(BigInteger.valueOf(5)));
  }

  @Test
  void euclidCorrectsItsValueWhenAllQuotientsAreEqual() {
    BigInteger three = BigInteger.valueOf(3);
    BigInteger large = BigInteger.valueOf(7);
    BigInteger small = ZERO;
    for (int quotients = 1; quotients <= 300; quotients++) {
      BigInteger next = large.multiply(three).add(small);
      small = large;
      large = next;
      assertThat(analyse(BuiltIn.EUCLID, large, small).verdict().grundy())
          .isEqualTo(quotients % 2 == 1 ? 3 : 2);
    }
  }

  @Test
  void anOddRowCanBeLost() {
    assertThat(analyse(BuiltIn.ENDS, list(1, 5, 1)).verdict().score()).isEqualTo(-3);
  }

  @Test
  void theMarginOfLongRowsEqualsTheQuadraticTable() {
    Random random = new Random(2);
    for (int n = 1; n < 120; n++) {
      long[] row = random.longs(n, -20, 20).toArray();
      long[] margins = new long[n + 1];
      for (int size = 1; size <= n; size++) {
        for (int i = 0; i + size <= n; i++) {
          margins[i] = Math.max(row[i] - margins[i + 1], row[i + size - 1] - margins[i]);
        }
      }
      assertThat(analyse(BuiltIn.ENDS, list(row)).verdict().score()).isEqualTo(margins[0]);
    }
  }

  @Test
  void theLastSideOfAPolygonIsASide() {
    Value pentagon = Value.of(List.of(list(0, 1, 4), list(1, 2, 4), list(2, 3, 4)));
    assertThat(analyse(BuiltIn.TRIANGLES, pentagon).bestMoves(budget).next().to()).isEmpty();
  }

  @Test
  void exactlyTheTriangulationsAreAccepted() {
    List<Value> triangles = new ArrayList<>();
    for (int set = 0; set < 64; set++) {
      if (Integer.bitCount(set) == 3) {
        triangles.add(list(BitSet.valueOf(new long[] {set}).stream().asLongStream().toArray()));
      }
    }
    int accepted = 0;
    for (int i = 0; i < 20 * 20 * 20 * 20; i++) {
      List<Value> chosen =
          IntStream.of(i, i / 20, i / 400, i / 8000).mapToObj(j -> triangles.get(j % 20)).toList();
      accepted += Polygon.objection(chosen).isEmpty() ? 1 : 0;
    }
    assertThat(accepted).isEqualTo(Boxes.triangulations(0, 5).size() * 24);
    assertThat(Polygon.objection(List.of(list(0, 1, 1)))).isPresent();
    assertThat(Polygon.objection(List.of(list(0, 1, 3)))).isPresent();
    assertThat(Polygon.objection(List.of())).isPresent();
  }

  @Test
  void aHugeHeapAnswersToTheBudget() {
    budget.cancel();
    assertThatThrownBy(() -> analyse(BuiltIn.FIBONACCI, HUGE, HUGE))
        .isInstanceOf(OutOfBudget.class);
  }
}
