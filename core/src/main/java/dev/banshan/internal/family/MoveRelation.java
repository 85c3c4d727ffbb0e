package dev.banshan.internal.family;

import static dev.banshan.internal.logic.Logic.all;
import static dev.banshan.internal.logic.Logic.equal;
import static dev.banshan.internal.logic.Logic.minus;

import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Operation;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Rewriter;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.proof.translate.GameLogic;
import dev.banshan.internal.proof.translate.GameLogic.Step;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The normal form of a game's moves: a relation between the point and the amounts taken from some
 * of its heaps. Loop variables are solved for the amounts, so a loop's direction, offset and stride
 * leave no trace. It is exact: a loop variable that cannot be solved for stays a choice.
 *
 * @param amounts by how much each of those heaps falls
 * @param steps those that leave one state, with guards over the point, the amounts and the choices
 * @param strays where a move leaves no state, or comes from a rule that splits
 */
public record MoveRelation(List<Term.Var> amounts, List<Step> steps, Prop strays) {
  /** The moves by what they take from the heaps at these places of the state. */
  public static MoveRelation taking(GameLogic game, int... heaps) {
    List<Term.Var> amounts =
        Arrays.stream(heaps).mapToObj(heap -> game.unused("taken" + heap)).toList();
    List<Step> steps = new ArrayList<>();
    List<Prop> strays = new ArrayList<>();
    for (Step given : game.steps) {
      Step step =
          new Step(given.rule(), given.choices(), all(game.open, given.guard()), given.targets());
      // The logic counts an odd number of copies as one state, which holds only in normal play.
      if (step.targets().size() != 1 || game.subject.tree().moves().get(step.rule()).splits()) {
        strays.add(step.guard());
        continue;
      }
      for (int i = 0; i < heaps.length; i++) {
        step = solved(step, heaps[i], minus(game.point.get(heaps[i]), amounts.get(i)));
      }
      steps.add(step);
    }
    return new MoveRelation(amounts, steps, Logic.any(strays));
  }

  /** The moves of a step that leave this number in a heap. */
  private static Step solved(Step step, int heap, Term left) {
    List<Term> target = new ArrayList<>(step.targets().get(0));
    Term excess = minus(target.set(heap, left), left);
    List<Term.Var> choices = new ArrayList<>(step.choices());
    Map<Term.Var, Term> solution = new HashMap<>();
    for (Term.Var choice : step.choices()) {
      Optional<Term> value = root(excess, choice);
      if (solution.isEmpty() && value.isPresent()) {
        solution.put(choice, value.get());
        choices.remove(choice);
      }
    }
    Rewriter put = Rewriter.replacing(solution);
    Prop guard = put.prop(all(step.guard(), equal(excess, Logic.number(0))));
    return new Step(step.rule(), choices, guard, List.of(put.terms(target)));
  }

  /** The only value of x at which a term can be 0, if the term is linear in x. */
  public static Optional<Term> root(Term term, Term.Var x) {
    BigInteger by = Logic.linear(term).coefficient(x);
    Term rest = Logic.plus(term, by.negate(), x);
    if (by.signum() == 0 || Contents.mentions(rest, x)) {
      return Optional.empty();
    }
    Term multiple = by.signum() > 0 ? Logic.negate(rest) : rest;
    return Optional.of(Logic.apply(Operation.DIV, multiple, Logic.number(by.abs())));
  }
}
