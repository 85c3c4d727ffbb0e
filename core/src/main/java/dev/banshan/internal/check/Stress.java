package dev.banshan.internal.check;

import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigInteger;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Tries a candidate against proved answers, stage by stage, and makes a fault as small as it can.
 */
final class Stress {
  private static final Duration SMALL_ANSWERS = Duration.ofSeconds(4);
  private static final Duration LONG_SEARCH = Duration.ofSeconds(5);
  private static final Duration SHRINKING = Duration.ofSeconds(8);
  private static final Duration BRIEF_SEARCH = Duration.ofMillis(500);
  private static final Duration NEGATIVES = Duration.ofSeconds(3);
  private static final int MOST_ROUNDS = 40;
  private static final int MOST_NEGATED = 500;

  /** Passing fewer positions says nothing, unless they are all that there are. */
  private static final int FEWEST_PASSED = 30;

  private final Space space;
  private final Candidate candidate;
  private final Oracle oracle;
  private final Trials trials;
  private final Cases cases;
  private final Set<List<Value>> passed = new HashSet<>();
  private boolean cutShort;
  private boolean inReach;
  private boolean hasNegatives;

  Stress(Space space, Goal goal, Candidate candidate) {
    this.space = space;
    this.candidate = candidate;
    oracle = new Oracle(space.rules(), goal);
    trials = new Trials(space, oracle);
    cases = Cases.of(space, trials);
  }

  /** Tries the smallest positions, in order. */
  Optional<Result> small(Budget budget) {
    gather(() -> cases.small(candidate.appetite() / 4, budget.share(0.2).atMost(SMALL_ANSWERS)));
    if (trials.all().isEmpty() && trials.fault().isPresent()) {
      throw trials.fault().get();
    }
    return attempt(budget.share(0.4)).map(fault -> refutation(shrink(fault, budget)));
  }

  /** Tries one position that is suspected, however long its answer takes to find. */
  Optional<Result> at(List<Value> typed, Budget budget) {
    oracle.usePatterns();
    gather(() -> trials.add(typed, budget.share(0.6)));
    return attempt(budget).map(fault -> refutation(shrink(fault, budget)));
  }

  /** Tries large positions, and then negative numbers where the rules admit them. */
  Optional<Result> large(Budget budget) {
    return far(budget).or(() -> negative(budget));
  }

  private boolean isExhausted() {
    return cases.complete().equals(Optional.of(space.most()));
  }

  /** Tries the boundary of the pattern, and the numbers at which arithmetic gives out. */
  private Optional<Result> far(Budget budget) {
    if (isExhausted()) {
      return Optional.empty();
    }
    oracle.usePatterns();
    // No pattern speaks of a list in the state, so only a theorem could answer, and at once.
    boolean lists = space.rules().signature().state().stream().anyMatch(v -> v.depth() > 0);
    Budget probe = lists ? budget.share(0.2).atMost(BRIEF_SEARCH) : budget.share(0.5);
    gather(
        () ->
            inReach =
                cases.farthest(budget).flatMap(typed -> trials.add(typed, probe)).isPresent());
    gather(
        () ->
            cases.large(
                candidate.appetite(),
                inReach,
                inReach ? budget.share(0.35) : budget.share(0.4).atMost(LONG_SEARCH)));
    return attempt(budget.share(0.85)).map(fault -> refutation(shrink(fault, budget)));
  }

  /** Tries the first positions again with minus signs, and an even sample of the later ones. */
  private Optional<Result> negative(Budget budget) {
    List<Trial> earlier = List.copyOf(trials.all());
    Budget stage = budget.share(0.4).atMost(NEGATIVES);
    int stride = 1 + earlier.size() / MOST_NEGATED;
    for (int i = 0; i < earlier.size() && !stage.spent(); i += i < MOST_NEGATED ? 1 : stride) {
      for (List<Value> typed : space.negated(earlier.get(i).typed())) {
        // A negative parameter can make play endless, which must not use up the stage.
        Budget brief = stage.atMost(BRIEF_SEARCH);
        gather(
            () -> {
              hasNegatives |= space.admit(typed, brief).isPresent();
              trials.add(typed, brief);
            });
      }
    }
    return attempt(budget.share(0.85)).map(fault -> refutation(shrink(fault, budget)));
  }

  /** The result of {@link #large}, with a remark if it finds nothing. */
  Result rest(Text remark, Budget budget) {
    return large(budget).orElseGet(() -> outcome().and(remark));
  }

