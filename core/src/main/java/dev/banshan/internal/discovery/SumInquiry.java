package dev.banshan.internal.discovery;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.sum.ListTheorem;
import dev.banshan.internal.sum.Reduction;
import dev.banshan.internal.sum.SumPattern;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reduces a sum in disguise to one heap, and seeks the Grundy values of that heap. Failing that,
 * tries the theorems on lists.
 */
final class SumInquiry implements Lead {
  private final Subject subject;
  private final Provers provers;
  private @Nullable Reduction reduction;
  private @Nullable DiscoveryRun heap;
  private List<Finding> byTheorem = List.of();

  SumInquiry(Subject subject, Provers provers) {
    this.subject = subject;
    this.provers = provers;
  }

  @Override
  public boolean advance(Budget turn) {
    if (heap == null) {
      reduction =
          provers.reduction(subject, turn).filter(found -> found.heap().hasPoints()).orElse(null);
      if (reduction == null) {
        ListTheorem.find(subject, provers.quickFirst(), turn)
            .ifPresent(
                theorem ->
                    byTheorem =
                        List.of(
                            new Finding(
                                subject,
                                theorem.claim(),
                                TheoremProver.proof(theorem),
                                theorem.account())));
        return true;
      }
      heap = DiscoveryRun.ofGrundyValues(reduction.heap(), provers);
    }
    return heap.advance(turn);
  }

  @Override
  public List<Finding> findings() {
    Reduction reduced = reduction;
    if (reduced == null || heap == null) {
      return byTheorem;
    }
    return heap
        .result()
        .of(Nimbers.THEORY)
        .filter(found -> found.subject().limit() == null)
        .map(found -> lifted(reduced, found))
        .stream()
        .toList();
  }

  private Finding lifted(Reduction reduced, Finding found) {
    Claim claim = new SumPattern(reduced, found.claim().pattern()).claim();
    if (found.proof() == null) {
      return new Finding(
          subject,
          claim,
          null,
          List.of(
              Text.sentences(reduced.account())
                  .then("discovery.sumInquiry.valuesGameGuess")
                  .then(Text.sentences(found.account()))));
    }
    Attempt.Proved proof = SumProver.lifted(reduced, found.claim(), found.proof());
    return new Finding(subject, claim, proof, proof.account());
  }

  @Override
  public List<Text> notes() {
    if (reduction == null || heap == null) {
      return List.of();
    }
    List<Text> notes = new ArrayList<>(reduction.account());
    notes.add(Text.of("discovery.sumInquiry.noPatternFound"));
    return notes;
  }
}
