package dev.banshan.internal.guess.list;

import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.work.Budget;
import java.util.Optional;

/** Guesses a pattern on lists. Nothing trusts it. */
public interface ListFinder {
  /** The simplest pattern of its kind that fits every sample. */
  Optional<Pattern> find(ListSamples samples, Budget budget);
}
