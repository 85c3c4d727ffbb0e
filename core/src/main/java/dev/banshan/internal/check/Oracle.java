package dev.banshan.internal.check;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.answer.Solver;
import dev.banshan.internal.answer.Status;
import dev.banshan.internal.engine.Engine;
import dev.banshan.internal.engine.PatternSolver;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.games.BuiltIn;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.question.Games;
import dev.banshan.internal.work.Budget;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The engine's proved answers. What is only checked never refutes anything. */
final class Oracle {
  /** A state of numbers with more bits is past any search. A long list may well not be. */
  private static final int SEARCHED_BITS = 40;

  private final Goal goal;
  private final Optional<Solver> theorem;
  private final Optional<RuleGame> game;
  private final Engine engine = new Engine();
  private @Nullable Solver patterns;

  Oracle(Ruleset rules, Goal goal) {
    this.goal = goal;
    this.theorem = BuiltIn.of(rules).flatMap(BuiltIn::theorem);
    this.game = Games.ruleGame(rules);
  }

  /** From now on, asks for a pattern before a search. The first question pays for finding it. */
  void usePatterns() {
    if (patterns == null) {
      patterns = game.map(PatternSolver::new).orElse(null);
    }
  }

  /**
   * Empty where there is no proved answer.
   *
   * @throws OutOfBudget if a search does not end in time
   * @throws BadInput if the rules fail on the way
   */
  Optional<Analysis> analyse(Position position, Budget budget) {
    budget.check();
    return theorem
        .flatMap(solver -> solver.analyse(position, goal, budget))
        .or(() -> byPattern(position, budget))
        .or(
            () ->
                patterns == null || bits(position) <= SEARCHED_BITS
                    ? proved(engine.analyse(position, goal, budget))
                    : Optional.empty());
  }

  private Optional<Analysis> byPattern(Position position, Budget budget) {
    return patterns == null
        ? Optional.empty()
        : proved(
            patterns.analyse(new Position(game.orElseThrow(), position.values()), goal, budget));
  }

  private static Optional<Analysis> proved(Optional<Analysis> analysis) {
    return analysis.filter(found -> found.verdict().status() == Status.PROVED);
  }

  private static long bits(Position position) {
    return position.state().stream()
        .filter(Value.Int.class::isInstance)
        .mapToLong(value -> value.number().bitLength())
        .sum();
  }
}
