package dev.banshan.internal.game;

/** What is asked about a position. Misère play belongs here, since the moves are the same. */
public enum Goal {
  /** Who wins in normal play; the Grundy value too, where it comes cheaply. */
  OUTCOME,
  /** The Grundy value, as a part of a sum needs. */
  GRUNDY,
  /** Who wins in misère play. */
  MISERE,
  /** The mover's best margin in a scoring game. */
  SCORE;

  /** The plain question under a convention. */
  public static Goal of(Convention convention) {
    return switch (convention) {
      case NORMAL -> OUTCOME;
      case MISERE -> MISERE;
      case SCORE -> SCORE;
    };
  }
}
