package dev.banshan.internal.family;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.proof.induction.Decider;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.util.List;
import java.util.Map;

/** A family whose theorem applies once a decider has checked its premises. */
public interface DecidedFamily extends Family {
  /** States all that the theorem needs, for a pattern that {@link #read} gives for these rules. */
  void state(Pattern pattern, Premises premises);

  /** The premises and how the claim follows from them, a sentence each. */
  List<Text> account(Subject subject, Pattern pattern);

  @Override
  default Attempt prove(
      Subject subject,
      Claim claim,
      Map<String, List<String>> hints,
      List<Decider> deciders,
      Budget budget) {
    Pattern pattern = claim.pattern();
    try {
      // Reading refuses a kind of play or of value that the theorem does not cover.
      if (!read(subject, claim.theory(), pattern.stored()).equals(pattern)) {
        return new Attempt.Declined(Text.of("family.decidedFamily.patternMadeAnother"));
      }
    } catch (BadInput unsuited) {
      return new Attempt.Declined(unsuited.text());
    }
    Premises premises = new Premises(Premises.logic(subject, budget), budget);
    state(pattern, premises);
    return premises.decide(deciders, proofName(), account(subject, pattern));
  }
}
