package dev.banshan.internal.family;

import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A measure of a position that cannot fall for ever.
 *
 * @param fall at most what a move takes from it, or empty if that is not known
 * @param <M> the moves
 */
public record Descent<M>(Text words, Function<M, Optional<Term>> fall) {
  /**
   * Says why play ends, if there are measures of which each move lowers one and keeps those before.
   *
   * @param made the condition under which a move is made
   */
  public static <M> Optional<Text> ending(
      List<M> moves, Function<M, Prop> made, List<Descent<M>> measures, StepDecider decider) {
    Map<M, Prop> level = new LinkedHashMap<>();
    moves.forEach(move -> level.put(move, made.apply(move)));
    List<Descent<M>> unused = new ArrayList<>(measures);
    List<Text> used = new ArrayList<>();
    level.values().removeIf(decider::never);
    while (!level.isEmpty()) {
      Descent<M> next =
          unused.stream()
              .filter(
                  it ->
                      it.always(level, Logic::notNegative, decider)
                          && !it.always(level, Logic::zero, decider))
              .findFirst()
              .orElse(null);
      if (next == null) {
        return Optional.empty();
      }
      unused.remove(next);
      used.add(next.words);
      level.replaceAll(
          (move, prop) -> Logic.all(prop, Logic.zero(next.fall.apply(move).orElseThrow())));
      level.values().removeIf(decider::never);
    }
    return Optional.of(
        used.stream()
            .reduce((first, second) -> Text.of("family.scanProver.else", first, second))
            .map(order -> Text.of("proof.induction.playEndsEvery", order))
            .orElse(Text.of("family.descent.playEndsSince")));
  }

  private boolean always(Map<M, Prop> moves, Function<Term, Prop> test, StepDecider decider) {
    return moves.entrySet().stream()
        .allMatch(
            move ->
                fall.apply(move.getKey())
                    .filter(by -> decider.implies(move.getValue(), test.apply(by)))
                    .isPresent());
  }
}
