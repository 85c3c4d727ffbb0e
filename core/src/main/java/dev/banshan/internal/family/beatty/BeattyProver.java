package dev.banshan.internal.family.beatty;

import static dev.banshan.internal.logic.Logic.all;
import static dev.banshan.internal.logic.Logic.any;
import static dev.banshan.internal.logic.Logic.equal;
import static dev.banshan.internal.logic.Logic.less;
import static dev.banshan.internal.logic.Logic.minus;
import static dev.banshan.internal.logic.Logic.not;
import static dev.banshan.internal.logic.Logic.notNegative;
import static dev.banshan.internal.logic.Logic.zero;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.logic.Valuation;
import dev.banshan.internal.proof.automata.AutomataDecider;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.proof.induction.Decider;
import dev.banshan.internal.proof.induction.Obligation;
import dev.banshan.internal.proof.induction.Obligation.Way;
import dev.banshan.internal.proof.induction.Prover;
import dev.banshan.internal.proof.translate.GameLogic;
import dev.banshan.internal.proof.translate.GameLogic.Step;
import dev.banshan.internal.proof.translate.Untranslatable;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Proves {@link BeattyPairs} by Fraenkel's theorem. Automata first decide that the rules, however
 * they are written, give exactly the moves of his game.
 */
public final class BeattyProver implements Prover {
  @Override
  public String name() {
    return "beatty";
  }

  @Override
  public boolean suits(Subject subject, Claim claim) {
    return claim.pattern() instanceof BeattyPairs
        && claim.theory() == Wins.THEORY
        && !subject.misere();
  }

  @Override
  public Attempt prove(
      Subject subject, Claim claim, Map<String, List<String>> hints, Budget budget) {
    List<Obligation> obligations;
    try {
      obligations =
          obligations(new GameLogic(subject, budget), (BeattyPairs) claim.pattern(), budget);
    } catch (Untranslatable construct) {
      return new Attempt.Declined(Text.plain("the logic cannot express " + construct.getMessage()));
    }
    Decider decider = new AutomataDecider(subject.names().size());
    for (Obligation obligation : obligations) {
      Decider.Decision decision = decider.decide(obligation, List.of(), budget);
      if (decision instanceof Decider.Undecided undecided) {
        return new Attempt.Declined(undecided.reason());
      } else if (decision instanceof Decider.Fails fails) {
        List<Term.Var> point = obligation.variables().subList(0, subject.names().size());
        List<BigInteger> at = new Valuation(fails.values(), budget).of(point);
        return new Attempt.Declined(
            Text.plain(
                "at " + subject.position(at) + " the rules are not those of Fraenkel's game"));
      }
    }
    return new Attempt.Proved(
        name(),
        Stream.of(
                "The moves are exactly these: take from one heap, or from both by amounts that differ by"
                    + " less than "
                    + claim.pattern().stored()
                    + ". That was decided for all positions by "
                    + decider.words()
                    + ".",
                "By Beatty's theorem every positive heap is in exactly one pair, and the differences of"
                    + " two pairs are at least that far apart. So no move leads from one pair to another.",
                "By Fraenkel's theorem every other position has a move to a pair.",
                "Play ends: every move takes a stone.")
            .map(Text::plain)
            .toList(),
        Map.of());
  }

  private static List<Obligation> obligations(GameLogic game, BeattyPairs pairs, Budget budget) {
    List<Prop> wrong = new ArrayList<>();
    Term gap = game.translator(wrong, budget).term(pairs.gap());
    Prop origin = all(zero(game.point.get(0)), zero(game.point.get(1)));
    wrong.addAll(List.of(game.fault, game.won, all(game.lost, not(origin))));
    List<Term.Var> end = List.of(game.unused("x'"), game.unused("y'"));
    List<Way> ways = new ArrayList<>();
    for (Step step : game.steps) {
      if (step.targets().size() != 1) {
        throw new Untranslatable(Text.plain("a move that does not leave two heaps"));
      }
      List<Term> target = step.targets().get(0);
      wrong.add(all(game.open, step.guard(), not(isMove(game, gap, target))));
      ways.add(new Way(step.choices(), all(step.guard(), equal(target, end))));
    }
    return List.of(
        new Obligation("no other move", withPoint(game, game.choices), any(wrong), List.of()),
        new Obligation(
            "every move", withPoint(game, end), all(game.open, isMove(game, gap, end)), ways));
  }

  private static List<Term.Var> withPoint(GameLogic game, List<Term.Var> others) {
    return Stream.concat(game.point.stream(), others.stream()).toList();
  }

  private static Prop isMove(GameLogic game, Term gap, List<? extends Term> target) {
    Term one = minus(game.point.get(0), target.get(0));
    Term other = minus(game.point.get(1), target.get(1));
    return all(
        notNegative(target.get(0)),
        notNegative(target.get(1)),
        notNegative(one),
        notNegative(other),
        less(Logic.number(0), Logic.plus(one, other)),
        any(
            zero(one),
            zero(other),
            all(less(minus(one, other), gap), less(minus(other, one), gap))));
  }

  @Override
  public List<List<List<BigInteger>>> targets(
      Subject subject, Claim claim, List<BigInteger> point, BigInteger value, Budget budget) {
    return ((BeattyPairs) claim.pattern())
        .lossesNear(point, budget).stream()
            .filter(
                loss ->
                    loss.get(0).compareTo(point.get(0)) <= 0
                        && loss.get(1).compareTo(point.get(1)) <= 0)
            .distinct()
            .map(List::of)
            .toList();
  }
}
