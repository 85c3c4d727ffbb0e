package dev.banshan.internal.automata;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BlockTest {
  private static Prop equation() {
    return Logic.equal(Term.Var.fresh(), Term.Var.fresh());
  }

  @Test
  void comparingEachAlternativeWithEachFactIsCounted() {
    List<Prop> facts = Stream.generate(BlockTest::equation).limit(100).toList();
    List<Prop> choices =
        Stream.generate(() -> Logic.any(List.of(equation(), equation()))).limit(100).toList();
    Prop formula = NormalForm.of(Logic.all(List.of(Logic.all(facts), Logic.all(choices))));
    assertThatThrownBy(() -> new Block(formula, Budget.ofSteps(10_000)))
        .isInstanceOf(OutOfBudget.class);
  }
}
