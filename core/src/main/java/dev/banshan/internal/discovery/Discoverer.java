package dev.banshan.internal.discovery;

import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.family.beatty.BeattyPairs;
import dev.banshan.internal.family.dynamic.DynamicNim;
import dev.banshan.internal.family.maximum.MaximumNim;
import dev.banshan.internal.family.primes.SignatureFinder;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.guess.AutomatonFinder;
import dev.banshan.internal.guess.PeriodFinder;
import dev.banshan.internal.guess.ShorterFinder;
import dev.banshan.internal.guess.SliceFinder;
import dev.banshan.internal.guess.formula.FormulaFinder;
import dev.banshan.internal.guess.sample.Finder;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.question.Games;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** From the rules alone: finds the pattern, and proves it. */
public final class Discoverer {

  private final Provers provers;

  public Discoverer() {
    this(new Provers());
  }

  public Discoverer(Provers provers) {
    this.provers = provers;
  }

  /** The cheap and readable ones first. */
  public static List<Finder> finders() {
    List<Finder> finders = new ArrayList<>();
    finders.addAll(List.of(MaximumNim.FINDER, DynamicNim.FINDER, BeattyPairs.FINDER));
    finders.add(new PeriodFinder());
    finders.add(new ShorterFinder(new SliceFinder(), new FormulaFinder()));
    finders.add(new SliceFinder());
    finders.add(new AutomatonFinder());
    finders.add(new SignatureFinder());
    return finders;
  }

  /**
   * A game, built in or not, with some parameters fixed, in its own convention or as misère.
   *
   * @throws BadInput if it has no rule file or no position with those parameters, or cannot be
   *     played as misère
   */
  public static Subject subject(
      Ruleset rules, Map<String, Value> fixed, boolean misere, Budget budget) {
    RuleGame game =
        Games.ruleGame(rules)
            .orElseThrow(
                () ->
                    new BadInput(
                        rules.signature().name() + " has no rule file to find a pattern in"));
    game.requireParameters(fixed, budget);
    Question question = Question.of(List.of(new Position(game, List.of())), misere);
    return new Subject(game, game.tree(), fixed, question.convention());
  }

  /** Ends when there is a proof, when nothing is left to try, or with the budget. Never throws. */
  public Discovery discover(Subject subject, Budget budget) {
    DiscoveryRun run = new DiscoveryRun(subject, provers, true);
    run.finish(budget);
    return run.result();
  }
}
