package dev.banshan.internal.lang.shape;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.lang.syntax.MoveRule;
import dev.banshan.internal.work.Budget;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VectorChoicesTest {
  private static final List<String> VARIABLES = List.of("a", "place", "s_flags");

  private static RuleGame game(String rule) {
    return RuleGame.parse("g.game", "game g(a[]; place, s_flags)\n-> " + rule);
  }

  private static Set<List<Position>> targets(Iterator<Move> moves) {
    return Lazy.take(moves, Integer.MAX_VALUE).stream().map(Move::to).collect(Collectors.toSet());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(s) for s in subsets(a) if len(s) < len(a)",
        "(s + [s_flags]) for s in subsets(a, place)",
        "(s + t) for s in subsets(a[1:]) for t in subsets(s, 1)",
        "([a[i] - (i in s) for i in 0..len(a)-1]) for s in subsets(0..len(a)-1) if 1 <= len(s) <= place",
        "(s) + ([place_]) for place_ in a for s in subsets([x for x in a if x > place_])",
        "([a[i] - (s >> i & 1) for i in 0..len(a)-1]) for s in 1..2**len(a)-1 if popcount(s) <= place",
        "([a[i] for i in 0..len(a)-1 if s & (1 << i)]) for s in 0..(1 << len(a))-1",
        "([a[i] for i in 0..len(a)-1 if s & 2**i == 0] + [s_flags]) for s in 1..2**len(a)-1",
        "([s / 2**i % 2 + (t >> i & 1) for i in 0..len(a)-1]) for s in 1..2**len(a)-1 for t in 0..2**len(a)-1"
      })
  void aRewrittenRuleHasTheSameMoves(String text) {
    RuleGame game = game(text);
    MoveRule rule = VectorChoices.of(game.tree().moves().get(0), VARIABLES);
    assertThat(rule).isNotEqualTo(game.tree().moves().get(0));
    Random random = new Random(5);
    Budget budget = Budget.unlimited();
    int moves = 0;
    for (int i = 0; i < 40; i++) {
      Value list = Value.of(random.longs(i % 5, -1, 4).mapToObj(Value::of).toList());
      Position from =
          new Position(game, List.of(list, Value.of(random.nextInt(5) - 1), Value.of(9)));
      Set<List<Position>> expected = targets(game.moves(from, budget));
      assertThat(targets(game.moves(from, rule, budget))).as("from %s", from).isEqualTo(expected);
      moves += expected.size();
    }
    assertThat(moves).isGreaterThan(10);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "([s]) for s in 1..2**len(a)-1",
        "([s >> 0 & 1]) for s in 2..2**len(a)-1",
        "([s >> (s >> 0 & 1) & 1]) for s in 1..2**len(a)-1",
        "([s >> 0 & 1]) if any(s >> 0 & 1 for s in a) for s in 1..2**len(a)-1"
      })
  void aNumberThatIsMoreThanItsFlagsStays(String text) {
    MoveRule rule = game(text).tree().moves().get(0);
    assertThat(VectorChoices.of(rule, VARIABLES)).isEqualTo(rule);
  }
}
