package dev.banshan.internal.engine;

import dev.banshan.internal.game.Budget;
import dev.banshan.internal.game.OutOfBudget;
import dev.banshan.internal.pattern.Claim;
import dev.banshan.internal.pattern.PeriodFinder;
import dev.banshan.internal.pattern.Periodic;
import dev.banshan.internal.pattern.Samples;
import dev.banshan.internal.pattern.Subject;
import dev.banshan.internal.proof.Attempt;
import dev.banshan.internal.proof.Provers;
import dev.banshan.internal.proof.WindowProver;
import dev.banshan.internal.table.GrundyTable;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The search for the period of a game that a kernel tabulates, or failing that for its losses. */
record KernelInquiry(Subject subject, GrundyTable table, Provers provers) {
  private static final Duration FIRST_LOOK = Duration.ofSeconds(3);
  private static final Duration MIRROR_PROOF = Duration.ofSeconds(3);
  private static final int HEAPS_SAMPLED = 4096;

  /** Losses that take longer to state are accidents of the values, and have no mirror strategy. */
  private static final int PLAIN_CLAIM = 40;

  Discovery discover(Budget budget) {
    Optional<Finding> period = period(budget.share(0.1).atMost(FIRST_LOOK));
    Optional<Finding> losses = Optional.empty();
    if (period.isEmpty()) {
      losses = losses(budget.share(0.7).atMost(MIRROR_PROOF));
      period = period(budget.share(0.95));
    }
    return period.isPresent()
        ? new Discovery(subject, List.of(period.get()), List.of())
        : new Discovery(
            subject,
            losses.stream().toList(),
            List.of(table.account(Budget.unlimited()).toString()));
  }

  private Optional<Finding> period(Budget budget) {
    try {
      return table
          .seekPeriod(Long.MAX_VALUE, budget)
          .map(period -> Periodic.of(subject, table, period))
          .flatMap(
              pattern ->
                  proved(
                      new Claim(Claim.Kind.GRUNDY, pattern),
                      new WindowProver().prove(subject, table, pattern, Budget.unlimited())));
    } catch (OutOfBudget late) {
      return Optional.empty();
    }
  }

  private Optional<Finding> losses(Budget budget) {
    int[] lost = new int[(int) Math.min(table.size(), HEAPS_SAMPLED)];
    Arrays.setAll(lost, heap -> table.value(heap) == 0 ? 1 : 0);
    return new PeriodFinder()
        .find(new Samples(subject, Claim.Kind.LOSING, new int[] {lost.length}, lost), budget)
        .filter(pattern -> pattern.stored().length() <= PLAIN_CLAIM)
        .map(pattern -> new Claim(Claim.Kind.LOSING, pattern))
        .flatMap(claim -> proved(claim, provers.prove(subject, claim, budget)));
  }

  private Optional<Finding> proved(Claim claim, Attempt attempt) {
    return attempt instanceof Attempt.Proved proof
        ? Optional.of(new Finding(subject, claim, proof, proof.account()))
        : Optional.empty();
  }
}
