package dev.banshan.internal.engine;

import dev.banshan.internal.game.Analysis;
import dev.banshan.internal.game.Budget;
import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Goal;
import dev.banshan.internal.game.OutOfBudget;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Solver;
import dev.banshan.internal.game.Status;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Verdict;
import dev.banshan.internal.search.DeepeningSearch;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Shares a budget among the methods for a game that has no theorem. A short search comes first,
 * since it explains small positions best; then a pattern; then a long search. It learns which sizes
 * are past search, so that a batch pays for that lesson once.
 */
final class Strategy implements Solver {
  private static final Duration SHORT_SEARCH = Duration.ofMillis(700);
  private static final Duration SECOND_OPINION = Duration.ofSeconds(4);
  private static final Duration GLANCE = Duration.ofMillis(1);

  /** Once one search has failed, a state of more bits than this is not worth another. */
  private static final int HOPELESS_BITS = 44;

  /** A state of up to this many bits is worth a search for a proof or a value that it lacks. */
  private static final int HOPEFUL_BITS = 28;

  private static final int SHALLOW_MOVES = 4000;

  private final DeepeningSearch deepening = new DeepeningSearch();
  private final List<Solver> kernels;
  private final List<Solver> searches;
  private final List<Solver> patterns;
  private final Map<Goal, Long> pastShortSearch = new HashMap<>();
  private final Map<Goal, Long> pastSecondOpinion = new HashMap<>();

  /** For each set of parameters, the time that a kernel had for a huge heap and did not finish. */
  private final Map<List<Value>, Duration> spentInVain = new HashMap<>();

  Strategy(List<Solver> kernels, List<Solver> searches, List<Solver> patterns) {
    this.kernels = kernels;
    this.searches = searches;
    this.patterns = patterns;
  }

  @Override
  public Optional<Analysis> analyse(Position position, Goal goal, Budget budget) {
    Optional<Analysis> found = Optional.empty();
    if (!kernels.isEmpty()) {
      found = byKernel(position, goal, budget.share(0.7));
    }
    if (found.isPresent() && found.get().verdict().status() == Status.PROVED) {
      return found;
    }
    if (patterns.isEmpty()) {
      return found.isPresent() ? found : first(searches, position, goal, budget);
    }
    long bits = bits(position);
    if (bits < pastShortSearch.getOrDefault(goal, Long.MAX_VALUE)) {
      Goal fullest = goal == Goal.OUTCOME ? Goal.GRUNDY : goal;
      Optional<Analysis> searched = search(position, fullest, brief(budget));
      if (searched.isPresent()) {
        return searched;
      }
      // Cycles, or values that cost too much, may still leave the outcome within reach.
      searched = goal == fullest ? searched : search(position, goal, brief(budget).share(0.4));
      if (searched.isPresent()) {
        return improve(searched, position, Goal.GRUNDY, budget);
      }
      pastShortSearch.put(goal, Math.min(bits, HOPELESS_BITS));
    }
    double share = bits <= HOPEFUL_BITS ? 0.3 : 0.85;
    Optional<Analysis> guess = attempt(patterns, position, goal, budget.share(share));
    found = guess.isPresent() ? guess : found;
    if (found.isEmpty()) {
      return first(searches, position, goal, budget);
    }
    Verdict verdict = found.get().verdict();
    if (verdict.status() != Status.PROVED) {
      Optional<Analysis> searched = improve(found, position, goal, budget);
      return searched.get().verdict().status() == Status.PROVED
          ? searched
          : shallow(position, goal, budget).or(() -> searched);
    }
    boolean lacksValue = goal == Goal.OUTCOME && verdict.grundy() == null;
    return lacksValue ? improve(found, position, Goal.GRUNDY, budget) : found;
  }

  /** A win or loss in a few moves, which a guess may have missed. */
  private Optional<Analysis> shallow(Position position, Goal goal, Budget budget) {
    if (goal != Goal.OUTCOME && goal != Goal.MISERE) {
      return Optional.empty();
    }
    Convention convention = goal == Goal.MISERE ? Convention.MISERE : Convention.NORMAL;
    try {
      return deepening.analyse(
          new Question(List.of(position), convention), SHALLOW_MOVES, brief(budget));
    } catch (OutOfBudget e) {
      return Optional.empty();
    }
  }

  /** A period may never come. After one wait, an outcome that a pattern proves goes without it. */
  private Optional<Analysis> byKernel(Position position, Goal goal, Budget budget) {
    if (goal != Goal.OUTCOME || bits(position) <= HOPEFUL_BITS) {
      return attempt(kernels, position, goal, budget);
    }
    Duration given = budget.left();
    Duration before = spentInVain.get(position.parameters());
    if (before != null && given.dividedBy(2).compareTo(before) <= 0) {
      Optional<Analysis> known =
          attempt(kernels, position, goal, budget.atMost(GLANCE))
              .or(() -> attempt(patterns, position, goal, budget.share(0.1)))
              .filter(analysis -> analysis.verdict().status() == Status.PROVED);
      if (known.isPresent()) {
        return known;
      }
    }
    try {
      return first(kernels, position, goal, budget);
    } catch (OutOfBudget e) {
      spentInVain.put(position.parameters(), given);
      return Optional.empty();
    }
  }

  private static Budget brief(Budget budget) {
    return budget.share(0.25).atMost(SHORT_SEARCH);
  }

  /** Search alone; empty if it does not finish within the budget. */
  Optional<Analysis> search(Position position, Goal goal, Budget budget) {
    return attempt(searches, position, goal, budget);
  }

  private Optional<Analysis> improve(
      Optional<Analysis> found, Position position, Goal goal, Budget budget) {
    long bits = bits(position);
    if (bits >= pastSecondOpinion.getOrDefault(goal, HOPEFUL_BITS + 1L)) {
      return found;
    }
    Optional<Analysis> searched = search(position, goal, budget.share(0.5).atMost(SECOND_OPINION));
    if (searched.isEmpty()) {
      pastSecondOpinion.put(goal, bits);
    }
    return searched.isPresent() ? searched : found;
  }

  /** Like {@link #first}, where running out of this share of the budget is no failure. */
  private static Optional<Analysis> attempt(
      List<Solver> solvers, Position position, Goal goal, Budget share) {
    try {
      return first(solvers, position, goal, share);
    } catch (OutOfBudget e) {
      return Optional.empty();
    }
  }

  private static Optional<Analysis> first(
      List<Solver> solvers, Position position, Goal goal, Budget budget) {
    for (Solver solver : solvers) {
      Optional<Analysis> analysis = solver.analyse(position, goal, budget);
      if (analysis.isPresent()) {
        return analysis;
      }
    }
    return Optional.empty();
  }

  /** Roughly the logarithm of the number of states below this one. */
  static long bits(Position position) {
    long bits = 0;
    for (Value value : position.state()) {
      for (Value item : value instanceof Value.Seq ? value.items() : List.of(value)) {
        bits += item instanceof Value.Int ? item.number().bitLength() : 1;
      }
    }
    // A parameter may be the number that play counts up to.
    for (Value value : position.parameters()) {
      bits = Math.max(bits, value instanceof Value.Int ? value.number().bitLength() : 0);
    }
    return bits;
  }
}
