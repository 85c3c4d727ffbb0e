package dev.banshan.internal.family.maximum;

import static dev.banshan.internal.logic.Logic.all;
import static dev.banshan.internal.logic.Logic.atMost;
import static dev.banshan.internal.logic.Logic.less;
import static dev.banshan.internal.logic.Logic.minus;
import static dev.banshan.internal.logic.Logic.number;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.family.DecidedFamily;
import dev.banshan.internal.family.MoveRelation;
import dev.banshan.internal.family.Premises;
import dev.banshan.internal.guess.sample.Samples;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Rewriter;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.proof.translate.GameLogic;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Levine's theorem: the recurrence of {@link MaximumNim} holds wherever the moves are its moves.
 */
public final class MaximumNimFamily implements DecidedFamily {
  @Override
  public String type() {
    return MaximumNim.TYPE;
  }

  @Override
  public Optional<Pattern> find(Samples samples, Budget budget) {
    return MaximumNimFinder.find(samples, budget).map(Pattern.class::cast);
  }

  @Override
  public Pattern read(Subject subject, IntegerTheory<?> theory, String stored) {
    return MaximumNim.read(subject, theory, stored);
  }

  @Override
  public void state(Pattern pattern, Premises premises) {
    MaximumNim nim = (MaximumNim) pattern;
    GameLogic game = premises.game;
    Term.Var n = game.point.get(0);
    Term base = number(nim.base());
    Term most = nim.bounded(premises.translator().term(nim.most()), n);
    Rewriter before = Rewriter.replacing(Map.of(n, Logic.plus(n, -1)));
    premises.require(
        Text.of("family.maximumNimFamily.heapsRunFrom", nim.base()),
        all(atMost(base, n), Logic.implies(less(base, n), before.prop(game.exists))));
    Term gain = minus(most, before.term(most));
    premises.require(
        Text.of("family.maximumNimFamily.limitGrowsEach"),
        Logic.implies(less(base, n), all(Logic.notNegative(gain), atMost(gain, number(1)))));
    MoveRelation moves = MoveRelation.taking(game, 0);
    Term taken = moves.amounts().get(0);
    premises.requireMoves(
        moves, all(less(number(0), taken), atMost(taken, most)), to -> Logic.TRUE);
  }

  @Override
  public List<Text> account(Subject subject, Pattern pattern) {
    List<Text> account = new ArrayList<>();
    account.add(
        Text.of(
            "family.maximumNimFamily.moveTakesFrom", Printer.print(((MaximumNim) pattern).most())));
    account.add(Text.of("family.maximumNimFamily.inductionHeapF"));
    account.add(Text.of("family.maximumNimFamily.whereFGrows"));
    account.add(Text.of("family.playEnds"));
    if (subject.misere()) {
      account.add(Text.of("family.maximumNimFamily.miserePlayFirst"));
    }
    return account;
  }

  @Override
  public List<List<BigInteger>> targets(
      Claim claim, List<BigInteger> point, BigInteger value, Budget budget) {
    return ((MaximumNim) claim.pattern())
        .target(point, value, budget).stream().map(List::of).toList();
  }
}
