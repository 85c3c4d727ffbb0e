package dev.banshan.internal.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.search.PlainSearch;
import dev.banshan.internal.search.Sums;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The checks that every registered game must pass. */
class EveryGameTest {
  private final Budget budget = Budget.unlimited();
  private final PlainSearch search = new PlainSearch();

  static List<BuiltIn> withTheorems() {
    return BuiltIn.all().stream().filter(game -> game.theorem().isPresent()).toList();
  }

  private static List<Goal> goals(Ruleset rules) {
    return rules.convention() == Convention.NORMAL
        ? List.of(Goal.OUTCOME, Goal.MISERE)
        : List.of(Goal.of(rules.convention()));
  }

  private static List<Move> all(Iterator<Move> moves) {
    return Lazy.take(moves, Integer.MAX_VALUE);
  }

  private static Set<List<Position>> targets(Iterator<Move> moves) {
    return all(moves).stream().map(Move::to).collect(Collectors.toSet());
  }

  @Test
  void elevenGamesAreRegisteredAndAllButGrundysHaveATheorem() {
    assertThat(BuiltIn.all()).hasSize(11);
    assertThat(withTheorems()).hasSize(10).doesNotContain(BuiltIn.GRUNDY);
  }

  @ParameterizedTest
  @EnumSource
  void answersToItsNames(BuiltIn game) {
    assertThat(game.rules().signature().name()).isEqualTo(game.id());
    assertThat(BuiltIn.find(game.id().toUpperCase(Locale.ROOT))).contains(game);
    assertThat(BuiltIn.find(game.chineseName() + "博弈")).contains(game);
    assertThat(BuiltIn.of(game.rules())).contains(game);
    assertThat(BuiltIn.find(game.id() + "s")).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void everyMoveLeavesPositionsThatExist(BuiltIn game) {
    for (Position position : Boxes.of(game)) {
      for (Move move : all(game.rules().moves(position, budget))) {
        for (Position left : move.to()) {
          assertThat(game.rules().objection(left, budget)).as("%s", left).isEmpty();
          assertThat(left.state())
              .noneMatch(value -> value instanceof Value.Int && value.number().signum() < 0);
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource("withTheorems")
  void theTheoremEqualsTheSearch(BuiltIn game) {
    for (Goal goal : goals(game.rules())) {
      for (Position position : Boxes.of(game)) {
        String where = position + " " + goal;
        Analysis theorem =
            game.theorem().orElseThrow().analyse(position, goal, budget).orElseThrow();
        Analysis searched = search.analyse(position, goal, budget).orElseThrow();
        Verdict verdict = theorem.verdict();
        assertThat(verdict.outcome()).as(where).isEqualTo(searched.verdict().outcome());
        assertThat(verdict.score()).as(where).isEqualTo(searched.verdict().score());
        if (verdict.grundy() != null) {
          assertThat(verdict.grundy())
              .as(where)
              .isEqualTo(
                  search.analyse(position, Goal.GRUNDY, budget).orElseThrow().verdict().grundy());
        }
        List<Move> best = all(theorem.bestMoves(budget));
        assertThat(all(game.rules().moves(position, budget))).as(where).containsAll(best);
        assertThat(targets(best.iterator()))
            .as(where)
            .isEqualTo(targets(searched.bestMoves(budget)));
        assertThat(theorem.moveCount(budget)).as(where).contains(BigInteger.valueOf(best.size()));
        assertThat(theorem.explanation(budget).toString())
            .as(where)
            .endsWith(".")
            .doesNotContain("{");
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"BASH", "COUNT", "EUCLID", "TRIANGLES", "NIM"})
  void movesToEachGrundyValueEqualTheSearch(BuiltIn game) {
    for (Position position : Boxes.of(game)) {
      Analysis theorem =
          game.theorem().orElseThrow().analyse(position, Goal.GRUNDY, budget).orElseThrow();
      Analysis searched = search.analyse(position, Goal.GRUNDY, budget).orElseThrow();
      for (int value = 0; value < 9; value++) {
        BigInteger grundy = BigInteger.valueOf(value);
        assertThat(targets(theorem.movesTo(grundy, budget)))
            .as("%s to %s", position, value)
            .isEqualTo(targets(searched.movesTo(grundy, budget)));
      }
    }
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "TRIANGLES")
  void theRuleFileIsTheSameGame(BuiltIn game) {
    RuleGame twin = RuleGame.parse(game.id(), game.source().orElseThrow());
    assertThat(twin.signature().variables().toString())
        .isEqualTo(game.rules().signature().variables().toString());
    assertThat(twin.convention()).isEqualTo(game.rules().convention());
    // Outright endings do not flip, so a twin with one would be another game in misère play.
    assertThat(twin.endsOutright()).isEqualTo(game.rules().endsOutright());
    for (Position position : Boxes.of(game)) {
      Position same = new Position(twin, position.values());
      assertThat(twin.objection(same, budget)).isEmpty();
      assertThat(options(game, same)).as("%s", position).isEqualTo(options(game, position));
    }
  }

  /** Gains and targets. Candy's and Euclid's rule files also list mirror images of a target. */
  private Set<String> options(BuiltIn game, Position position) {
    Set<String> options = new HashSet<>();
    for (Move move : all(Sums.moves(position, Convention.NORMAL, budget))) {
      StringBuilder option = new StringBuilder().append(move.gain());
      for (Position part : move.to()) {
        boolean mirrored = game == BuiltIn.CANDY || game == BuiltIn.EUCLID;
        option.append(
            mirrored ? part.values().stream().map(Value::number).sorted().toList() : part.values());
      }
      options.add(option.toString());
    }
    return options;
  }

  @ParameterizedTest
  @EnumSource
  void theMovesThatCanBeTypedAreTheLegalOnes(BuiltIn game) {
    List<Position> box = Boxes.of(game);
    for (int i = 0; i < box.size(); i += 1 + box.size() / 25) {
      Position position = box.get(i);
      Set<List<Position>> legal = targets(game.rules().moves(position, budget));
      List<Move> typed = new ArrayList<>();
      for (long x = -1; x <= 46 && !legal.isEmpty(); x++) {
        typed.addAll(tryTyping(game, position, x));
        for (long y = -1; y <= 23; y++) {
          typed.addAll(tryTyping(game, position, x, y));
        }
      }
      if (!legal.isEmpty()) {
        for (String word : List.of("left", "right")) {
          game.rules().moveCalled(position, word).ifPresent(typed::add);
        }
      }
      assertThat(targets(typed.iterator())).as("%s", position).isEqualTo(legal);
    }
  }

  private static List<Move> tryTyping(BuiltIn game, Position position, long... numbers) {
    try {
      return List.of(
          game.rules()
              .move(position, LongStream.of(numbers).mapToObj(BigInteger::valueOf).toList()));
    } catch (IllegalMove e) {
      return List.of();
    }
  }
}
