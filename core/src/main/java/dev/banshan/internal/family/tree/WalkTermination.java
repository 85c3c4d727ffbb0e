package dev.banshan.internal.family.tree;

import dev.banshan.internal.family.Descent;
import dev.banshan.internal.family.StepDecider;
import dev.banshan.internal.family.tree.VertexPair.Kin;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** The measures of a token and of labels that may show that play ends. */
final class WalkTermination {
  private WalkTermination() {}

  static List<Descent<TreeMove>> measures(TreeRegion region, Vertex vertex, StepDecider decider) {
    List<Descent<TreeMove>> all = new ArrayList<>();
    if (region.token != null) {
      Function<TreeMove, Optional<Term>> rise =
          move -> Optional.of(Logic.minus(move.pair().first().depth(), move.ends().depth()));
      all.add(new Descent<>(Text.of("family.walkProof.tokenDepth"), rise));
      all.add(
          new Descent<>(
              Text.of("family.walkProof.numberVerticesLess"),
              rise.andThen(by -> by.map(Logic::negate))));
    }
    for (String list : region.labels) {
      Function<Vertex, Term> label = of -> Objects.requireNonNull(of.labels().get(list));
      Function<Vertex, Term> isZero = label.andThen(it -> TreeLogic.indicator(Logic.zero(it)));
      all.add(
          new Descent<>(
              Text.of("family.walkProof.numberZeros", list),
              move ->
                  Optional.of(Logic.plus(fall(move, true, isZero), fall(move, false, isZero)))));
      if (region.token != null) {
        all.add(
            new Descent<>(
                Text.of("family.walkProof.numberZerosAway", list),
                move ->
                    Optional.of(
                        Logic.plus(
                            Logic.plus(fall(move, true, isZero), fall(move, false, isZero)),
                            Logic.minus(
                                isZero.apply(move.ends()), isZero.apply(move.pair().first()))))));
      }
      if (decider.implies(region.facts(vertex), Logic.notNegative(label.apply(vertex)))) {
        all.add(
            new Descent<>(
                Text.plain("sum(" + list + ")"),
                move ->
                    Optional.of(Logic.plus(fall(move, true, label), fall(move, false, label)))));
        all.add(
            new Descent<>(
                Text.of("family.walkProof.dictionaryOrderFrom", list),
                move -> firstFall(move, true, label)));
        all.add(
            new Descent<>(
                Text.of("family.walkProof.dictionaryOrderFromRoot", list),
                move -> firstFall(move, false, label)));
      }
    }
    return all;
  }

  /** What a move takes from a weight of its first vertex, or of its second if that is another. */
  private static Term fall(TreeMove move, boolean first, Function<Vertex, Term> weight) {
    if (first) {
      return Logic.minus(weight.apply(move.pair().first()), weight.apply(move.after().first()));
    }
    return move.pair().kin() == Kin.SAME
        ? Logic.number(0)
        : Logic.minus(weight.apply(move.pair().second()), weight.apply(move.after().second()));
  }

  private static Optional<Term> firstFall(
      TreeMove move, boolean deepest, Function<Vertex, Term> label) {
    boolean first = move.pair().kin().isAbove() == deepest;
    Term sooner = fall(move, first, label);
    return Optional.of(Logic.choice(Logic.zero(sooner), fall(move, !first, label), sooner))
        .filter(by -> move.pair().kin() != Kin.APART);
  }
}
