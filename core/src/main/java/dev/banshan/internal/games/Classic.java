package dev.banshan.internal.games;

import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.text.Text;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * A built-in game. One with a theorem is also a {@link dev.banshan.internal.answer.Solver}, which
 * remembers nothing and so may be shared between threads.
 */
public interface Classic extends Ruleset {
  /** The rules in one line. */
  String summary();

  /** The rules in a few sentences, naming the values. */
  String description();

  /** Asks a player for the numbers that {@link #move} takes. */
  Text prompt(Position position);

  /**
   * The move that a player means by a few numbers, found without walking the moves.
   *
   * @throws IllegalMove if they name no legal move
   */
  Move move(Position position, List<BigInteger> typed);

  /** The move that a player means by a word, in a game that has such words. */
  default Optional<Move> moveCalled(Position position, String word) {
    return Optional.empty();
  }

  /**
   * A legal move that was found in the game's rule file, in this game's own words, for the games
   * whose theorems leave some moves to be found that way.
   */
  default Move reworded(Position from, Move move) {
    return move;
  }
}
