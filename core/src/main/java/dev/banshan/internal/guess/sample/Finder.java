package dev.banshan.internal.guess.sample;

import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.work.Budget;
import java.util.Optional;

/** One way of guessing a pattern from a table. A finder only guesses, so nothing trusts it. */
public interface Finder {
  /**
   * The simplest pattern of its family that fits every sample, read as {@link Samples#theory} says.
   * It is asked again with larger tables, so it should give up fast when the table is too small to
   * tell, and may throw {@link dev.banshan.internal.work.OutOfBudget}.
   */
  Optional<Pattern> find(Samples samples, Budget budget);
}
