package dev.banshan.internal.game;

import dev.banshan.internal.text.Text;
import java.math.BigInteger;
import java.util.List;

/**
 * A move.
 *
 * @param text what the player does, in lower case: "take 2"
 * @param to the sum that it leaves: usually one position, and none for the target {@code ()}
 * @param gain what the mover scores by it; zero outside scoring games
 */
public record Move(Text text, List<Position> to, BigInteger gain) {
  public Move(Text text, List<Position> to) {
    this(text, to, BigInteger.ZERO);
  }

  public Move(Text text, Position to) {
    this(text, List.of(to));
  }
}
