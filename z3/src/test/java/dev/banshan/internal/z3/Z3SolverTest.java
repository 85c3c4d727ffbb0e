package dev.banshan.internal.z3;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.proof.smt.SmtSolver.Satisfiability;
import dev.banshan.internal.work.Budget;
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
      session.interruptIfOver(Budget.unlimited());
      assertThat(session.check(script, List.of(), Budget.unlimited()).satisfiability())
          .isEqualTo(truth);
      session.interruptIfOver(Budget.of(Duration.ZERO));
      assertThat(session.check(script, List.of(), Budget.unlimited()).satisfiability())
          .isEqualTo(Satisfiability.UNKNOWN);
    }
  }
}
