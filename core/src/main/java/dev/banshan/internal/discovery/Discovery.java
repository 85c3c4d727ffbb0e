package dev.banshan.internal.discovery;

import dev.banshan.internal.answer.Status;
import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Nimbers;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What was found about a subject.
 *
 * @param findings at most one of each kind, the best first: proved before checked, then those on
 *     openings, and then Grundy values before losses
 * @param notes how far the tables went and what went wrong, a sentence each
 * @param broken the last guess about losses that failed only far past the tables, if any did
 */
public record Discovery(
    Subject subject, List<Finding> findings, List<Text> notes, Optional<Claim> broken) {
  public Discovery(Subject subject, List<Finding> findings, List<Text> notes) {
    this(subject, findings, notes, Optional.empty());
  }

  public Discovery {
    findings =
        findings.stream()
            .sorted(
                Comparator.comparing(Finding::status)
                    .thenComparing(finding -> !finding.subject().opening())
                    .thenComparing(finding -> finding.claim().theory() != Nimbers.THEORY))
            .toList();
  }

  public Optional<Finding> best() {
    return findings.stream().findFirst();
  }

  public Optional<Finding> of(IntegerTheory<?> theory) {
    return findings.stream().filter(finding -> finding.claim().theory() == theory).findFirst();
  }

  public Status status() {
    return best().map(Finding::status).orElse(Status.NONE);
  }
}
