package dev.banshan.internal.proof.induction;

import static dev.banshan.internal.logic.Logic.all;
import static dev.banshan.internal.logic.Logic.any;
import static dev.banshan.internal.logic.Logic.equal;
import static dev.banshan.internal.logic.Logic.not;
import static dev.banshan.internal.logic.Logic.number;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Operation;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Rewriter;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.proof.induction.Obligation.Way;
import dev.banshan.internal.proof.translate.GameLogic;
import dev.banshan.internal.proof.translate.GameLogic.Step;
import dev.banshan.internal.proof.translate.Translator;
import dev.banshan.internal.proof.translate.Untranslatable;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A claim as a formula, and the facts that make it true by induction. Together they say that the
 * claimed value at each position follows from the claimed values one move later. If play also ends,
 * only the true values have that property.
 */
public final class ClaimLogic {
  private static final int MOST_PARTS = 4;

  /** An obligation, with what its failure at a position means. */
  public record Fact(Obligation obligation, String failure) {}

  public final GameLogic game;

  /** The Grundy value that a move is to reach. */
  public final Term.Var goal;

  public final boolean grundy;

  /**
   * The claim is about losses, and moves split. It then tells the outcome of only some sums, so the
   * facts still prove it, but a true claim may fail them.
   */
  final boolean bySymmetry;

  private final Prop loses;
  private final Term value;
  private final Prop undefined;

  public ClaimLogic(GameLogic game, Claim claim, Budget budget) {
    this.game = game;
    goal = game.unused("v");
    grundy = claim.theory() == Nimbers.THEORY;
    if (grundy && game.subject.misere()) {
      throw new Untranslatable(Text.plain("Grundy values in misère play"));
    } else if (game.subject.misere() && game.subject.tree().splits()) {
      throw new Untranslatable(Text.plain("misère play, where moves split the position"));
    }
    bySymmetry = !grundy && game.subject.tree().splits();
    if (bySymmetry && game.steps.stream().anyMatch(step -> step.targets().size() > MOST_PARTS)) {
      throw new Untranslatable(Text.plain("losses alone, where a move leaves so many parts"));
    }
    List<Prop> faults = new ArrayList<>();
    Translator translator = game.translator(faults, budget);
    Optional<Expr> expression = claim.pattern().expression();
    if (expression.isPresent() && !grundy) {
      loses = translator.prop(expression.get());
      value = number(0);
    } else {
      value =
          expression
              .map(translator::term)
              .orElseGet(() -> new Term.Claimed(claim.pattern(), List.copyOf(game.point)));
      loses = grundy ? Logic.zero(value) : not(Logic.zero(value));
    }
    claim.pattern().holes().map(translator::prop).ifPresent(translator::failsIf);
    undefined = any(faults);
  }

  /** The step is a move, to a sum that the claim gives this Grundy value, or else calls lost. */
  public Prop reaches(Step step, Term wanted) {
    if (!grundy) {
      return all(step.guard(), surelyLost(step.targets()));
    }
    Term total = number(0);
    for (List<Term> target : step.targets()) {
      total = Logic.apply(Operation.XOR, total, Rewriter.replacing(game.moved(target)).term(value));
    }
    return all(step.guard(), equal(total, wanted));
  }

  private Prop lost(List<Term> state) {
    return Rewriter.replacing(game.moved(state)).prop(loses);
  }

  /** Every part is lost, but perhaps for two equal ones, where each move can be copied. */
  private Prop surelyLost(List<List<Term>> sum) {
    if (sum.isEmpty()) {
      return Logic.truth(!game.subject.misere());
    }
    List<Prop> cases = new ArrayList<>(List.of(lostBut(sum, List.of())));
    for (int i = 0; i < sum.size(); i++) {
      for (int j = 0; j < i; j++) {
        cases.add(all(Logic.equal(sum.get(i), sum.get(j)), lostBut(sum, List.of(i, j))));
      }
    }
    return any(cases);
  }

  /** Exactly one part is won. */
  private Prop surelyWon(List<List<Term>> sum) {
    return sum.isEmpty()
        ? Logic.truth(game.subject.misere())
        : any(
            IntStream.range(0, sum.size())
                .mapToObj(i -> all(not(lost(sum.get(i))), lostBut(sum, List.of(i))))
                .toList());
  }

