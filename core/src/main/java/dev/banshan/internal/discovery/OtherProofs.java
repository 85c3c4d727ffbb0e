package dev.banshan.internal.discovery;

import dev.banshan.internal.answer.Status;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.Scheduler;
import dev.banshan.internal.work.Task;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Seeks a proof of a wanted kind on lists. A discovery ends at the first proof of any kind. */
public final class OtherProofs {
  private OtherProofs() {}

  /** A proved finding that passes the test, if one is found within the budget. */
  public static Optional<Finding> find(Subject subject, Predicate<Finding> wanted, Budget budget) {
    Provers provers = new Provers();
    List<Lead> leads = List.of(new SumInquiry(subject, provers), new ListInquiry(subject, provers));
    Scheduler tasks = new Scheduler();
    leads.forEach(lead -> tasks.add(lead, Budget.SECOND, 0));
    Supplier<Optional<Finding>> found =
        () ->
            leads.stream()
                .flatMap(lead -> lead.findings().stream())
                .filter(finding -> finding.status() == Status.PROVED)
                .filter(wanted)
                .findFirst();
    Task search = turn -> tasks.advance(turn) || found.get().isPresent();
    search.finish(budget);
    return found.get();
  }
}
