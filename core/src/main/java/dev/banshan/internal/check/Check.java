package dev.banshan.internal.check;

import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.ClaimFormula;
import dev.banshan.internal.claim.ClaimRegion;
import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.Discoverer;
import dev.banshan.internal.discovery.Provers;
import dev.banshan.internal.emit.Format;
import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.judge.Judge;
import dev.banshan.internal.lang.bounds.Domain;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.question.Games;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;

/**
 * Finds where a user's formula or program is wrong about a game. Only proved answers count against
 * it.
 *
 * @param fixed the parameters that are not left open, by name
 * @param misere whether to play a game of normal play as misère
 * @param most the largest number to try, if the user gave one
 */
public record Check(
    Ruleset rules, Map<String, Value> fixed, boolean misere, Optional<BigInteger> most) {
  /** Well past 64 bits. */
  private static final BigInteger USUAL_MOST = BigInteger.TEN.pow(30);

  private static final int COMPARED_WITH_JUDGE = 200;

  /**
   * Proves a condition for a loss or a formula for the Grundy value, refutes it, or says how far it
   * holds.
   *
   * @throws BadInput if the text is no formula, or the game has no Grundy values
   */
  public Result formula(IntegerTheory<?> theory, String text, Budget budget) {
    return formula(theory, text, false, List.of(), budget);
  }

  /** The same for the openings alone, or for the positions that meet some conditions, or both. */
  public Result formula(
      IntegerTheory<?> theory,
      String text,
      boolean opening,
      List<String> conditions,
      Budget budget) {
    List<Variable> head =
        new Format(false, false, opening, Format.PLAIN.win(), Format.PLAIN.loss())
            .state(rules.signature());
    List<ClaimFormula> region = new ArrayList<>();
    Space space =
        space(
            rules,
            opening,
            most.orElse(USUAL_MOST),
            (typed, position) -> new ClaimRegion(region).holds(new State(typed), budget),
            budget);
    conditions.forEach(
        condition ->
            region.add(
                new ClaimFormula(
                    Wins.THEORY,
                    read(condition, true, head, space).toString(),
                    space.variables())));
    boolean losing = theory == Wins.THEORY;
    if (!losing && space.convention() != Convention.NORMAL) {
      throw new BadInput(Text.of("check.check.grundyDoesNot"));
    }
    Formula formula = read(text, losing, head, space);
    Stress stress =
        new Stress(
            space,
            losing ? Goal.of(space.convention()) : Goal.GRUNDY,
            new FormulaCandidate(theory, formula));
    Optional<Result> refuted = stress.small(budget);
    if (refuted.isPresent()) {
      return refuted.get();
    }
    if (space.convention() == Convention.SCORE || Games.ruleGame(rules).isEmpty()) {
      return stress.rest(Text.of("check.check.thereNoProof"), budget);
    }
    Subject states = Discoverer.subject(rules, fixed, misere, budget);
    Subject subject = opening ? states.openings() : states;
    Claim claim =
        new Claim(theory, Expression.of(subject, theory, formula.expr()), new ClaimRegion(region));
    return new Proving(subject, claim, space, stress, new Provers()).result(budget);
  }

  /** A formula over the typed values. It may name the fixed parameters too. */
  private Formula read(String text, boolean condition, List<Variable> head, Space space) {
    List<Variable> all = new ArrayList<>(head);
    all.addAll(rules.signature().parameters());
    Expr open =
        Domain.fix(
            (condition ? Formula.condition(text, all) : Formula.number(text, all)).expr(), fixed);
    return condition
        ? Formula.condition(open, space.variables())
        : Formula.number(open, space.variables());
  }

  /**
   * Stresses a program that reads and prints in a given format.
   *
   * @param command a line for the system's shell
   * @param negatives whether to try negative numbers where the rules admit them
   * @throws BadInput if the command cannot be run
   */
  public Result program(String command, Format format, boolean negatives, Budget budget) {
    if (format.state(rules.signature()).isEmpty()
        && fixed.size() == rules.signature().parameters().size()) {
      throw new BadInput(Text.of("check.check.openingLeavesPosition"));
    }
    Space space =
        space(
            rules,
            format.opening(),
            most.orElse(USUAL_MOST),
            (typed, position) ->
                (!format.zerosEnd() || Trial.size(typed).signum() > 0)
                    && (negatives || !Trial.hasNegative(typed)),
            budget);
    Result result =
        stress(space, new ProgramCandidate(command, new Protocol.Formatted(format)), budget);
    if (Trial.hasNegative(List.copyOf(result.at().values()))) {
      return result.and(Text.of("check.check.ifNeedNot"));
    }
    boolean beyondWords =
        most.isEmpty() && Trial.size(List.copyOf(result.at().values())).bitLength() >= Integer.SIZE;
    return beyondWords ? result.and(Text.of("check.check.ifNeedNotHandle")) : result;
  }

  /**
   * Stresses a program on what a judge's statement allows.
   *
   * @throws BadInput if the command cannot be run, or the judge's game is another
   */
  public Result program(String command, Judge judge, Budget budget) {
    Ruleset own = judge.game().rules();
    BigInteger largest = judge.largest().min(most.orElse(judge.largest()));
    Space space =
        space(
            own,
            own.signature().inputs() != null,
            largest,
            (typed, position) -> judge.admits(position.values()),
            budget);
    if (misere || (!rules.equals(own) && !playsAlike(space, budget))) {
      throw new BadInput(Text.of("check.check.judgesWhichAnother", judge.id(), judge.game().id()));
    }
    return stress(space, new ProgramCandidate(command, new Protocol.Judged(judge)), budget);
  }

  /** Whether a rule file gives the answers of the judge's game at the smallest positions. */
  private boolean playsAlike(Space judged, Budget budget) {
    Function<Ruleset, List<Integer>> shape =
        game -> game.signature().variables().stream().map(Variable::depth).toList();
    if (!fixed.isEmpty() || !shape.apply(rules).equals(shape.apply(judged.rules()))) {
      return false;
    }
    Trials trials = new Trials(judged, new Oracle(judged.rules(), Goal.of(judged.convention())));
    Cases.of(judged, trials).small(COMPARED_WITH_JUDGE, budget);
    Oracle mine = new Oracle(rules, Goal.of(rules.convention()));
    return trials.all().stream()
        .allMatch(
            trial ->
                mine.analyse(new Position(rules, trial.position().values()), budget)
                    .filter(
                        found ->
                            (found.verdict().outcome() == Outcome.LOSS)
                                == (trial.truth().outcome() == Outcome.LOSS))
                    .isPresent());
  }

  private static Result stress(Space space, Candidate program, Budget budget) {
    Stress stress = new Stress(space, Goal.of(space.convention()), program);
    return stress.small(budget).or(() -> stress.large(budget)).orElseGet(stress::outcome);
  }

  private Space space(
      Ruleset game,
      boolean opening,
      BigInteger largest,
      BiPredicate<List<Value>, Position> allowed,
      Budget budget) {
    Games.ruleGame(game).ifPresent(file -> file.requireParameters(fixed, budget));
    Convention convention =
        Question.of(List.of(new Position(game, List.of())), misere).convention();
    return new Space(game, fixed, convention, opening, largest, allowed);
  }
}
