package dev.banshan.internal.check;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Goes down from a fault for as long as something smaller, and not yet passed, fails too. */
final class Shrinker {
  private static final int MOST_ROUNDS = 100;
  private static final int LONG_LIST = 32;

  private final Trials trials;
  private final Cases cases;
  private final ListCuts cuts;
  private final Candidate candidate;
  private final Set<List<Value>> passed;
  private Fault least;

  Shrinker(
      Space space,
      Trials trials,
      Cases cases,
      Candidate candidate,
      Set<List<Value>> passed,
      Fault first) {
    this.trials = trials;
    this.cases = cases;
    this.cuts = new ListCuts(space.constraints());
    this.candidate = candidate;
    this.passed = passed;
    this.least = first;
  }

  /** The smallest fault that is found within the budget. */
  Fault least(Budget budget) {
    try {
      List<Trial> smaller = untriedBelow();
      // A fault of time costs its whole limit, so it is bisected as if larger were always slower.
      while (least.slow() && !smaller.isEmpty()) {
        int middle = smaller.size() / 2;
        smaller =
            fails(smaller.subList(middle, middle + 1), budget)
                ? smaller.subList(0, middle)
                : smaller.subList(middle + 1, smaller.size());
      }
      for (int round = 0; round < MOST_ROUNDS && !least.slow(); round++) {
        if (!fails(untriedBelow().stream().limit(candidate.mostTrials()).toList(), budget)
            && round > 0) {
          break;
        }
        if (round == 0) {
          shorten(budget);
        }
        List<Value> typed = least.trial().typed();
        cases.below(typed, budget).stream()
            .filter(other -> Trial.BY_SIZE.compare(other, typed) < 0)
            .forEach(other -> trials.add(other, budget));
      }
    } catch (OutOfBudget e) {
      // The smallest so far stands.
    }
    return least;
  }

  /** Bisects the length of a long list, as if every prefix past some length failed. */
  private void shorten(Budget budget) {
    int passing = 0;
    for (int failing = Trial.length(least.trial().typed());
        failing > LONG_LIST && failing - passing > 1 && !least.slow(); ) {
      int middle = (passing + failing) / 2;
      if (fails(
          trials.at(cuts.prefix(least.trial().typed(), middle, budget), budget).stream().toList(),
          budget)) {
        failing = middle;
      } else {
        passing = middle;
      }
    }
  }

  private boolean fails(List<Trial> some, Budget budget) {
    Optional<Fault> fault = candidate.firstFault(some, trial -> passed.add(trial.typed()), budget);
    least = fault.orElse(least);
    return fault.isPresent();
  }

  private List<Trial> untriedBelow() {
    return trials.all().stream()
        .filter(
            trial ->
                Trial.SMALLEST_FIRST.compare(trial, least.trial()) < 0
                    && !passed.contains(trial.typed()))
        .sorted(Trial.SMALLEST_FIRST)
        .toList();
  }
}
