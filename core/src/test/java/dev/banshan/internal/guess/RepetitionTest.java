package dev.banshan.internal.guess;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Periodic;
import dev.banshan.internal.claim.Repetition;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.State;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RepetitionTest {
  private static final Expr N = Exprs.variable("n");
  private static final Budget BUDGET = Budget.unlimited();
  private static final RuleGame GAME = RuleGame.parse("any.game", "game any(n)\n  -> (n-1)");
  private static final Subject SUBJECT =
      new Subject(GAME, GAME.tree(), Map.of(), Convention.NORMAL);

  private static int[] sequence(Random random, int values, int saltus) {
    int preperiod = random.nextInt(12);
    int period = 1 + random.nextInt(9);
    int[] sequence = new int[200];
    for (int n = 0; n < sequence.length; n++) {
      sequence[n] = n < preperiod + period ? random.nextInt(values) : sequence[n - period] + saltus;
    }
    return sequence;
  }

  private static boolean repeats(int[] sequence, int from, int period) {
    int saltus = sequence[from + period] - sequence[from];
    return IntStream.range(from, sequence.length - period)
        .allMatch(n -> sequence[n + period] == sequence[n] + saltus);
  }

  @Test
  void findsTheLeastPeriodAndPreperiodAndStatesThemExactly() {
    Random random = new Random(1);
    for (int trial = 0; trial < 150; trial++) {
      int[] sequence = sequence(random, 4, random.nextInt(2) * random.nextInt(7));
      int period = IntStream.range(1, 20).filter(p -> repeats(sequence, 50, p)).min().orElseThrow();
      int preperiod =
          IntStream.range(0, 50).filter(n -> repeats(sequence, n, period)).min().orElseThrow();
      Periodic found = Periodic.of(SUBJECT, Repetition.of(sequence, true).orElseThrow());
      assertThat(List.of(found.period(), found.preperiod()))
          .containsExactly((long) period, (long) preperiod);
      assertThat(Periodic.parse(SUBJECT, found.stored(), BUDGET)).isEqualTo(found);
      Expression formula = Expression.of(SUBJECT, Nimbers.THEORY, found.expression().orElseThrow());
      for (int n = 0; n < sequence.length; n++) {
        List<BigInteger> point = List.of(BigInteger.valueOf(n));
        assertThat(found.at(State.of(point), BUDGET))
            .isEqualTo(sequence[n])
            .isEqualTo(formula.at(State.of(point), BUDGET));
      }
    }
  }

  @Test
  void statesWhereTheOnesAre() {
    Random random = new Random(2);
    for (int trial = 0; trial < 150; trial++) {
      int[] sequence = sequence(random, 2, 0);
      Expression ones =
          Expression.of(SUBJECT, Wins.THEORY, Repetition.of(sequence, false).orElseThrow().ones(N));
      for (int n = 0; n < sequence.length; n++) {
        assertThat(ones.at(State.of(List.of(BigInteger.valueOf(n))), BUDGET))
            .isEqualTo(sequence[n]);
      }
    }
  }

  @Test
  void aFewEqualValuesAreNoPeriod() {
    assertThat(Repetition.of(new int[] {0, 0, 0}, true)).isEmpty();
    assertThat(Repetition.of(IntStream.range(0, 100).map(n -> n < 70 ? n % 3 : 5).toArray(), true))
        .isEmpty();
  }
}
