package dev.banshan.internal.proof.smt;

import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.List;

/**
 * An SMT solver, found by {@link java.util.ServiceLoader}. Making one must be cheap, and any thread
 * may call it.
 */
public interface SmtSolver {
  /** The first line of a script that multiplies no two unknowns. */
  String LINEAR = "(set-logic QF_LIA)\n";

  /** Whether a script has a model. */
  enum Satisfiability {
    SAT,
    UNSAT,
    UNKNOWN
  }

  /** With {@code SAT}, the values are those of the constants that were asked for. */
  record Result(Satisfiability satisfiability, List<BigInteger> values) {}

  /** Loads the solver if that has not been done, and says whether it works on this machine. */
  boolean load();

  /**
   * Checks the assertions of an SMT-LIB script. Gives {@code UNKNOWN} soon after the budget ends.
   *
   * @param constants names of integer constants that the script declares
   */
  Result check(String script, List<String> constants, Budget budget);
}
