package dev.banshan.internal.engine;

import dev.banshan.internal.game.Status;
import dev.banshan.internal.pattern.Claim;
import dev.banshan.internal.pattern.Subject;
import dev.banshan.internal.proof.Attempt;
import dev.banshan.internal.proof.Certificate;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A claim that is proved, or that fits a table and has not been refuted.
 *
 * @param proof null when it is only checked; if the subject has a limit, the proof stops there
 * @param account the steps of the proof; or how far it was checked, and why that is all
 */
public record Finding(
    Subject subject, Claim claim, Attempt.@Nullable Proved proof, List<String> account) {
  /** As a claim about every position. */
  public Status status() {
    return proof == null || subject.limit() != null ? Status.CHECKED : Status.PROVED;
  }

  /** Whether it speaks of this point, which one proved up to a limit does only within it. */
  boolean covers(List<BigInteger> point) {
    BigInteger limit = subject.limit();
    return limit == null || point.get(0).compareTo(limit) <= 0;
  }

  public Optional<Certificate> certificate() {
    return Optional.ofNullable(proof)
        .filter(proved -> status() == Status.PROVED)
        .map(proved -> Certificate.of(subject, claim, proved));
  }
}
