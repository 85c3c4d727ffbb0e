package dev.banshan.internal.proof.z3;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.game.Budget;
import dev.banshan.internal.proof.SmtSolver.Satisfiability;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Z3SolverTest {
  @ParameterizedTest
  @CsvSource({"(assert false), UNSAT", "(assert true), SAT"})
  void noAnswerIsBelievedAfterAnInterrupt(String script, Satisfiability truth) {
    assertThat(new Z3Solver().load()).isTrue();
    try (Z3Solver.Session session = new Z3Solver.Session()) {
      session.interruptIfSpent(Budget.unlimited());
      assertThat(session.check(script, List.of()).satisfiability()).isEqualTo(truth);
      session.interruptIfSpent(Budget.of(Duration.ZERO));
      assertThat(session.check(script, List.of()).satisfiability())
          .isEqualTo(Satisfiability.UNKNOWN);
    }
  }
}
