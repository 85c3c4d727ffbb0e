package dev.banshan.internal.game;

/** How a game is won. */
public enum Convention {
  /** Whoever cannot move loses. */
  NORMAL,
  /** Whoever cannot move wins. */
  MISERE,
  /** The larger total of gains wins. */
  SCORE
}
