package dev.banshan.internal.check;

import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import dev.banshan.internal.work.Scheduler;
import dev.banshan.internal.work.Task;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tries a candidate against proved answers, stage by stage, and makes a fault as small as it can.
 * Each stage gathers positions for a fixed number of steps. Only the search for a pattern goes on
 * for as long as the run does.
 */
final class Stress {
  private static final long FIRST_FEW_STEPS = Budget.SECOND / 10;
  private static final long EARLY_PATTERN_STEPS = Budget.SECOND;
  private static final long SMALL_STEPS = 3 * Budget.SECOND;
  private static final long LARGE_STEPS = 8 * Budget.SECOND;
  private static final long SEARCH_STEPS = 4 * Budget.SECOND;
  private static final long SHORT_SEARCH_STEPS = Budget.SECOND / 2;
  private static final long NEGATIVE_STEPS = 2 * Budget.SECOND;
  private static final long SHRINK_STEPS = 20 * Budget.SECOND;

  /** The round in which search is tried on larger positions, if no pattern is known by then. */
  private static final int SEARCH_ROUND = 2;

  private static final int MOST_NEGATED = 500;

  /** Passing fewer positions says nothing, unless they are all that there are. */
  private static final int FEWEST_PASSED = 30;

  static final Text NONE_FOUND = Text.of("check.stress.noPositionFound");

  private final Space space;
  private final Candidate candidate;
  private final Oracle oracle;
  private final Trials trials;
  private final Cases cases;
  private final Set<List<Value>> passed = new HashSet<>();
  private final Scheduler stages = new Scheduler();
  private final Task searchStage = this::tryLarge;
  private final List<Trial> postponed = new ArrayList<>();
  private @Nullable Result refutation;
  private boolean triedLarge;
  private boolean cutShort;
  private boolean tooSlow;
  private boolean inReach;
  private boolean hasNegatives;

  Stress(Space space, Goal goal, Candidate candidate) {
    this(space, new Oracle(space.rules(), goal), candidate);
  }

  Stress(Space space, Oracle oracle, Candidate candidate) {
    this.space = space;
    this.candidate = candidate;
    this.oracle = oracle;
    trials = new Trials(space, oracle);
    cases = Cases.of(space, trials);
  }

  /** Looks briefly for a pattern on lists, which answers even small ones far sooner than search. */
  void seekPattern(Budget budget) {
    if (space.hasLists()) {
      Budget turn = budget.allow(EARLY_PATTERN_STEPS);
      gather(() -> cases.farthest(turn).ifPresent(typed -> findPatterns(typed, turn)));
    }
  }

  /** Tries the smallest positions, in order. The other stages come after this one. */
  Optional<Result> small(Budget budget) {
    // Most faults show in the first few, and need not wait for the rest to be solved.
    for (long steps : List.of(FIRST_FEW_STEPS, SMALL_STEPS)) {
      if (refutation == null) {
        gather(() -> cases.small(candidate.mostTrials() / 4, budget.allow(steps)));
        List<Trial> fresh = trials.fresh();
        int first = Math.min(fresh.size(), candidate.firstTrials());
        attempt(fresh.subList(0, first), budget);
        postponed.addAll(fresh.subList(first, fresh.size()));
      }
    }
    if (trials.all().isEmpty() && trials.fault().isPresent()) {
      throw trials.fault().get();
    }
    if (refutation == null && !isExhausted()) {
      gather(
          () ->
              cases
                  .farthest(budget)
                  .ifPresent(typed -> stages.add(turn -> reach(typed, turn), Budget.SECOND, 0)));
    }
    stages.add(searchStage, Budget.SECOND, SEARCH_ROUND);
    return refutation();
  }

  /** Tries one position that is suspected. */
  Optional<Result> at(List<Value> typed, Budget budget) {
    gather(() -> findPatterns(typed, budget.allow(LARGE_STEPS)));
    gather(() -> trials.add(typed, budget.allow(SEARCH_STEPS)));
    attemptFresh(budget);
    return refutation();
  }

  /** The stages after {@link #small}, for a caller that shares the steps with other work. */
  Task laterStages() {
    return turn -> refutation != null || stages.advance(turn) || refutation != null;
  }

  /** Finishes the later stages. */
  Optional<Result> large(Budget budget) {
    laterStages().finish(budget);
    attemptFresh(budget);
    cutShort |= !triedLarge;
    return refutation();
  }

  /** The result of {@link #large}, with a remark if it finds nothing. */
  Result rest(Text remark, Budget budget) {
    return large(budget).orElseGet(() -> outcome().and(remark));
  }

  Optional<Result> refutation() {
    return Optional.ofNullable(refutation);
  }

  boolean passed(List<Value> typed) {
    return passed.contains(typed);
  }

  private boolean isExhausted() {
    return cases.complete().equals(Optional.of(space.most()));
  }

  private void findPatterns(List<Value> typed, Budget turn) {
    space.position(typed, turn).ifPresent(position -> oracle.findPatterns(position, turn));
  }

