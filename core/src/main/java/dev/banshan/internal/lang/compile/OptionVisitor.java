package dev.banshan.internal.lang.compile;

/** A search's side of a walk through the moves of one position. */
public interface OptionVisitor {
  /** The value of one part of a target; negative when it is not known yet. */
  int value(Words part);

  /**
   * Takes a move, and says whether the walk can stop.
   *
   * @param value the exclusive or of the values of its parts; negative when one is not known
   * @param gain what the mover scores by it
   */
  boolean option(int value, long gain);
}
