package dev.banshan.internal.pattern;

import dev.banshan.internal.game.Budget;
import dev.banshan.internal.game.OutOfBudget;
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
          .min(Comparator.comparingInt(pattern -> pattern.words(samples.kind()).length()));
    } catch (OutOfBudget e) {
      return first;
    }
  }
}
