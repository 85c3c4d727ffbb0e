package dev.banshan.internal.family.beatty;

import static dev.banshan.internal.logic.Logic.all;
import static dev.banshan.internal.logic.Logic.any;
import static dev.banshan.internal.logic.Logic.atMost;
import static dev.banshan.internal.logic.Logic.less;
import static dev.banshan.internal.logic.Logic.minus;
import static dev.banshan.internal.logic.Logic.notNegative;
import static dev.banshan.internal.logic.Logic.zero;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.family.DecidedFamily;
import dev.banshan.internal.family.MoveRelation;
import dev.banshan.internal.family.Premises;
import dev.banshan.internal.guess.sample.Samples;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Fraenkel's theorem: the losses are {@link BeattyPairs} wherever the moves are those of his game.
 */
public final class BeattyFamily implements DecidedFamily {
  @Override
  public String type() {
    return BeattyPairs.TYPE;
  }

  @Override
  public Pattern read(Subject subject, IntegerTheory<?> theory, String stored) {
    return BeattyPairs.read(subject, theory, stored);
  }

  /**
   * The gap is a parameter, or else shown by the first pair (1, 1 + t). The gap 1 is left to the
   * automata, which prove Wythoff's game from nothing.
   */
  @Override
  public Optional<Pattern> find(Samples samples, Budget budget) {
    Subject subject = samples.subject();
    if (samples.theory() != Wins.THEORY
        || subject.misere()
        || subject.stateSize() != 2
        || samples.isBounded(0)
        || samples.isBounded(1)) {
      return Optional.empty();
    }
    List<String> gaps = new ArrayList<>();
    for (String parameter : subject.openParameters()) {
      gaps.addAll(List.of(parameter, parameter + " + 1"));
    }
    int[] first = new int[samples.dimensions()];
    first[0] = 1;
    for (first[1] = 3; first[1] < samples.side(1); first[1]++) {
      if (samples.at(first) == 1) {
        gaps.add(Integer.toString(first[1] - 1));
        break;
      }
    }
    return gaps.stream()
        .<Pattern>map(gap -> read(subject, samples.theory(), gap))
        .filter(
            guess ->
                IntStream.range(0, samples.cells())
                    .allMatch(cell -> samples.fits(guess, cell, budget)))
        .findFirst();
  }

  @Override
  public void state(Pattern pattern, Premises premises) {
    Term gap = premises.translator().term(((BeattyPairs) pattern).gap());
    MoveRelation moves = MoveRelation.taking(premises.game, 0, 1);
    Term one = moves.amounts().get(0);
    Term other = moves.amounts().get(1);
    Prop allowed =
        all(
            notNegative(one),
            notNegative(other),
            atMost(one, premises.game.point.get(0)),
            atMost(other, premises.game.point.get(1)),
            less(Logic.number(0), Logic.plus(one, other)),
            any(
                zero(one),
                zero(other),
                all(less(minus(one, other), gap), less(minus(other, one), gap))));
    premises.requireMoves(moves, allowed, to -> Logic.TRUE);
  }

  @Override
  public List<Text> account(Subject subject, Pattern pattern) {
    return List.of(
        Text.of("family.beattyFamily.movesExactlyThese", pattern.stored()),
        Text.of("family.beattyFamily.beattyTheoremEvery"),
        Text.of("family.beattyFamily.fraenkelTheoremEvery"),
        Text.of("family.playEnds"));
  }

  @Override
  public List<List<BigInteger>> targets(
      Claim claim, List<BigInteger> point, BigInteger value, Budget budget) {
    return ((BeattyPairs) claim.pattern())
        .lossesNear(point, budget).stream()
            .filter(
                loss ->
                    loss.get(0).compareTo(point.get(0)) <= 0
                        && loss.get(1).compareTo(point.get(1)) <= 0)
            .distinct()
            .toList();
  }
}
