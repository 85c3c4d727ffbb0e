package dev.banshan.internal.engine;

import dev.banshan.internal.game.Budget;
import dev.banshan.internal.game.OutOfBudget;
import dev.banshan.internal.pattern.Claim;
import dev.banshan.internal.pattern.Subject;
import dev.banshan.internal.proof.Attempt;
import dev.banshan.internal.proof.Provers;
import dev.banshan.internal.proof.RunFinder;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * The search for long constant runs, which needs no table. Runs that keep coming have no finite
 * description, so those are proved up to a limit.
 */
record RunInquiry(Subject subject, Claim claim) {
  private static final int LIMIT_DIGITS = 40;

  /** Fewer runs than this are stated better by a formula. */
  private static final int FEWEST_RUNS = 4;

  /** The most informative guess, if the subject has runs at all. */
  static Optional<RunInquiry> guess(Subject subject, Budget budget) {
    Optional<RunInquiry> values =
        subject.misere() ? Optional.empty() : guess(subject, Claim.Kind.GRUNDY, budget.share(0.4));
    return values.or(() -> guess(subject, Claim.Kind.LOSING, budget));
  }

  private static Optional<RunInquiry> guess(Subject subject, Claim.Kind kind, Budget budget) {
    try {
      return RunFinder.find(subject, kind, BigInteger.TEN.pow(LIMIT_DIGITS), budget)
          .filter(guess -> guess.runs().values().size() >= FEWEST_RUNS)
          .map(guess -> new RunInquiry(guess.subject(), new Claim(kind, guess.runs())));
    } catch (OutOfBudget e) {
      return Optional.empty();
    }
  }

  /** Whether the losses seem to fall in finitely many runs, but more than a formula would state. */
  static boolean isLikely(Subject subject, Budget budget) {
    return guess(subject, Claim.Kind.LOSING, budget.share(0.1))
        .filter(guess -> !guess.isLimited())
        .isPresent();
  }

  boolean isLimited() {
    return subject.limit() != null;
  }

  /** Proves the guess; or if that is about values and too hard, one about losses alone. */
  Optional<Finding> prove(Provers provers, Budget budget) {
    boolean values = claim.kind() == Claim.Kind.GRUNDY;
    if (!(provers.prove(subject, claim, values ? budget.share(0.6) : budget)
        instanceof Attempt.Proved proof)) {
      return values
          ? guess(subject, Claim.Kind.LOSING, budget)
              .flatMap(losses -> losses.prove(provers, budget))
          : Optional.empty();
    }
    String reach =
        "It is proved for every "
            + subject.names().get(0)
            + " up to 10^"
            + LIMIT_DIGITS
            + ", and says nothing of larger ones.";
    return Optional.of(
        new Finding(subject, claim, proof, isLimited() ? List.of(reach) : proof.account()));
  }
}
