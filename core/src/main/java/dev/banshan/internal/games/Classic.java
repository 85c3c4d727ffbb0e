package dev.banshan.internal.games;

import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Signature;
import dev.banshan.internal.text.Text;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * A built-in game. One with a theorem is also a {@link dev.banshan.internal.answer.Solver}, which
 * remembers nothing and so may be shared between threads.
 */
public abstract class Classic implements Ruleset {
  private final Signature signature;
  private final Text summary;
  private final Text description;

  Classic(Signature signature, Text summary, Text description) {
    this.signature = signature;
    this.summary = summary;
    this.description = description;
  }

  @Override
  public final Signature signature() {
    return signature;
  }

  /** The rules in one line. */
  public final Text summary() {
    return summary;
  }

  /** The moves in a few sentences, naming the values. Who wins depends on the question. */
  public final Text description() {
    return description;
  }

  /** Asks a player for the numbers that {@link #move} takes. */
  public abstract Text prompt(Position position);

  /**
   * The move that a player means by a few numbers, found without walking the moves.
   *
   * @throws IllegalMove if they name no legal move
   */
  public abstract Move move(Position position, List<BigInteger> typed);

  /** The move that a player means by a word, in a game that has such words. */
  public Optional<Move> moveCalled(Position position, String word) {
    return Optional.empty();
  }

  /**
   * A legal move that was found in the game's rule file, in this game's own words, for the games
   * whose theorems leave some moves to be found that way.
   */
  public Move reworded(Position from, Move move) {
    return move;
  }
}
