package dev.banshan.internal.check;

import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Picks a setter's tests from the cases of a check: small ones, boundary ones and the largest. */
final class TestChooser {
  private static final long SMALL_STEPS = 2 * Budget.SECOND;
  private static final long LARGE_STEPS = 6 * Budget.SECOND;
  private static final long SEARCH_STEPS = Budget.SECOND;
  private static final int GATHERED = 2_000;

  /** A file with room for them has so many tests, even where losses or wins are too few. */
  private static final int FEW = 10;

  private final Problem problem;
  private final Space space;
  private final Trials trials;
  private final Random random = new Random(1);
  private final Set<Trial> used = Collections.newSetFromMap(new IdentityHashMap<>());
  private final IdentityHashMap<Trial, String> moves = new IdentityHashMap<>();
  private final Map<Outcome, Integer> counts = new EnumMap<>(Outcome.class);

  TestChooser(Problem problem) {
    this.problem = problem;
    space = problem.space();
    trials = new Trials(space, problem.oracle());
  }

  /** At most so many files, which depend on counted steps alone. */
  TestSet choose(int files, long patternSteps, Budget budget) {
    Cases cases = Cases.of(space, trials);
    // A pattern answers even small lists far sooner than search, while numbers may be few enough to
    // walk.
    boolean early = space.hasLists() && reaches(cases, patternSteps, budget);
    List<Trial> boundary = new ArrayList<>(trials.fresh());
    gather(turn -> cases.small(GATHERED, turn), SMALL_STEPS, budget);
    List<Trial> small = trials.fresh().stream().sorted(Trial.SMALLEST_FIRST).toList();
    boolean exhausted = cases.complete().equals(Optional.of(space.most()));
    boolean inReach = space.hasLists() ? early : exhausted || reaches(cases, patternSteps, budget);
    if (!exhausted) {
      gather(turn -> cases.large(GATHERED, inReach, turn), LARGE_STEPS, budget);
    }
    boundary.addAll(trials.fresh());
    if (inReach) {
      gather(cases::longest, LARGE_STEPS, budget);
    }
    List<Trial> longer = trials.fresh();
    if (trials.all().isEmpty() && trials.fault().isPresent()) {
      throw trials.fault().get();
    }
    if (!space.constraints().signed().isEmpty()) {
      List<Trial> natural = List.copyOf(trials.all());
      gather(
          turn ->
              natural.forEach(
                  trial -> space.negated(trial.typed()).forEach(typed -> trials.add(typed, turn))),
          SMALL_STEPS,
          budget);
      trials.fresh().forEach(trial -> boundary.add(random.nextInt(boundary.size() + 1), trial));
    }
    List<Trial> largest = trials.all().stream().sorted(Trial.SMALLEST_FIRST.reversed()).toList();
    List<List<Trial>> last = fill(largest, (files + 3) / 4, budget);
    List<List<Trial>> first = fill(small, (files + 2) / 4, budget);
    List<List<Trial>> all = new ArrayList<>(first);
    all.addAll(
        fill(
            boundary,
            files - first.size() - last.size() - Math.min(longer.size(), files / 8),
            budget));
    all.addAll(fill(longer, files - all.size() - last.size(), budget));
    List<Trial> rest = new ArrayList<>(trials.all());
    Collections.shuffle(rest, random);
    all.addAll(fill(rest, files - all.size() - last.size(), budget));
    Collections.reverse(last);
    all.addAll(last);
    List<TestSet.FilePair> pairs = new ArrayList<>();
    for (List<Trial> tests : all) {
      pairs.add(written(tests, budget));
    }
    return new TestSet(
        pairs, count(Outcome.WIN), count(Outcome.LOSS), count(Outcome.DRAW), summary(inReach));
  }

  /** Seeks a pattern, and says whether one of the largest positions is then answered. */
  private boolean reaches(Cases cases, long patternSteps, Budget budget) {
    List<List<Value>> farthest = new ArrayList<>();
    gather(turn -> cases.farthest(turn).ifPresent(farthest::add), SMALL_STEPS, budget);

    for (List<Value> typed : farthest) {
      gather(
          turn ->
              space
                  .position(typed, turn)
                  .ifPresent(position -> problem.oracle().findPatterns(position, turn)),
          patternSteps,
          budget);
      gather(turn -> trials.add(typed, turn), SEARCH_STEPS, budget);
    }
    return trials.all().stream().anyMatch(trial -> farthest.contains(trial.typed()));
  }

