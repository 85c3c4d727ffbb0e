package dev.banshan.internal.family.dynamic;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.proof.induction.Prover;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Proves the losses of {@link DynamicNim} by Schwenk's theorem, whose premises the rules must show.
 */
public final class DynamicNimProver implements Prover {
  @Override
  public String name() {
    return "dynamic nim";
  }

  @Override
  public boolean suits(Subject subject, Claim claim) {
    return claim.pattern() instanceof DynamicNim;
  }

  @Override
  public Attempt prove(
      Subject subject, Claim claim, Map<String, List<String>> hints, Budget budget) {
    if (DynamicNim.of(subject, claim.theory()).filter(claim.pattern()::equals).isEmpty()) {
      return new Attempt.Declined(Text.plain("the rules are not those of this dynamic nim"));
    }
    return new Attempt.Proved(
        name(),
        Stream.of(
                "A move takes up to the limit and sets the next, and by its form the next limit never"
                    + " falls as more is taken, and is at least the number taken.",
                "So Schwenk's theorem holds: in a greedy sum, each term is past the limit that taking"
                    + " the term before it sets.",
                "Taking the least term therefore leaves a claimed loss, and taking less leaves a least"
                    + " term that is within the limit.",
                "Play ends: every move takes a stone.")
            .map(Text::plain)
            .toList(),
        Map.of());
  }

  @Override
  public List<List<List<BigInteger>>> targets(
      Subject subject, Claim claim, List<BigInteger> point, BigInteger value, Budget budget) {
    return ((DynamicNim) claim.pattern()).targets(point, budget).stream().map(List::of).toList();
  }
}
