package dev.banshan.internal.guess;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.guess.sample.Finder;
import dev.banshan.internal.guess.sample.Samples;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** Asks two finders, and takes the guess that is shorter to state. */
public record ShorterFinder(Finder quick, Finder slow) implements Finder {
  @Override
  public Optional<Pattern> find(Samples samples, Budget budget) {
    Optional<Pattern> first = quick.find(samples, budget);
    try {
      return Stream.concat(first.stream(), slow.find(samples, budget).stream())
          .min(Comparator.comparingInt(pattern -> new Claim(samples.theory(), pattern).length()));
    } catch (OutOfBudget e) {
      return first;
    }
  }
}