  /** Seeks the answer at one of the largest positions. With it, any size can be tried. */
  private boolean reach(List<Value> farthest, Budget turn) {
    findPatterns(farthest, turn);
    // Search never reaches a long list, so only a theorem or a pattern could answer, and at once.
    boolean lists = space.rules().signature().state().stream().anyMatch(v -> v.depth() > 0);
    Budget search = turn.allow(lists ? SHORT_SEARCH_STEPS : SEARCH_STEPS);
    gather(() -> inReach = trials.add(farthest, search).isPresent());
    if (inReach) {
      stages.remove(searchStage);
      tryLarge(turn);
    }
    return true;
  }

  /** Tries the boundary of the pattern and the numbers that overflow, and then negative numbers. */
  private boolean tryLarge(Budget turn) {
    // Search is slow, so what it solves soonest is tried first.
    for (long steps : inReach ? List.of(LARGE_STEPS) : List.of(SHORT_SEARCH_STEPS, SEARCH_STEPS)) {
      if (refutation == null && !isExhausted()) {
        gather(() -> cases.large(candidate.mostTrials(), inReach, turn.allow(steps)));
      }
      attemptFresh(turn);
    }
    if (refutation == null && inReach) {
      gather(() -> cases.longest(turn));
      attemptFresh(turn);
    }
    if (refutation == null) {
      addNegatives(turn.allow(NEGATIVE_STEPS));
      attemptFresh(turn);
    }
    triedLarge = true;
    return true;
  }

  /** Adds the first positions again with minus signs, and an even sample of the later ones. */
  private void addNegatives(Budget stage) {
    List<Trial> earlier = List.copyOf(trials.all());
    int stride = 1 + earlier.size() / MOST_NEGATED;
    for (int i = 0; i < earlier.size() && !stage.spent(); i += i < MOST_NEGATED ? 1 : stride) {
      for (List<Value> typed : space.negated(earlier.get(i).typed())) {
        // A negative parameter can make play endless, which must not use up the stage.
        Budget brief = stage.allow(SHORT_SEARCH_STEPS);
        gather(
            () -> {
              hasNegatives |= space.admit(typed, brief).isPresent();
              trials.add(typed, brief);
            });
      }
    }
  }

  /** Whatever has been gathered when its budget ends is what there is to try. */
  private void gather(Runnable work) {
    try {
      work.run();
    } catch (OutOfBudget e) {
      cutShort |= e.lack() == OutOfBudget.Lack.TIME;
    }
  }

  /** Tries the new positions and the postponed small ones in turn, so a slow program sees both. */
  private void attemptFresh(Budget budget) {
    List<Trial> fresh = trials.fresh();
    List<Trial> mixed = new ArrayList<>();
    for (int i = 0; i < Math.max(fresh.size(), postponed.size()); i++) {
      if (i < postponed.size()) {
        mixed.add(postponed.get(i));
      }
      if (i < Math.min(fresh.size(), candidate.mostTrials())) {
        mixed.add(fresh.get(i));
      }
    }
    postponed.clear();
    attempt(mixed, budget);
  }

  private void attempt(List<Trial> some, Budget budget) {
    if (refutation != null) {
      return;
    }
    try {
      refutation =
          firstFault(some, budget.withGrace().allow(Long.MAX_VALUE))
              .map(
                  fault ->
                      new Shrinker(space, trials, cases, candidate, passed, fault)
                          .least(budget.withGrace().allow(SHRINK_STEPS)))
              .map(
                  fault ->
                      Result.refuted(space, fault.trial().typed(), fault.what(), fault.input()))
              .orElse(null);
    } catch (OutOfBudget e) {
      cutShort |= e.lack() == OutOfBudget.Lack.TIME;
      tooSlow |= e.lack() != OutOfBudget.Lack.TIME;
    }
  }

  private Optional<Fault> firstFault(List<Trial> some, Budget budget) {
    return candidate.firstFault(some, trial -> passed.add(trial.typed()), budget);
  }

  /** How far the candidate was tried, when no fault was found. */
  Result outcome() {
    Text unevaluated = Text.of("check.stress.formulaTookToo");
    if (passed.isEmpty()) {
      if (!cutShort && !tooSlow && isExhausted()) {
        throw new BadInput(Text.of("check.stress.thereNoPosition", space.most()));
      }
      return Result.of(
          Result.Standing.UNKNOWN,
          tooSlow ? unevaluated : cutShort ? Text.of("check.stress.timeRanOut") : NONE_FOUND);
    }
    BigInteger largest = passed.stream().map(Trial::size).reduce(BigInteger.ZERO, BigInteger::max);
    Text text = Text.of("check.stress.rightPositionsNumbers", passed.size(), largest);
    if (space.hasLists()) {
      int longest = passed.stream().mapToInt(Trial::length).max().orElseThrow();
      text = text.then("check.stress.longestListEntries", longest);
    }
    text = tooSlow ? text.then(unevaluated) : text;
    if (passed.size() < FEWEST_PASSED && (cutShort || tooSlow || !isExhausted())) {
      return Result.of(Result.Standing.UNKNOWN, text.then("check.stress.tooFewTell"));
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
              ? text.then("check.stress.theyIncludeEvery", complete.get())
              : text.then("check.stress.theyIncludeEveryPosition", complete.get());
    }
    if (!inReach && !isExhausted()) {
      text = text.then("check.stress.noProvedAnswer");
    }
    return Result.of(
        Result.Standing.CHECKED, cutShort ? text.then("check.stress.timeRanOutBefore") : text);
  }
}
