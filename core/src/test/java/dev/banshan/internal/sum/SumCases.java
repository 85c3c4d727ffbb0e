package dev.banshan.internal.sum;

import dev.banshan.internal.claim.ClaimRegion;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.work.Budget;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Rule files on one line, and small random positions of them. */
final class SumCases {
  private SumCases() {}

  /** The lines are parted by {@code ;;}, and the first lacks {@code game g}. */
  static Subject subject(String rules) {
    RuleGame game = RuleGame.parse("g.game", "game g" + rules.replace(";;", "\n"));
    return new Subject(game, game.tree(), Map.of(), game.convention());
  }

  /** Positions that exist and lie in the region, with lists of up to four entries. */
  static List<Position> positions(Subject subject, ClaimRegion region, int count) {
    Random random = new Random(1);
    Budget budget = Budget.unlimited();
    Set<Position> found = new LinkedHashSet<>();
    for (int tries = 0; tries < 200 * count && found.size() < count; tries++) {
      int most = List.of(1, 3, 5).get(random.nextInt(3));
      int length = random.nextInt(most == 1 ? 7 : 4);
      int least = random.nextInt(4) == 0 ? -2 : 0;
      State state =
          new State(
              subject.variables().stream()
                  .map(variable -> value(variable.depth(), length, least, most, random))
                  .toList());
      Position position = subject.position(state, budget);
      if (position.state().stream()
              .allMatch(value -> value instanceof Value.Seq || value.number().signum() >= 0)
          && region.holds(state, budget)
          && exists(position)) {
        found.add(position);
      }
    }
    return List.copyOf(found);
  }

  private static boolean exists(Position position) {
    try {
      return position.rules().objection(position, Budget.unlimited()).isEmpty();
    } catch (BadInput undefined) {
      return false;
    }
  }

  private static Value value(int depth, int length, int least, int most, Random random) {
    return depth == 0
        ? Value.of(random.nextInt(least, most + 1))
        : Value.of(
            Stream.generate(
                    () -> value(depth - 1, 2, least, depth > 1 ? Math.min(most, 3) : most, random))
                .limit(length)
                .toList());
  }
}
