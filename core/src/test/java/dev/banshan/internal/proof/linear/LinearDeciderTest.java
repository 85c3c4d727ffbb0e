package dev.banshan.internal.proof.linear;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Operation;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.logic.Valuation;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The lemmas are true, and no formula that some numbers satisfy is refuted. */
class LinearDeciderTest {
  private static final List<Term.Var> VARIABLES = List.of(new Term.Var("x"), new Term.Var("y"));
  private static final int SIDE = 7;

  private final Budget budget = Budget.unlimited();
  private final Random random = new Random(1);

  private Term term(int depth, boolean linear) {
    if (depth == 0) {
      return random.nextInt(4) == 0
          ? Logic.number(random.nextInt(7) - 2)
          : VARIABLES.get(random.nextInt(2));
    }
    Term left = term(depth - 1, linear);
    Term right = term(random.nextInt(depth), linear);
    return switch (random.nextInt(linear ? 3 : 7)) {
      case 0 -> Logic.plus(left, BigInteger.valueOf(random.nextInt(7) - 3), right);
      case 1 -> Logic.choice(Logic.less(left, right), left, right);
      case 2 -> Logic.apply(Operation.DIV, left, Logic.number(random.nextInt(7) - 2));
      case 3 -> Logic.apply(Operation.TIMES, left, right);
      case 4 -> Logic.apply(Operation.DIV, left, right);
      case 5 -> Logic.apply(Operation.MOD, left, right);
      default -> Logic.apply(Operation.ROOT, left, Logic.number(0));
    };
  }

  private Prop prop(int depth, boolean linear) {
    if (depth == 0) {
      Term term = Logic.minus(term(2, linear), term(1, linear));
      return random.nextInt(3) == 0 ? Logic.zero(term) : Logic.notNegative(term);
    }
    Prop left = prop(depth - 1, linear);
    Prop right = prop(depth - 1, linear);
    return random.nextInt(3) == 0 ? Logic.not(Logic.all(left, right)) : Logic.all(left, right);
  }

  private Stream<Valuation> box() {
    return IntStream.rangeClosed(-SIDE, SIDE)
        .boxed()
        .flatMap(
            x ->
                IntStream.rangeClosed(-SIDE, SIDE)
                    .mapToObj(
                        y ->
                            new Valuation(
                                Map.of(
                                    VARIABLES.get(0),
                                    BigInteger.valueOf(x),
                                    VARIABLES.get(1),
                                    BigInteger.valueOf(y)),
                                budget)));
  }

  @Test
  void everyLemmaHoldsOnSmallNumbers() {
    for (int round = 0; round < 150; round++) {
      Prop formula = prop(2, false);
      Prop lemmas = OperationLemmas.of(formula, budget);
      assertThat(box().allMatch(at -> at.holds(lemmas))).as("%s", formula).isTrue();
    }
  }

  @Test
  void whatIsRefutedHasNoSolution() {
    int refuted = 0;
    for (int round = 0; round < 400; round++) {
      Prop formula = prop(2, round % 2 == 0);
      if (LinearDecider.refutes(formula, budget)) {
        refuted++;
        assertThat(box().noneMatch(at -> at.holds(formula))).as("%s", formula).isTrue();
      }
    }
    assertThat(refuted).isBetween(25, 350);
  }
}
