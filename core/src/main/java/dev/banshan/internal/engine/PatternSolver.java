package dev.banshan.internal.engine;

import dev.banshan.internal.game.Analysis;
import dev.banshan.internal.game.Budget;
import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Goal;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Solver;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.math.BadInput;
import dev.banshan.internal.pattern.Claim;
import dev.banshan.internal.pattern.Subject;
import dev.banshan.internal.proof.Provers;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Answers at any size from a pattern, which it looks for once and keeps: first for every value of
 * the parameters, and failing that for the values at hand.
 */
public final class PatternSolver implements Solver {
  /** After so many failures with fixed parameters, other values are unlikely to do better. */
  private static final int MOST_FAILURES = 2;

  private static final int MOST_KEPT = 256;

  /** A discovery, with the time that it was given and the move finders made from it. */
  private record Known(
      Discovery discovery,
      Duration given,
      Map<Claim.Kind, PatternMoves> moves,
      Optional<NearPatterns> near) {}

  private final RuleGame game;
  private final Map<Subject, Known> known = new HashMap<>();
  private @Nullable Provers provers;
  private int failures;
  private boolean byRuns;

  public PatternSolver(RuleGame game) {
    this.game = game;
  }

  @Override
  public Optional<Analysis> analyse(Position position, Goal goal, Budget budget) {
    if (goal == Goal.SCORE) {
      return Optional.empty();
    }
    Subject open = subject(position, goal, false);
    Subject fixed = subject(position, goal, true);
    boolean narrows = !open.equals(fixed);
    // Runs that end at a parameter have no formula in it, so the general case is passed over.
    if (narrows && !known.containsKey(open) && (byRuns || RunInquiry.isLikely(fixed, budget))) {
      byRuns = true;
      open = fixed;
      narrows = false;
    }
    Known source = discover(open, budget.share(narrows ? 0.6 : 0.85));
    Optional<Finding> finding = choose(source, goal);
    if (narrows && !isProved(finding) && (failures < MOST_FAILURES || known.containsKey(fixed))) {
      boolean fresh = !known.containsKey(fixed);
      Known narrow = discover(fixed, budget.share(0.6));
      Optional<Finding> other = choose(narrow, goal);
      failures += fresh && !isProved(other) ? 1 : 0;
      // A table of small heaps says nothing of large parameters, so a mere fit to it is ignored.
      if (isProved(other)
          || (finding.isEmpty() && other.isPresent() && isSmall(position.parameters()))) {
        source = narrow;
        finding = other;
      }
    }
    finding = finding.filter(claim -> claim.covers(claim.subject().point(position)));
    if (!isProved(finding) && goal != Goal.GRUNDY) {
      Optional<Analysis> near = near(fixed).flatMap(patterns -> patterns.analyse(position, budget));
      if (near.isPresent() || finding.isEmpty()) {
        return near;
      }
    } else if (finding.isEmpty()) {
      return Optional.empty();
    }
    Finding found = finding.get();
    Optional<Position> failure =
        isProved(finding) ? Optional.empty() : GuessTrial.failure(found, position, budget);
    if (failure.isPresent()) {
      return failure.map(Unproved::failingAt);
    }
    PatternMoves moves =
        source
            .moves()
            .computeIfAbsent(
                found.claim().kind(), kind -> new PatternMoves(game, found, provers()));
    try {
      return Optional.of(new PatternAnalysis(position, found, moves, budget));
    } catch (BadInput undefined) {
      return Optional.empty();
    }
  }

  private Optional<NearPatterns> near(Subject subject) {
    return Optional.ofNullable(known.get(subject)).flatMap(Known::near);
  }

  private static boolean isSmall(List<Value> values) {
    return values.stream()
        .allMatch(
            value ->
                value instanceof Value.Int
                    ? value.number().bitLength() <= 6
                    : isSmall(value.items()));
  }

  private static boolean isProved(Optional<Finding> finding) {
    return finding.isPresent() && finding.get().proof() != null;
  }

  private static Optional<Finding> choose(Known source, Goal goal) {
    return goal == Goal.GRUNDY
        ? source.discovery().of(Claim.Kind.GRUNDY)
        : source.discovery().best();
  }

  private Subject subject(Position position, Goal goal, boolean numbersToo) {
    Map<String, Value> fixed = new HashMap<>();
    List<Variable> parameters = game.signature().parameters();
    for (int i = 0; i < parameters.size(); i++) {
      if (numbersToo || parameters.get(i).depth() > 0) {
        fixed.put(parameters.get(i).name(), position.parameters().get(i));
      }
    }
    return new Subject(
        game, game.tree(), fixed, goal == Goal.MISERE ? Convention.MISERE : Convention.NORMAL);
  }

  private Provers provers() {
    if (provers == null) {
      provers = new Provers();
    }
    return provers;
  }

  private Known discover(Subject subject, Budget budget) {
    Known before = known.get(subject);
    if (before != null
        && (isProved(before.discovery().best())
            || budget.left().dividedBy(2).compareTo(before.given()) <= 0)) {
      return before;
    }
    if (known.size() >= MOST_KEPT) {
      known.keySet().removeIf(old -> old.fixed().size() == game.signature().parameters().size());
    }
    Duration given = budget.left();
    Discovery discovery = new Discoverer(provers()).discover(subject, budget);
    Optional<NearPatterns> near =
        discovery.broken().map(claim -> new NearPatterns(game, subject, claim, provers()));
    Known now = new Known(discovery, given, new EnumMap<>(Claim.Kind.class), near);
    known.put(subject, now);
    return now;
  }
}
