package dev.banshan.internal.games;

import dev.banshan.internal.game.Text;
import dev.banshan.internal.math.BadInput;
import java.math.BigInteger;
import java.util.List;

/** A player's entry is no legal move. The reason stays a {@link Text}, so it can be translated. */
public final class IllegalMove extends BadInput {
  private static final long serialVersionUID = 1L;

  private final transient Text reason;

  public IllegalMove(String template, Object... arguments) {
    super("that is not a legal move");
    reason = Text.of(template, arguments);
  }

  public Text reason() {
    return reason;
  }

  /** The one number typed, which must lie in 1..most. */
  static BigInteger unlessUpTo(BigInteger most, List<BigInteger> typed) {
    if (typed.size() != 1 || typed.get(0).signum() <= 0 || typed.get(0).compareTo(most) > 0) {
      throw most.equals(BigInteger.ONE)
          ? new IllegalMove("The only choice is 1.")
          : new IllegalMove("Type one number from 1 to {}.", most);
    }
    return typed.get(0);
  }
}
