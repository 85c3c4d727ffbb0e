package dev.banshan.internal.proof.induction;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;

/**
 * A decision procedure for part of the logic. {@code Induction} turns one into a {@link Prover}. It
 * also gives moves: a counterexample to "no move from here reaches a loss" is a winning move.
 */
public interface Decider {
  /** The name under which a certificate stores its proofs. */
  String name();

  /** What it is, to follow "decided by": "an SMT solver". */
  Text words();

  /** Whether it is worth trying on such a claim. */
  boolean suits(Claim claim);

  /**
   * Decides an obligation. May throw {@link dev.banshan.internal.work.OutOfBudget}.
   *
   * @param hints what an earlier {@link Holds} gave, to save time; they may be lies
   */
  Decision decide(Obligation obligation, List<String> hints, Budget budget);

  /** A decider's answer. */
  sealed interface Decision {}

  /** The obligation is true. */
  record Holds(List<String> hints) implements Decision {}

  /** These values of the free variables, the smaller the better, satisfy its violation. */
  record Fails(Map<Term.Var, BigInteger> values) implements Decision {}

  /** It could not tell; the reason is a phrase in lower case. */
  record Undecided(Text reason) implements Decision {}
}
