package dev.banshan.internal.automata;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.banshan.internal.automata.RandomConditions.Table;
import dev.banshan.internal.automata.RandomConditions.Twin;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each operation on automata, beside plain arithmetic. */
class AutomataTest {
  private static final int ROUNDS = Integer.getInteger("rounds", 120);

  private final Budget budget = Budget.unlimited();
  private final Unknown x = new Unknown();
  private final Unknown y = new Unknown();

  private static List<BigInteger> numbers(long... values) {
    return LongStream.of(values).mapToObj(BigInteger::valueOf).toList();
  }

  @ParameterizedTest
  @EnumSource
  void aTableKeepsItsLabelsWhateverItDoesWithLeadingZeros(Numeration numeration) {
    RandomConditions random = new RandomConditions(numeration, new Random(1));
    for (int round = 0; round < 40; round++) {
      Table table = random.table(2, 1 + round % 7, 3);
      Automaton automaton = table.automaton();
      assertThat(automaton.next(0, 0)).isZero();
      for (int cell = 0; cell < 400; cell++) {
        assertThat(automaton.read(numbers(cell / 20, cell % 20), budget))
            .isEqualTo(table.read(cell / 20, cell % 20));
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void randomConditionsAgreeWithLoops(Numeration numeration) {
    int decided = 0;
    for (int seed = 0; seed < ROUNDS; seed++) {
      Twin twin =
          new RandomConditions(numeration, new Random(seed * 7919L)).condition(List.of(x, y), 3);
      Budget small = budget.withMemory(1 << 20);
      Solutions solutions = new Solutions(numeration, twin.condition(), List.of(x, y), small);
      try {
        for (long a = -2; a < 9; a++) {
          for (long b = -2; b < 9; b++) {
            assertThat(solutions.given(numbers(a, b), small).hasNext())
                .as("seed %d at %d, %d", seed, a, b)
                .isEqualTo(twin.test().test(Map.of(x, a, y, b)));
          }
        }
        decided++;
      } catch (OutOfBudget tooLarge) {
        assertThat(tooLarge).hasMessageContaining("memory");
      }
    }
    assertThat(decided).isGreaterThan(ROUNDS * 3 / 4);
  }

  @ParameterizedTest
  @EnumSource
  void comparisonsAreRightAroundHugeBounds(Numeration numeration) {
    Random random = new Random(2);
    for (int round = 0; round < 30; round++) {
      List<BigInteger> weights = numbers(1 + random.nextInt(3), -1 - random.nextInt(3));
      BigInteger bound =
          new BigInteger(3 * round, random).multiply(BigInteger.valueOf(round % 2 * 2 - 1));
      boolean exact = round % 3 == 0;
      Automaton automaton = ArithmeticAutomata.linear(numeration, weights, bound, exact, budget);
      for (int trial = 0; trial < 60; trial++) {
        BigInteger b = new BigInteger(random.nextInt(100), random);
        BigInteger a =
            bound
                .subtract(b.multiply(weights.get(1)))
                .divide(weights.get(0))
                .add(BigInteger.valueOf(trial % 3 - 1))
                .abs();
        int order = a.multiply(weights.get(0)).add(b.multiply(weights.get(1))).compareTo(bound);
        assertThat(automaton.read(List.of(a, b), budget) == 1)
            .isEqualTo(exact ? order == 0 : order <= 0);
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void equalSetsHaveEqualAutomata(Numeration numeration) {
    AutomatonBuilder builder = new AutomatonBuilder(numeration, budget);
    Condition triple = Conditions.equal(Linear.of(y).times(3), Linear.of(x));
    assertThat(builder.automaton(Conditions.exists(List.of(y), triple), List.of(x)))
        .isEqualTo(
            builder.automaton(
                Conditions.multiple(Linear.of(x), BigInteger.valueOf(3)), List.of(x)));
  }

  @ParameterizedTest
  @EnumSource
  void droppingCoveredStatesKeepsTheLanguage(Numeration numeration) {
    RandomConditions random = new RandomConditions(numeration, new Random(3));
    Automaton below =
        ArithmeticAutomata.linear(numeration, numbers(-1, 1), BigInteger.TWO, false, budget);
    int[] both = {0, 1};
    for (int round = 0; round < 60; round++) {
      Automaton source =
          Operations.intersect(
              random.table(2, 2 + round % 4, 2).automaton(), both, below, both, 2, budget);
      assertThat(Projection.without(source, round % 2, 0, budget))
          .isEqualTo(Projection.without(source, round % 2, Integer.MAX_VALUE, budget));
    }
  }

  @ParameterizedTest
  @EnumSource
  void solutionsComeLeastFirstEvenWhenLongerThanWhatIsGiven(Numeration numeration) {
    BigInteger far = BigInteger.TEN.pow(25);
    Linear gap = Linear.of(y).minus(Linear.of(x));
    Condition condition =
        Conditions.all(
            Conditions.atMost(Linear.of(far), gap),
            Conditions.multiple(gap, BigInteger.valueOf(4)));
    Solutions solutions = new Solutions(numeration, condition, List.of(x, y), budget);
    assertThat(Lazy.take(solutions.given(numbers(3), budget), 2))
        .containsExactly(
            List.of(far.add(BigInteger.valueOf(3))), List.of(far.add(BigInteger.valueOf(7))));
    BigInteger huge = BigInteger.TEN.pow(10_000);
    assertThat(solutions.least(List.of(huge), budget)).contains(List.of(huge.add(far)));
  }

  @Test
  void exponentsAreComparedThroughTheirPowers() {
    Unknown power = new Unknown();
    Unknown zeros = new Unknown();
    Automaton lowest = ArithmeticAutomata.endDigit(Numeration.BINARY, true, budget);
    Condition counted =
        Conditions.all(
            Conditions.accepts(lowest, List.of(Linear.of(x), Linear.of(power))),
            new Condition.Exponent(zeros, power));
    Condition twoFewer = Conditions.equal(Linear.of(y), Linear.of(zeros).plus(-2));
    Condition sound = Conditions.all(counted, twoFewer, Conditions.natural(Linear.of(y)));
    Solutions solutions = new Solutions(Numeration.BINARY, sound, List.of(x, y), budget);
    for (long n = 1; n < 300; n++) {
      long wanted = Long.numberOfTrailingZeros(n) - 2L;
      assertThat(solutions.least(numbers(n), budget))
          .isEqualTo(wanted < 0 ? Optional.empty() : Optional.of(numbers(wanted)));
    }
    for (Condition other : List.of(twoFewer, Conditions.less(Linear.of(zeros), Linear.of(x)))) {
      assertThatThrownBy(
              () ->
                  new Solutions(
                      Numeration.BINARY, Conditions.all(counted, other), List.of(x, y), budget))
          .isInstanceOf(Undecidable.class);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aSmallAutomatonIsLearntFromItsTable(Numeration numeration) {
    RandomConditions random = new RandomConditions(numeration, new Random(4));
    for (int round = 0; round < 20; round++) {
      Table table = random.table(1, 2 + round % 4, 3);
      Learner.Box box = new Learner.Box(new long[] {2999}, new boolean[1], table::read);
      assertThat(Learner.learn(numeration, box, 100, budget)).contains(table.automaton());
    }
  }

  @ParameterizedTest
  @EnumSource
  void noiseIsNotLearnt(Numeration numeration) {
    int[] noise = new Random(5).ints(4096, 0, 2).toArray();
    Learner.Box box = new Learner.Box(new long[] {4095}, new boolean[1], at -> noise[(int) at[0]]);
    assertThat(Learner.learn(numeration, box, 4096 / 12, budget)).isEmpty();
  }

  @Test
  void buildingAnswersToTheBudget() {
    Condition large = Conditions.multiple(Linear.of(x), BigInteger.valueOf(9973));
    for (Budget small : List.of(budget.withMemory(1 << 16), Budget.of(Duration.ZERO))) {
      assertThatThrownBy(
              () -> new AutomatonBuilder(Numeration.FIBONACCI, small).automaton(large, List.of(x)))
          .isInstanceOf(OutOfBudget.class);
    }
  }
}
