package dev.banshan.internal.automata;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.banshan.internal.automata.RandomConditions.Table;
import dev.banshan.internal.automata.RandomConditions.Twin;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.logic.Valuation;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each operation on automata, beside plain arithmetic. */
class AutomataTest {
  private static final int ROUNDS = Integer.getInteger("rounds", 120);

  private final Budget budget = Budget.unlimited();
  private final Term.Var x = Term.Var.fresh();
  private final Term.Var y = Term.Var.fresh();

  static List<Numeration> numerations() {
    return List.of(Numeration.BINARY, Numeration.FIBONACCI, Numeration.base(3), Numeration.base(5));
  }

  private static List<BigInteger> numbers(long... values) {
    return LongStream.of(values).mapToObj(BigInteger::valueOf).toList();
  }

  @ParameterizedTest
  @MethodSource("numerations")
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
  @MethodSource("numerations")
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
  @MethodSource("numerations")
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
  @MethodSource("numerations")
  void equalSetsHaveEqualAutomata(Numeration numeration) {
    AutomatonBuilder builder = new AutomatonBuilder(numeration, budget);
    Prop triple = Logic.equal(Logic.times(3, y), x);
    assertThat(builder.automaton(Logic.exists(List.of(y), triple), List.of(x)))
        .isEqualTo(builder.automaton(new Multiple(3).of(x), List.of(x)));
  }

  @ParameterizedTest
  @MethodSource("numerations")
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
  @MethodSource("numerations")
  void solutionsComeLeastFirstEvenWhenLongerThanWhatIsGiven(Numeration numeration) {
    BigInteger far = BigInteger.TEN.pow(25);
    Term gap = Logic.minus(y, x);
    Prop condition = Logic.all(Logic.atMost(Logic.number(far), gap), new Multiple(4).of(gap));
    Solutions solutions = new Solutions(numeration, condition, List.of(x, y), budget);
    assertThat(Lazy.take(solutions.given(numbers(3), budget), 2))
        .containsExactly(
            List.of(far.add(BigInteger.valueOf(3))), List.of(far.add(BigInteger.valueOf(7))));
    BigInteger huge = BigInteger.TEN.pow(10_000);
    assertThat(solutions.least(List.of(huge), budget)).contains(List.of(huge.add(far)));
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 10})
  void exponentsAreComparedThroughTheirPowers(int radix) {
    Numeration base = Numeration.base(radix);
    Term.Var power = Term.Var.fresh();
    Term.Var zeros = Term.Var.fresh();
    Automaton lowest = ArithmeticAutomata.endDigit(base, true, budget);
    Prop counted = Logic.all(lowest.of(x, power), new Exponent(base).of(zeros, power));
    Prop twoFewer = Logic.equal(y, Logic.plus(zeros, -2));
    Prop sound = Logic.all(counted, twoFewer, Logic.notNegative(y));
    Solutions solutions = new Solutions(base, sound, List.of(x, y), budget);
    for (long n = 1; n < 300; n++) {
      String digits = Long.toString(n, radix);
      long wanted = digits.length() - digits.replaceAll("0+$", "").length() - 2L;
      Map<Term.Var, BigInteger> at =
          Map.of(
              x,
              BigInteger.valueOf(n),
              power,
              BigInteger.valueOf(n),
              zeros,
              BigInteger.valueOf(wanted + 2));
      assertThat(new Valuation(at, budget).holds(counted)).isEqualTo(digits.matches("10*"));
      assertThat(solutions.least(numbers(n), budget))
          .isEqualTo(wanted < 0 ? Optional.empty() : Optional.of(numbers(wanted)));
    }
    for (Prop other : List.of(twoFewer, Logic.less(zeros, x))) {
      assertThatThrownBy(
              () -> new Solutions(base, Logic.all(counted, other), List.of(x, y), budget))
          .isInstanceOf(Undecidable.class);
    }
  }

  @ParameterizedTest
  @MethodSource("numerations")
  void aSmallAutomatonIsLearntFromItsTable(Numeration numeration) {
    RandomConditions random = new RandomConditions(numeration, new Random(4));
    for (int round = 0; round < 20; round++) {
      Table table = random.table(1, 2 + round % 4, 3);
      Learner.Box box =
          new Learner.Box(
              new long[] {numeration.radix() == 2 ? 2999 : 99_999}, new boolean[1], table::read);
      assertThat(Learner.learn(numeration, box, 100, budget)).contains(table.automaton());
    }
  }

  @ParameterizedTest
  @MethodSource("numerations")
  void noiseIsNotLearnt(Numeration numeration) {
    int[] noise = new Random(5).ints(4096, 0, 2).toArray();
    Learner.Box box = new Learner.Box(new long[] {4095}, new boolean[1], at -> noise[(int) at[0]]);
    assertThat(Learner.learn(numeration, box, 4096 / 12, budget)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3, 10, 36})
  void digitsAreThoseOfTheNumeral(int radix) {
    Numeration base = Numeration.base(radix);
    Random random = new Random(6);
    for (int bits = 1; bits < 3000; bits += 1 + bits / 8) {
      BigInteger power = base.weight(bits);
      for (BigInteger n :
          List.of(
              new BigInteger(bits, random).add(BigInteger.ONE),
              power,
              power.subtract(BigInteger.ONE))) {
        int[] digits =
            new StringBuilder(n.toString(radix))
                .reverse()
                .chars()
                .map(c -> Character.digit(c, radix))
                .toArray();
        assertThat(base.digits(n, budget)).isEqualTo(digits);
        assertThat(base.value(digits)).isEqualTo(n);
      }
    }
    assertThat(Numeration.named(base.toString())).contains(base);
    assertThat(Numeration.rootOf(base.weight(3)))
        .contains(Numeration.base(radix == 36 ? 6 : radix));
  }

  @Test
  void buildingAnswersToTheBudget() {
    Prop large = new Multiple(9973).of(x);
    for (Budget small : List.of(budget.withMemory(1 << 16), Budget.ofSteps(1000))) {
      assertThatThrownBy(
              () -> new AutomatonBuilder(Numeration.FIBONACCI, small).automaton(large, List.of(x)))
          .isInstanceOf(OutOfBudget.class);
    }
  }
}
