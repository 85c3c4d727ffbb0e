package dev.banshan.internal.proof.smt;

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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FunctionLemmasTest {
  private static final Term.Var X = new Term.Var("x");
  private static final Term.Var Y = new Term.Var("y");

  @ParameterizedTest
  @EnumSource(names = {"GCD", "IS_POWER", "IS_DIGIT"})
  void everyLemmaIsTrue(Operation operation) {
    Prop remainders =
        Logic.any(
            Stream.of(Logic.number(2), Logic.number(6), Logic.number(9), Y, Logic.plus(Y, 1))
                .map(divisor -> Logic.zero(Logic.apply(Operation.MOD, X, divisor)))
                .toList());
    Prop lemmas = Logic.all(new FunctionLemmas(remainders).facts(new Term.Op(operation, X, Y)));
    List<BigInteger> numbers =
        IntStream.concat(
                IntStream.rangeClosed(-12, 130), IntStream.of(144, 243, 1000, 1331, 14_400))
            .mapToObj(BigInteger::valueOf)
            .toList();
    Budget budget = Budget.unlimited();
    for (BigInteger x : numbers) {
      assertThat(numbers)
          .as("x = %s", x)
          .allMatch(y -> new Valuation(Map.of(X, x, Y, y), budget).holds(lemmas));
    }
  }
}
