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
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.work.Budget;
import java.util.Optional;

/** The engine's proved answers. What is only checked never refutes anything. */
final class Oracle {
  /** A state of numbers with more bits is past any search. A long list may well not be. */
  private static final int SEARCHED_BITS = 40;

  private final Goal goal;
  private final Optional<Solver> theorem;
  private final Optional<Solver> patterns;
  private final Engine engine = new Engine();
  private boolean usesPatterns;

  Oracle(Ruleset rules, Goal goal) {
    this.goal = goal;
    this.theorem = BuiltIn.of(rules).flatMap(BuiltIn::theorem);
    this.patterns = Games.ruleGame(rules).map(Oracle::patternsOf);
  }

  private static Solver patternsOf(RuleGame game) {
    Solver solver = new PatternSolver(game);
    return (position, goal, budget) ->
        solver.analyse(new Position(game, position.values()), goal, budget);
  }

  /**
   * Seeks a pattern for this position, unless a theorem answers it. Once that has ended, patterns
   * are asked before a search.
   *
   * @throws OutOfBudget if the turn ends first; the next call goes on from there
   */
  void findPatterns(Position position, Budget turn) {
    try {
      if (ask(theorem, position, turn).isEmpty()) {
        ask(patterns, position, turn);
      }
    } catch (BadInput e) {
      // The rules fail again when the position is analysed, and that is reported.
    }
    usesPatterns = patterns.isPresent();
  }

  /**
   * Empty where there is no proved answer.
   *
   * @throws OutOfBudget if a search does not end within the budget
   * @throws BadInput if the rules fail on the way
   */
  Optional<Analysis> analyse(Position position, Budget budget) {
    budget.check();
    return ask(theorem, position, budget)
        .or(() -> usesPatterns ? ask(patterns, position, budget) : Optional.empty())
        .or(
            () ->
                !usesPatterns || bits(position) <= SEARCHED_BITS
                    ? proved(engine.analyse(position, goal, budget))
                    : Optional.empty());
  }

  private Optional<Analysis> ask(Optional<Solver> solver, Position position, Budget budget) {
    return proved(solver.flatMap(known -> known.analyse(position, goal, budget)));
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
