package dev.banshan.internal.engine;

import dev.banshan.internal.game.Status;
import dev.banshan.internal.pattern.Claim;
import dev.banshan.internal.pattern.Subject;
import dev.banshan.internal.proof.Attempt;
import dev.banshan.internal.proof.Certificate;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A claim that is proved, or that fits a table and has not been refuted.
 *
 * @param proof null when it is only checked
 * @param account the steps of the proof; or how far it was checked, and why that is all
 */
public record Finding(
    Subject subject, Claim claim, Attempt.@Nullable Proved proof, List<String> account) {
  public Status status() {
    return proof == null ? Status.CHECKED : Status.PROVED;
  }

  public Optional<Certificate> certificate() {
    return Optional.ofNullable(proof).map(proved -> Certificate.of(subject, claim, proved));
  }
}