  /** Works for so many steps. It throws if the run ends, which the work may have hidden. */
  private static void gather(Consumer<Budget> work, long steps, Budget budget) {
    try {
      work.accept(budget.allow(steps));
    } catch (OutOfBudget e) {
      // What has been gathered is what there is to choose from.
    }
    budget.check();
  }

  /**
   * Files from the first unused trials of a group, each taking the outcome that is rarest so far.
   */
  private List<List<Trial>> fill(List<Trial> group, int files, Budget budget) {
    Map<Outcome, Deque<Trial>> waiting = new EnumMap<>(Outcome.class);
    group.stream()
        .filter(trial -> !used.contains(trial))
        .forEach(
            trial ->
                waiting
                    .computeIfAbsent(trial.truth().outcome(), outcome -> new ArrayDeque<>())
                    .add(trial));
    int balanced = waiting.size() * waiting.values().stream().mapToInt(Deque::size).min().orElse(0);
    int plenty = waiting.values().stream().mapToInt(Deque::size).sum() / Math.max(1, files);
    int each =
        Math.min(
            problem.protocol().mostTests(),
            Math.max(Math.max(1, Math.min(FEW, plenty)), balanced / Math.max(1, files)));
    List<List<Trial>> filled = new ArrayList<>();
    while (filled.size() < files && !waiting.isEmpty()) {
      List<Trial> tests = new ArrayList<>();
      long total = 0;
      while (tests.size() < each && !waiting.isEmpty()) {
        Outcome rarest = Collections.min(waiting.keySet(), Comparator.comparingInt(this::count));
        Deque<Trial> queue = Objects.requireNonNull(waiting.get(rarest));
        Trial trial = queue.element();
        if (total + Trial.length(trial.typed()) > problem.mostTotal() && !tests.isEmpty()) {
          break;
        }
        queue.remove();
        waiting.values().removeIf(Deque::isEmpty);
        Optional<String> move =
            problem
                .protocol()
                .referee(trial)
                .map(referee -> referee.line(trial, budget).map(line -> line + "\n"))
                .orElse(Optional.of(""));
        if (move.isPresent()) {
          moves.put(trial, move.get());
          tests.add(trial);
          used.add(trial);
          counts.merge(rarest, 1, Integer::sum);
          total += Trial.length(trial.typed());
        } else if (queue.size() > FEW) {
          // Moves are out of reach at this size, so half of those like it are passed over.
          IntStream.range(0, queue.size() / 2).forEach(i -> queue.remove());
        }
      }
      // Otherwise the answers would take turns.
      Collections.shuffle(tests, random);
      if (!tests.isEmpty()) {
        filled.add(tests);
      }
    }
    return filled;
  }

  private int count(Outcome outcome) {
    return counts.getOrDefault(outcome, 0);
  }

  private TestSet.FilePair written(List<Trial> tests, Budget budget) {
    budget.check();
    List<String> answers = problem.protocol().answers(tests, budget);
    StringBuilder output = new StringBuilder();
    for (int i = 0; i < answers.size(); i++) {
      output
          .append(answers.get(i))
          .append('\n')
          .append(moves.get(tests.get(Math.min(i, tests.size() - 1))));
    }
    return new TestSet.FilePair(problem.protocol().input(tests), output.toString());
  }

  private Text summary(boolean inReach) {
    if (used.isEmpty()) {
      return Stress.NONE_FOUND;
    }
    Text text =
        Text.of(
            "check.testChooser.theyHoldTests",
            used.size(),
            count(Outcome.WIN),
            count(Outcome.LOSS));
    text =
        count(Outcome.DRAW) == 0
            ? text
            : text.then("check.testChooser.otherDrawn", count(Outcome.DRAW));
    text = text.then("check.testChooser.everyAnswerProved");
    if (space.constraints().kinds().size() < space.variables().size()
        || space.constraints().kinds().containsValue(Constraints.Kind.DISTINCT)) {
      text =
          text.then(
              "check.testChooser.largestNumber",
              used.stream()
                  .map(trial -> trial.bulk().largest())
                  .reduce(BigInteger.ZERO, BigInteger::max));
    }
    int longest = used.stream().mapToInt(trial -> Trial.length(trial.typed())).max().orElseThrow();
    text = space.hasLists() ? text.then("check.stress.longestListEntries", longest) : text;
    if (!inReach) {
      text = text.then("check.stress.noProvedAnswer");
    } else if (problem.protocol() instanceof Protocol.Formatted
        && longest < space.constraints().longest() / 2) {
      text = text.then("check.testChooser.boundsAllowBut", space.constraints().longest());
    }
    return moves.values().stream().allMatch(String::isEmpty)
        ? text
        : text.then("check.testChooser.winMayOther");
  }
}
