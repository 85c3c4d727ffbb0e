package dev.banshan.internal.family.maximum;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.proof.induction.Prover;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Proves the recurrence of {@link MaximumNim} by its theorem, whose premises the rules must show.
 */
public final class MaximumNimProver implements Prover {
  @Override
  public String name() {
    return "maximum nim";
  }

  @Override
  public boolean suits(Subject subject, Claim claim) {
    return claim.pattern() instanceof MaximumNim;
  }

  @Override
  public Attempt prove(
      Subject subject, Claim claim, Map<String, List<String>> hints, Budget budget) {
    if (!(claim.pattern() instanceof MaximumNim pattern)
        || MaximumNim.of(subject, claim.theory()).filter(pattern::equals).isEmpty()) {
      return new Attempt.Declined(Text.plain("the rules are not those of this maximum nim"));
    }
    List<Text> account =
        new ArrayList<>(
            Stream.of(
                    "A move takes from 1 up to f = "
                        + Printer.print(pattern.most())
                        + ", and by its form f grows by 0 or 1 with each stone.",
                    "By induction, a heap and the f heaps below it hold the values 0 to f, once each.",
                    "Where f grows, that window gains a heap, which gets the new value f. Elsewhere it"
                        + " slides, and the new heap gets the value of the one that left.",
                    "Play ends: every move takes a stone.")
                .map(Text::plain)
                .toList());
    if (subject.misere()) {
      account.add(
          Text.plain(
              "In misère play the first loss is the first heap of value 1, and each later one comes"
                  + " just as the last leaves the window, as the value 1 does."));
    }
    return new Attempt.Proved(name(), account, Map.of());
  }

  @Override
  public List<List<List<BigInteger>>> targets(
      Subject subject, Claim claim, List<BigInteger> point, BigInteger value, Budget budget) {
    return ((MaximumNim) claim.pattern())
        .target(point, value, budget).stream().map(heap -> List.of(List.of(heap))).toList();
  }
}
