package dev.banshan.internal.game;

/** One of the two players, by the moves that they may make. */
public enum Side {
  LEFT,
  RIGHT;

  public Side other() {
    return this == LEFT ? RIGHT : LEFT;
  }
}
