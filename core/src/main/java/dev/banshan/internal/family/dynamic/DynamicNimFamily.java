package dev.banshan.internal.family.dynamic;

import static dev.banshan.internal.logic.Logic.all;
import static dev.banshan.internal.logic.Logic.atMost;
import static dev.banshan.internal.logic.Logic.less;
import static dev.banshan.internal.logic.Logic.number;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.family.DecidedFamily;
import dev.banshan.internal.family.FamilyGuesses;
import dev.banshan.internal.family.MoveRelation;
import dev.banshan.internal.family.Premises;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.guess.sample.Samples;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Rewriter;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.proof.translate.GameLogic;
import dev.banshan.internal.proof.translate.TermNotation;
import dev.banshan.internal.proof.translate.Untranslatable;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Schwenk's theorem: the losses of {@link DynamicNim}, wherever the moves are its moves. */
public final class DynamicNimFamily implements DecidedFamily {
  private static final int SMALL = 20;

  @Override
  public String type() {
    return DynamicNim.TYPE;
  }

  @Override
  public Pattern read(Subject subject, IntegerTheory<?> theory, String stored) {
    Formula limit = Formula.number(stored, subject.variables());
    return DynamicNim.of(subject, theory, limit)
        .orElseThrow(() -> new BadInput(Text.of("family.dynamicNimFamily.dynamicNimGives")));
  }

  /** Leaves binary and Fibonacci terms to the automata, which name them. */
  @Override
  public Optional<Pattern> find(Samples samples, Budget budget) {
    Subject subject = samples.subject();
    if (!DynamicNim.covers(subject, samples.theory())) {
      return Optional.empty();
    }
    Function<Expr, Optional<DynamicNim>> pattern =
        limit ->
            DynamicNim.of(subject, samples.theory(), Formula.number(limit, subject.variables()));
    try {
      GameLogic game = Premises.logic(subject, budget);
      for (int heap = 0; heap < 2; heap++) {
        Optional<Expr> limit =
            Stream.of(nextLimit(game, heap), line(samples, heap, budget))
                .flatMap(Optional::stream)
                .filter(
                    f ->
                        pattern
                            .apply(f)
                            .filter(nim -> FamilyGuesses.fits(samples, nim, budget))
                            .isPresent())
                .findFirst();
        if (limit.isPresent()) {
          Prop taken = less(number(0), game.point.get(heap));
          Expr shortened =
              FamilyGuesses.shortened(
                  limit.get(), FamilyGuesses.agreement(game, taken, f -> f, budget));
          return pattern
              .apply(shortened)
              .filter(nim -> !nim.isAutomatic(budget))
              .map(Pattern.class::cast);
        }
      }
      return Optional.empty();
    } catch (Untranslatable construct) {
      return Optional.empty();
    }
  }

  /** The line through the limits that taking 1 and 2 leave from one small position. */
  private static Optional<Expr> line(Samples samples, int heap, Budget budget) {
    if (samples.dimensions() != 2 || samples.at(SMALL, SMALL) == Samples.ABSENT) {
      return Optional.empty();
    }
    Subject subject = samples.subject();
    Position from = subject.position(Collections.nCopies(2, BigInteger.valueOf(SMALL)));
    Map<BigInteger, BigInteger> limits = new HashMap<>();
    for (Move move : Lazy.take(subject.rules().moves(from, budget), SMALL)) {
      move.to().stream()
          .map(subject::point)
          .forEach(
              to -> limits.put(BigInteger.valueOf(SMALL).subtract(to.get(heap)), to.get(1 - heap)));
    }
    BigInteger one = limits.get(BigInteger.ONE);
    BigInteger two = limits.get(BigInteger.TWO);
    if (one == null || two == null) {
      return Optional.empty();
    }
    BigInteger slope = two.subtract(one);
    Term taken = new Term.Var(subject.names().get(heap));
    return Optional.of(TermNotation.expr(Logic.plus(number(one.subtract(slope)), slope, taken)));
  }

  /** What the moves leave beside the heap, with the heap's name for the amount taken. */
  private static Optional<Expr> nextLimit(GameLogic game, int heap) {
    MoveRelation moves = MoveRelation.taking(game, heap);
    List<Term.Var> others = new ArrayList<>(game.point.subList(0, 2));
    others.addAll(game.choices);
    Predicate<Contents> byAmount = contents -> Collections.disjoint(contents.terms(), others);
    // A bound by the heap, as in min(3*i, n - i), changes no move.
    Rewriter unbounded =
        new Rewriter(
            term ->
                term instanceof Term.Choice choice && !byAmount.test(Contents.of(choice.test()))
                    ? byAmount.test(Contents.of(choice.then())) ? choice.then() : choice.otherwise()
                    : term);
    Term limit = null;
    for (GameLogic.Step step : moves.steps()) {
      Term next = unbounded.term(step.targets().get(0).get(1 - heap));
      List<Prop> conditions = FamilyGuesses.conditions(game, step.guard());
      conditions.removeIf(part -> !byAmount.test(Contents.of(part)));
      if (byAmount.test(Contents.of(next))) {
        limit = limit == null ? next : Logic.choice(all(conditions), next, limit);
      }
    }
    Rewriter renamed = Rewriter.replacing(Map.of(moves.amounts().get(0), game.point.get(heap)));
    return Optional.ofNullable(limit).map(renamed::term).map(TermNotation::expr);
  }

  @Override
  public void state(Pattern pattern, Premises premises) {
    DynamicNim nim = (DynamicNim) pattern;
    Term.Var n = premises.game.point.get(nim.heap());
    Term.Var q = premises.game.point.get(1 - nim.heap());
    MoveRelation moves = MoveRelation.taking(premises.game, nim.heap());
    Term.Var i = moves.amounts().get(0);
    Prop some = less(number(0), i);
    Term f = premises.translator().given(some).with(n.name(), i).term(nim.limit());
    Term next = Rewriter.replacing(Map.of(i, Logic.plus(i, 1))).term(f);
    premises.require(
        Text.of("family.dynamicNimFamily.nextLimitNever"),
        Logic.implies(some, all(atMost(i, f), atMost(f, next))));
    premises.requireMoves(
        moves,
        all(some, atMost(i, n), atMost(i, q)),
        to -> {
          // All limits that reach the heap allow the same moves.
          Term heap = to.get(nim.heap());
          Term limit = to.get(1 - nim.heap());
          return Logic.any(Logic.equal(limit, f), all(atMost(heap, limit), atMost(heap, f)));
        });
  }

  @Override
  public List<Text> account(Subject subject, Pattern pattern) {
    return List.of(
        Text.of("family.dynamicNimFamily.moveTakesUp"),
        Text.of("family.dynamicNimFamily.soSchwenkTheorem"),
        Text.of("family.dynamicNimFamily.takingLeastTerm"),
        Text.of("family.playEnds"));
  }

  @Override
  public List<List<BigInteger>> targets(
      Claim claim, List<BigInteger> point, BigInteger value, Budget budget) {
    return ((DynamicNim) claim.pattern()).targets(point, budget);
  }
}
