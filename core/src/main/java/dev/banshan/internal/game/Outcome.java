package dev.banshan.internal.game;

import java.util.Locale;

/** The result of best play for the player to move: an N-position is a win, a P-position a loss. */
public enum Outcome {
  WIN,
  LOSS,
  DRAW,
  UNKNOWN;

  private final String word = name().toLowerCase(Locale.ROOT);

  public static Outcome of(boolean wins) {
    return wins ? WIN : LOSS;
  }

  @Override
  public String toString() {
    return word;
  }
}
