package dev.banshan.internal.sum;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.ClaimRegion;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.proof.induction.Decider;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * The pattern that a known theorem gives a game on lists. One is made only by showing the theorem's
 * premises of the rules, so making it again is its proof.
 */
public interface ListTheorem extends Pattern {
  String TYPE = "theorem";

  /**
   * The theorem on the widest region where one applies. The deciders are in the order to try them.
   */
  static Optional<ListTheorem> find(Subject subject, List<Decider> deciders, Budget budget) {
    return Derivation.find(all(), subject, deciders, budget);
  }

  /** The theorem that applies on exactly this region. */
  static Optional<ListTheorem> on(
      Subject subject, ClaimRegion region, List<Decider> deciders, Budget budget) {
    return Derivation.on(all(), subject, region, deciders, budget);
  }

  private static List<Derivation<ListTheorem>> all() {
    return List.of(MoorePremises.THEOREM, Welter.THEOREM);
  }

  Claim claim();

  /** The premises and how the claim follows from them, a sentence each. */
  List<Text> account();

  /** As {@link Prover#moves}. */
  Iterator<Move> moves(Position from, BigInteger value, Budget budget);

  @Override
  default String type() {
    return TYPE;
  }
}
