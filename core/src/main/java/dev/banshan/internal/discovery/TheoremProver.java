package dev.banshan.internal.discovery;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.ClaimRegion;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.proof.induction.Prover;
import dev.banshan.internal.sum.ListTheorem;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/** Proves the claim of a {@link ListTheorem} by showing its premises of the rules again. */
record TheoremProver(Provers provers) implements Prover {
  @Override
  public String name() {
    return ListTheorem.TYPE;
  }

  @Override
  public boolean suits(Subject subject, Claim claim) {
    return claim.pattern() instanceof ListTheorem;
  }

  /** Reads what {@link ListTheorem#stored} wrote, or throws {@link BadInput}. */
  static Pattern read(Subject subject, ClaimRegion region, String stored, Budget budget) {
    return ListTheorem.on(subject, region, new Provers().quickFirst(), budget)
        .filter(theorem -> theorem.stored().equals(stored))
        .orElseThrow(
            () ->
                new BadInput(
                    Text.of(
                        "discovery.theoremProver.certificateRestsTheorem",
                        BadInput.excerpt(stored))));
  }

  @Override
  public Attempt prove(
      Subject subject, Claim claim, Map<String, List<String>> hints, Budget budget) {
    return ListTheorem.on(subject, claim.region(), provers.quickFirst(), budget)
        .filter(theorem -> theorem.claim().equals(claim))
        .<Attempt>map(TheoremProver::proof)
        .orElseGet(() -> new Attempt.Declined(Text.of("discovery.theoremProver.theoremDoesNot")));
  }

  static Attempt.Proved proof(ListTheorem theorem) {
    return new Attempt.Proved(ListTheorem.TYPE, theorem.account(), Map.of());
  }

  @Override
  public Iterator<Move> moves(
      Subject subject,
      Claim claim,
      Map<String, List<String>> hints,
      Position from,
      BigInteger value,
      Budget budget) {
    return ((ListTheorem) claim.pattern()).moves(from, value, budget);
  }
}
