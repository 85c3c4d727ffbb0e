package dev.banshan.internal.proof;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Periodic;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.heap.GrundyTable;
import dev.banshan.internal.heap.Period;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.proof.induction.Prover;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;

/** Proves periods of octal and subtraction games: one that lasts long enough lasts for ever. */
public final class WindowProver implements Prover {
  private static final String NAME = "window";

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public boolean suits(Subject subject, Claim claim) {
    return claim.theory() == Nimbers.THEORY
        && claim.pattern() instanceof Periodic periodic
        && periodic.saltus() == 0
        && subject.heapRules(Budget.unlimited()).isPresent();
  }

  @Override
  public Attempt prove(
      Subject subject, Claim claim, Map<String, List<String>> hints, Budget budget) {
    return suits(subject, claim)
        ? prove(
            subject,
            new GrundyTable(subject.heapRules(budget).orElseThrow()),
            (Periodic) claim.pattern(),
            budget)
        : new Attempt.Declined(Text.of("proof.windowProver.windowTheoremsDo"));
  }

  /** The same with a table of the game that may already be long enough. */
  public Attempt prove(Subject subject, GrundyTable table, Periodic claim, Budget budget) {
    // The empty heap is the only one that such a game may lack. The table gives it 0 all the same.
    Position empty = subject.position(List.of(BigInteger.ZERO));
    long first = subject.rules().objection(empty, budget).isPresent() ? 1 : 0;
    Period claimed = new Period(claim.period(), claim.preperiod());
    Period period = new Period(claim.period(), Math.max(first, claim.preperiod()));
    if (period.heapsToProve(table.game()) > budget.memory()) {
      return new Attempt.Declined(Text.of("proof.windowProver.windowTooLong"));
    }
    boolean repeats = claim.saltus() == 0 && table.confirms(period, budget);
    long end = Math.max(table.size(), repeats ? period.preperiod() + period.period() : 0);
    for (long heap = first; heap < end; heap++) {
      budget.tick();
      int value = claim.value(claimed.reduce(heap));
      if (table.value(heap) != value) {
        return new Attempt.Refuted(
            List.of(BigInteger.valueOf(heap)),
            value < 0
                ? Text.of("proof.claimLogic.claimNoValue")
                : Text.of("proof.windowProver.tableAnotherValue"));
      }
    }
    return repeats
        ? new Attempt.Proved(NAME, List.of(table.account(budget)), Map.of())
        : new Attempt.Declined(Text.of("proof.windowProver.tableDoesNot"));
  }
}