  boolean passed(List<Value> typed) {
    return passed.contains(typed);
  }

  /** Whatever has been gathered when its time ends is what there is to try. */
  private static void gather(Runnable work) {
    try {
      work.run();
    } catch (OutOfBudget enough) {
      // The trials hold it.
    }
  }

  private Optional<Fault> attempt(Budget budget) {
    try {
      return firstFault(trials.fresh(), budget);
    } catch (OutOfBudget late) {
      cutShort = true;
      return Optional.empty();
    }
  }

  private Optional<Fault> firstFault(List<Trial> some, Budget budget) {
    return candidate.firstFault(
        some.subList(0, Math.min(some.size(), candidate.appetite())),
        trial -> passed.add(trial.typed()),
        budget);
  }

  /** Goes down from a fault for as long as something smaller, and not yet passed, fails too. */
  private Fault shrink(Fault first, Budget whole) {
    Budget budget = whole.share(0.9).atMost(SHRINKING);
    Fault least = first;
    try {
      List<Trial> smaller = untriedBelow(least);
      // A fault of time costs its whole limit, so it is bisected as if larger were always slower.
      while (least.slow() && !smaller.isEmpty()) {
        int middle = smaller.size() / 2;
        Optional<Fault> fault = firstFault(smaller.subList(middle, middle + 1), budget);
        least = fault.orElse(least);
        smaller =
            fault.isPresent()
                ? smaller.subList(0, middle)
                : smaller.subList(middle + 1, smaller.size());
      }
      for (int round = 0; round < MOST_ROUNDS && !least.slow(); round++) {
        Optional<Fault> fault = firstFault(untriedBelow(least), budget);
        if (fault.isEmpty() && round > 0) {
          break;
        }
        least = fault.orElse(least);
        List<Value> typed = least.trial().typed();
        cases.below(typed).stream()
            .filter(other -> Trial.BY_SIZE.compare(other, typed) < 0)
            .forEach(other -> trials.add(other, budget));
      }
    } catch (OutOfBudget enough) {
      // The smallest so far stands.
    }
    return least;
  }

  private List<Trial> untriedBelow(Fault fault) {
    return trials.all().stream()
        .filter(
            trial ->
                !passed.contains(trial.typed())
                    && Trial.SMALLEST_FIRST.compare(trial, fault.trial()) < 0)
        .sorted(Trial.SMALLEST_FIRST)
        .toList();
  }

  private Result refutation(Fault fault) {
    return Result.refuted(space, fault.trial().typed(), fault.what(), fault.input());
  }

  /** How far the candidate was tried, when no fault was found. */
  Result outcome() {
    if (passed.isEmpty()) {
      if (!cutShort && isExhausted()) {
        throw new BadInput(
            "there is no position to try with numbers up to " + Numerals.brief(space.most()));
      }
      return Result.of(
          Result.Standing.UNKNOWN,
          Text.of("The time ran out before any position was tried. Allow more with --time."));
    }
    BigInteger largest = passed.stream().map(Trial::size).reduce(BigInteger.ZERO, BigInteger::max);
    Text text =
        Text.of(
            "It is right at {} positions, with numbers up to {}.",
            BigInteger.valueOf(passed.size()),
            largest);
    if (space.hasLists()) {
      int longest =
          passed.stream()
              .flatMap(List::stream)
              .mapToInt(value -> value instanceof Value.Int ? 0 : value.items().size())
              .max()
              .orElseThrow();
      text = text.then("The longest list has {} entries.", BigInteger.valueOf(longest));
    }
    if (passed.size() < FEWEST_PASSED && (cutShort || !isExhausted())) {
      return Result.of(
          Result.Standing.UNKNOWN,
          text.then("That is too few to tell. Allow more time with --time."));
    }
    Optional<BigInteger> complete =
        cases
            .complete()
            .filter(
                last ->
                    trials.all().stream()
                        .allMatch(
                            trial ->
                                passed.contains(trial.typed())
                                    || Trial.size(trial.typed()).compareTo(last) > 0));
    if (complete.isPresent()) {
      text =
          hasNegatives
              ? text.then("They include every position with numbers from 0 to {}.", complete.get())
              : text.then("They include every position up to {}.", complete.get());
    }
    if (!inReach && !isExhausted()) {
      text = text.then("No proved answer for larger ones was found in the time allowed.");
    }
    return Result.of(
        Result.Standing.CHECKED,
        cutShort ? text.then("The time ran out before the rest; --time allows more.") : text);
  }
}
