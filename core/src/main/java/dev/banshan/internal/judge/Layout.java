package dev.banshan.internal.judge;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.games.BuiltIn;
import dev.banshan.internal.work.Budget;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a judge writes one game, and the answer to it. */
interface Layout {
  /**
   * Reads a game and returns the answer, without its last line feed.
   *
   * @param zerosEnd whether a game of zeros marks the end of the input, which gives null
   */
  @Nullable String answer(JudgeInput in, boolean zerosEnd, Budget budget) throws IOException;

  /** Whether the judge's statement allows the position with these values. */
  boolean admits(List<Value> values);

  /** The lines for a position that is admitted. */
  String write(List<Value> values);

  /** The largest number that the statement allows. */
  BigInteger most();

  BuiltIn game();

  record Words(String win, String loss) {
    String of(Analysis analysis) {
      return analysis.verdict().outcome() == Outcome.WIN ? win : loss;
    }
  }

  default Analysis analyse(List<Value> values, Budget budget) {
    Ruleset rules = game().rules();
    return game()
        .theorem()
        .orElseThrow()
        .analyse(new Position(rules, values), Goal.of(rules.convention()), budget)
        .orElseThrow();
  }

  static boolean within(Value value, long least, BigInteger most) {
    return value instanceof Value.Int number
        && number.number().compareTo(BigInteger.valueOf(least)) >= 0
        && number.number().compareTo(most) <= 0;
  }
}
