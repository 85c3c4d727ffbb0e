package dev.banshan.internal.proof.automata;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.automata.Numeration;
import dev.banshan.internal.automata.Solutions;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.NumberSet;
import dev.banshan.internal.logic.Operation;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.logic.Valuation;
import dev.banshan.internal.proof.Referee;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The translation to automata is exact on negative numbers too, and its bounds are bounds. */
class AutomataLogicTest {
  private static final Term.Var X = new Term.Var("x");
  private static final Term.Var Y = new Term.Var("y");

  private final Budget budget = Budget.unlimited();
  private final Random random = new Random(1);
  private final Term.Var first = Term.Var.fresh();
  private final Term.Var second = Term.Var.fresh();

  static List<Numeration> numerations() {
    return List.of(Numeration.BINARY, Numeration.FIBONACCI, Numeration.base(3), Numeration.base(6));
  }

  private Term term(int depth) {
    if (depth == 0) {
      return Logic.plus(random.nextBoolean() ? X : Y, random.nextInt(7) - 3);
    }
    Term divisor = Logic.number(random.nextInt(9) - 4);
    return switch (random.nextInt(6)) {
      case 0 -> Logic.apply(Operation.DIV, term(depth - 1), divisor);
      case 1 -> Logic.apply(Operation.MOD, term(depth - 1), divisor);
      case 2 -> Logic.apply(Operation.XOR, term(depth - 1), term(0));
      case 3 -> Logic.choice(atom(depth - 1), term(depth - 1), term(0));
      default -> Logic.minus(term(depth - 1), term(0));
    };
  }

  private Prop atom(int depth) {
    return switch (random.nextInt(5)) {
      case 0 ->
          Logic.member(
              term(depth), new NumberSet.Powers(BigInteger.valueOf(2L << random.nextInt(2))));
      case 1, 2 -> Logic.less(term(depth), term(0));
      default -> Logic.equal(term(depth), term(depth / 2));
    };
  }

  @Test
  void randomFormulasMeanTheSame() {
    for (int round = 0; round < Integer.getInteger("rounds", 8) * 10; round++) {
      Prop prop = round % 2 == 0 ? atom(2) : Logic.not(atom(2));
      AutomataLogic logic = new AutomataLogic(prop, List.of(X, Y), budget);
      Solutions solutions =
          new Solutions(logic.numeration(), logic.above(prop), List.of(X, Y), budget);
      assertThat(logic.isExact()).isTrue();
      for (int cell = 0; cell < 15 * 15; cell++) {
        List<BigInteger> at = Referee.point(cell / 15 - 7, cell % 15 - 7);
        assertThat(solutions.given(at, budget).hasNext())
            .as("%s at %s", prop, at)
            .isEqualTo(new Valuation(Map.of(X, at.get(0), Y, at.get(1)), budget).holds(prop));
      }
    }
  }

  @Test
  void decimalDigitsAndPowersOfOtherBasesAreExact() {
    Prop digit = Logic.equal(Logic.apply(Operation.IS_DIGIT, Y, X), Logic.number(1));
    for (Prop prop : List.of(digit, Logic.member(Logic.minus(X, Y), powers(9)))) {
      AutomataLogic logic = new AutomataLogic(prop, List.of(X), budget);
      Solutions solutions =
          new Solutions(logic.numeration(), logic.above(prop), List.of(X, Y), budget);
      for (int cell = 0; cell < 13 * 250; cell++) {
        List<BigInteger> at = Referee.point(cell / 13 - 2, cell % 13 - 1);
        assertThat(solutions.given(at, budget).hasNext())
            .as("%s at %s", prop, at)
            .isEqualTo(new Valuation(Map.of(X, at.get(0), Y, at.get(1)), budget).holds(prop));
      }
    }
  }

  @Test
  void theRootOfFiveSquaresIsExact() {
    Solutions roots =
        solutions(
            Numeration.FIBONACCI,
            new NumberFacts(Numeration.FIBONACCI, budget).isRootFiveTimes(first, second));
    for (int bits = 0; bits < 200; bits++) {
      BigInteger x = new BigInteger(bits % 2 == 0 ? bits : bits % 7, random);
      assertThat(roots.given(List.of(x), budget))
          .toIterable()
          .containsExactly(List.of(x.pow(2).multiply(BigInteger.valueOf(5)).sqrt()));
    }
  }

  @ParameterizedTest
  @MethodSource("numerations")
  void divisibilityLiesBetweenItsBounds(Numeration numeration) {
    NumberFacts facts = new NumberFacts(numeration, budget);
    Solutions may = solutions(numeration, facts.mayDivide(first, second));
    Solutions surely = solutions(numeration, facts.surelyDivides(first, second, Optional.empty()));
    Solutions odd = solutions(numeration, facts.ofOddPart(second, first));
    for (long n = -6; n < 130; n++) {
      for (long d = -6; d < 130; d++) {
        boolean divides = d == 0 ? n == 0 : n % d == 0;
        assertThat(holds(divides ? may : surely, d, n)).as("%d and %d", d, n).isEqualTo(divides);
      }
      assertThat(holds(odd, n <= 0 ? 0 : n >> Long.numberOfTrailingZeros(n), n)).isTrue();
    }
  }

  @ParameterizedTest
  @MethodSource("numerations")
  void eachFamilyLiesBetweenItsBounds(Numeration numeration) {
    NumberFacts facts = new NumberFacts(numeration, budget);
    List<NumberSet> families =
        List.of(
            new NumberSet.Primes(),
            new NumberSet.Fibonacci(),
            powers(2),
            powers(3),
            powers(4),
            powers(6),
            powers(9),
            powers(70));
    for (NumberSet family : families) {
      Optional<Prop> exact = facts.exactly(first, family);
      Solutions above =
          solutions(numeration, exact.orElseGet(() -> facts.member(first, family, true)));
      Solutions below =
          solutions(numeration, exact.orElseGet(() -> facts.member(first, family, false)));
      for (long n = -3; n < 1400; n++) {
        boolean member = family.contains(BigInteger.valueOf(n));
        assertThat(holds(member ? above : below, n, 0)).as("%d in %s", n, family).isEqualTo(member);
      }
    }
  }

  private static NumberSet powers(long base) {
    return new NumberSet.Powers(BigInteger.valueOf(base));
  }

  private Solutions solutions(Numeration numeration, Prop condition) {
    return new Solutions(numeration, condition, List.of(first, second), budget);
  }

  private boolean holds(Solutions solutions, long one, long other) {
    return solutions.given(Referee.point(one, other), budget).hasNext();
  }
}