  private Prop lostBut(List<List<Term>> sum, List<Integer> spared) {
    return all(
        IntStream.range(0, sum.size())
            .filter(i -> !spared.contains(i))
            .mapToObj(i -> lost(sum.get(i)))
            .toList());
  }

  /** Numbers for the point and the goal. */
  public Map<Term.Var, BigInteger> numbers(List<BigInteger> point, BigInteger wanted) {
    Map<Term.Var, BigInteger> numbers = new LinkedHashMap<>(Map.of(goal, wanted));
    for (int i = 0; i < point.size(); i++) {
      numbers.put(game.point.get(i), point.get(i));
    }
    return numbers;
  }

  /** All the facts but the end of play, the cheaper ones first. */
  public List<Fact> facts() {
    List<Fact> facts = new ArrayList<>();
    facts.add(never("the claim has a value", undefined, "the claim has no value"));
    if (grundy) {
      Prop negative = all(game.exists, Logic.less(value, number(0)));
      facts.add(never("no value is negative", negative, "the claimed value is negative"));
    }
    Prop wrongWin = all(game.won, grundy ? not(equal(value, number(1))) : loses);
    Prop wrongEnd = any(wrongWin, all(game.lost, not(loses)));
    facts.add(never("the ends are right", wrongEnd, "the game ends the other way"));
    for (int rule = 0; rule < game.subject.tree().moves().size(); rule++) {
      facts.add(keeps(rule));
    }
    if (game.subject.misere()) {
      List<Way> moves = game.steps.stream().map(s -> new Way(s.choices(), s.guard())).toList();
      facts.add(
          new Fact(
              new Obligation("every loss has a move", game.point, all(game.open, loses), moves),
              "there is no move, which wins in misère play"));
    }
    facts.add(grundy ? reachesSmaller() : reachesLoss());
    return facts;
  }

  private Fact never(String name, Prop premise, String failure) {
    return new Fact(new Obligation(name, game.point, premise, List.of()), failure);
  }

  private Fact keeps(int rule) {
    List<Prop> moves = new ArrayList<>();
    List<Term.Var> variables = new ArrayList<>(game.point);
    for (Step step : game.steps) {
      if (step.rule() == rule) {
        moves.add(
            grundy ? reaches(step, value) : all(step.guard(), not(surelyWon(step.targets()))));
        step.choices().stream().filter(c -> !variables.contains(c)).forEach(variables::add);
      }
    }
    Prop premise = all(game.open, grundy ? Logic.TRUE : loses, any(moves));
    String name = "move " + (rule + 1) + (grundy ? " changes the value" : " leaves the losses");
    return new Fact(
        new Obligation(name, variables, premise, List.of()),
        grundy
            ? "a move keeps the claimed value"
            : "a move leads from one claimed loss to another");
  }

  private List<Way> ways() {
    return game.steps.stream().map(step -> new Way(step.choices(), reaches(step, goal))).toList();
  }

  private Fact reachesSmaller() {
    List<Term.Var> variables = new ArrayList<>(game.point);
    variables.add(goal);
    Prop premise = all(game.open, Logic.notNegative(goal), Logic.less(goal, value));
    return new Fact(
        new Obligation(Induction.REACH_SMALLER, variables, premise, ways()),
        "no move reaches some value below the claimed one");
  }

  private Fact reachesLoss() {
    List<Term.Var> variables = new ArrayList<>(game.point);
    Prop premise = all(game.open, not(loses));
    if (game.subject.misere()) {
      // A position with no move is won already, so only those with some move need a good one.
      Map<Term.Var, Term.Var> copies = new LinkedHashMap<>();
      game.choices.forEach(choice -> copies.put(choice, new Term.Var(choice.name() + "'")));
      variables.addAll(copies.values());
      Prop someMove = any(game.steps.stream().map(Step::guard).toList());
      premise = all(premise, Rewriter.replacing(copies).prop(someMove));
    }
    return new Fact(
        new Obligation(Induction.REACH_LOSS, variables, premise, ways()),
        "no move leads from a claimed win to a claimed loss");
  }
}
