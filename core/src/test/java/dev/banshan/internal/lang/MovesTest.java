package dev.banshan.internal.lang;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.lang.compile.Scan;
import dev.banshan.internal.lang.compile.Words;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MovesTest {
  /** Walking one of these ranges in full would run out of it. */
  private final Budget budget = Budget.ofSteps(Budget.SECOND);

  private List<String> texts(Position position) {
    Iterator<Move> moves = position.rules().moves(position, budget);
    return Lazy.take(Lazy.map(moves, move -> move.text().toString()), 1000);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (n-i) for i in 1..k                                  | 5
          (n-2*i) for i in -k..k if i > 0                      | 2
          (n+i) for i in 1..k                                  | 4
          (n-i*i) for i in 1..k                                | 2
          (n-2**i) for i in 0..k                               | 3
          (n-i*n) for i in 1..k                                | 1
          (n-i-j) for i in 1..k for j in 1..k                  | 10
          (i) + (j) for i in 0..k for j in 0..k if i + j == n  | 6
          (n-p) for p in primes(k)                             | 3
          (0) for i in 1..k if i <= S[0]                       | 3
          (0) for i in 1..k if n == 6                          | 0
          (0) for i in 1..k if is_prime(n + 1)                 | 0
          """)
  void walksNoRangeThatTheRulesRuleOut(String rule, int moves) {
    RuleGame game = Examples.game("game g(n; k, S[])", "where n < 10", "-> " + rule);
    assertThat(texts(Examples.at(game, "5, 1000000000000, [3]"))).hasSize(moves);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          g(n)        | (n-2)                 | 7      | take 2
          g(n)        | (n+2)                 | 7      | add 2
          g(n)        | (n/2)                 | 7      | go to 3
          g(n)        | (2) + (n-2)           | 7      | split into 2 + 5
          g(n)        | (2) + (n-3)           | 7      | take 1 and leave 2 + 4
          g(n)        | {(i) for i in 1..3}   | 7      | go to 1 + 2 + 3
          g(n)        | ()                    | 7      | take all that is left
          g(n) score  | (n-2) gain 5          | 7      | take 2, gaining 5
          g(a, b)     | (a-1, b-1)            | 4, 6   | take 1 from a and 1 from b
          g(a, b)     | (a-2, b+1)            | 4, 6   | take 2 from a and add 1 to b
          g(a, b)     | (3, b-1)              | 4, 6   | go to 3 5
          g(a[])      | (a[1:])               | [1, 2] | remove a[0]
          g(a[])      | (put(a, 1, 7))        | [1, 2] | change a[1] from 2 to 7
          g(a[])      | ([3, 4] + a[1:])      | [1, 2] | replace a[0] by [3,4]
          g(a[])      | (a + [5])             | [1, 2] | go to [1,2,5]
          """)
  void saysWhatAMoveDoes(String head, String rule, String values, String text) {
    assertThat(texts(Examples.at(Examples.game("game " + head, "-> " + rule), values)))
        .containsExactly(text);
  }

  @Test
  void findsTheMoveToATargetAtAnySize() {
    RuleGame game =
        Examples.game(
            "game g(a, b)",
            "-> (a-k*b, b) for k in 1..a/b",
            "-> (i, b) + (a-1-i, 0) for i in 0..a");
    BigInteger huge = BigInteger.TEN.pow(100);
    Position from = Examples.at(game, huge + ", 7");
    assertThat(game.moveTo(from, List.of(Position.of(game, 11, 7)), budget)).isPresent();
    assertThat(game.moveTo(from, List.of(Position.of(game, 12, 7)), budget)).isEmpty();
    Position rest = Examples.at(game, huge.subtract(BigInteger.valueOf(4)) + ", 0");
    assertThat(game.moveTo(from, List.of(rest, Position.of(game, 3, 7)), budget)).isPresent();
  }

  @Test
  void aHelperDoesNotEvaluateAnUnusedArgument() {
    RuleGame game = Examples.game("game g(n)", "let first(x, y) = x", "-> (first(n-1, 1/0))");
    assertThat(texts(Position.of(game, 5))).containsExactly("take 1");
  }

  @ParameterizedTest
  @ValueSource(strings = {"(n-k) for k in 1..n", "(n-k) for k in 1..n if k % 7 != 3"})
  void compiledLoopsAreChargedForThePassesThatTheyMake(String rule) {
    RuleGame game = Examples.game("game g(n)", "-> " + rule);
    int n = 1_000_000;
    Words state = new Words();
    state.add(n);
    byte[] cells = new byte[n];
    Scan scan = new Scan();
    scan.cells = cells;
    scan.sides = new long[] {n};
    Mover mover = new Mover(game, List.of(), 0);
    assertThat(mover.compile()).isTrue();
    mover.visit(state, budget);
    // No cell is known yet, so each scan stops at its first move.
    for (int i = 0; i < 10_000; i++) {
      assertThat(mover.scan(scan)).isFalse();
    }
    long stopped = budget.used();
    assertThat(stopped).isLessThan(10_000);
    Arrays.fill(cells, (byte) 1);
    assertThat(mover.scan(scan)).isTrue();
    assertThat(budget.used() - stopped).isBetween(n / 100L, n / 10L);
  }

  @Test
  void oneMissingPartOfManyMeansNoMove() {
    RuleGame game =
        Examples.game(
            "game g(n)", "where n != 2", "-> {(i) for i in first..n-1} for first in 0..n");
    assertThat(texts(Position.of(game, 5)))
        .containsExactly("go to 3 + 4", "go to 4", "take all that is left");
  }
}
