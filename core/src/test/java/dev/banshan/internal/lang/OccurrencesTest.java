package dev.banshan.internal.lang;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class OccurrencesTest {
  @Test
  void countingEachEntryTakesOnePassAndAgreesWithALoop() {
    List<Long> entries = new Random(1).longs(20_000, 0, 15_000).boxed().toList();
    long single =
        entries.stream()
            .collect(Collectors.groupingBy(entry -> entry, Collectors.counting()))
            .values()
            .stream()
            .filter(times -> times == 1)
            .count();
    Formula formula =
        Formula.number("count(count(a, v) == 1 for v in a)", List.of(Variable.list("a", 1)));
    assertThat(
            formula.number(
                List.of(Value.of(entries.stream().map(entry -> Value.of(entry)).toList())),
                Budget.ofSteps(100L * entries.size())))
        .isEqualTo(BigInteger.valueOf(single));
  }
}
