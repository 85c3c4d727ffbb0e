package dev.banshan.internal.lang;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.io.Encoding;
import dev.banshan.internal.lang.compile.OptionVisitor;
import dev.banshan.internal.lang.compile.Words;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.lang.syntax.RuleError;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

/**
 * Any bytes give a clean error, or a game that prints, runs and compiles. Jazzer can drive this
 * class through {@link #fuzzerTestOneInput}; the test is a short seeded run of the same check.
 */
public class ParserFuzzTest {
  private static final List<String> PIECES =
      List.of(
          "(",
          ")",
          "[",
          "]",
          "{",
          "}",
          "[]",
          "()",
          ",",
          ":",
          "..",
          "-",
          "+",
          "*",
          "**",
          "/",
          "%",
          "<",
          "==",
          "\n",
          "->",
          "0",
          "1",
          "-1",
          "n",
          "i",
          "k",
          " for i in ",
          " if ",
          " else ",
          " and ",
          " or ",
          " not ",
          " in ",
          " xor ",
          "len(",
          "min(",
          "10**30",
          "let f(x) = ",
          "f(",
          "where ",
          "win if ",
          "，");

  public static void fuzzerTestOneInput(byte[] bytes) {
    check(Encoding.DEFAULT.decode(bytes));
  }

  /** Returns whether the text is a game. */
  private static boolean check(String text) {
    RuleGame game;
    try {
      game = RuleGame.parse("fuzz", text);
    } catch (RuleError error) {
      assertThat(error.line()).isPositive();
      assertThat(error.getMessage().lines().count()).isLessThanOrEqualTo(3);
      return false;
    }
    try {
      assertThat(RuleGame.parse("printed", Printer.print(game.tree())).tree())
          .isEqualTo(game.tree());
    } catch (RuleError error) {
      // Written out in full, helpers and shorthands may pass a limit that the file itself kept.
      assertThat(error.reason().toString()).containsAnyOf("deep", "too long", "characters");
    }
    try {
      compare(game);
    } catch (RuleError | OutOfBudget | Mover.TooLarge clean) {
      // These are the rules' own mistakes and sizes.
    }
    return true;
  }

  private static void compare(RuleGame game) {
    Position position =
        new Position(
            game, game.signature().variables().stream().map(v -> sample(v.depth())).toList());
    Mover interpreted = new Mover(game, position.parameters(), 0);
    Mover compiled = new Mover(game, position.parameters(), 0);
    compiled.compile();
    assertThat(trace(compiled, position)).isEqualTo(trace(interpreted, position));
  }

  private static Value sample(int depth) {
    return depth == 0 ? Value.of(3) : Value.of(Collections.nCopies(4, sample(depth - 1)));
  }

  /**
   * What a mover says of a position: its ending, and the first few distinct parts of its targets.
   */
  private static Set<String> trace(Mover mover, Position position) {
    Set<String> trace = new LinkedHashSet<>();
    Words state = new Words();
    state.set(position.state());
    mover.visit(state, Budget.ofSteps(Budget.SECOND / 20).withMemory(1 << 20));
    if (mover.exists()) {
      trace.add("ending " + mover.ending());
      mover.moves(
          new OptionVisitor() {
            @Override
            public int value(Words part) {
              trace.add(part.values(position.rules().signature().state()).toString());
              return 0;
            }

            @Override
            public boolean option(int value, long gain) {
              trace.add("gain " + gain);
              return trace.size() > 20;
            }
          });
    }
    return trace;
  }

  @Test
  void damagedRuleFilesGiveOnlyCleanErrors() {
    Random random = new Random(1);
    int games = 0;
    for (int trial = 0; trial < 4000; trial++) {
      String name = Catalogue.names().get(trial % Catalogue.names().size());
      StringBuilder text =
          new StringBuilder(Catalogue.find(name).orElseThrow().source().replaceAll("#.*\n", ""));
      for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
        int at = random.nextInt(text.length());
        text.replace(at, at + random.nextInt(3), PIECES.get(random.nextInt(PIECES.size())));
      }
      games += check(text.toString()) ? 1 : 0;
    }
    assertThat(games).isGreaterThan(50);
  }

  @Test
  void damagedRulesOnListsGiveOnlyCleanErrors() {
    List<String> lines =
        List.of(
            "-> (s, n) for s in subsets(a, n - 1) if count(s, 3) > xor(s) % 2",
            "-> (v, gcd(v)) for v in vectors(a[1:]) let k = count(x > 1 for x in v) if k",
            "-> (insert(remove(a, n), -n, len(p)), n) for p in partitions(n + 4, 2)",
            "-> (p, n) for p in distinct_partitions(sum(a)) if all(x > 1 for x in p)",
            "-> (prune(p, i) + subtree(p, i), depth(p, n)) let p = [0, 0, 1, 1] for i in children(p, 1)",
            "letters \".xo#\" for a\n-> (ancestors([0, 0, 1, 2], n), is_tree(a))");
    Random random = new Random(1);
    int games = 0;
    for (int trial = 0; trial < 3000; trial++) {
      StringBuilder text = new StringBuilder(lines.get(trial % lines.size()));
      int at = random.nextInt(text.length());
      text.replace(at, at + random.nextInt(3), PIECES.get(random.nextInt(PIECES.size())));
      games += check("game g(a[], n)\n" + text) ? 1 : 0;
    }
    assertThat(games).isGreaterThan(50);
  }
}
