package dev.banshan.internal.check;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * Chooses the positions to try, the same ones each time. Each method adds to the trials until it
 * has finished or its budget throws.
 */
interface Cases {
  static Cases of(Space space, Trials trials) {
    return space.hasLists() ? new ListCases(space, trials) : new NumberCases(space, trials);
  }

  /** About so many of the smallest. */
  void small(int count, Budget budget);

  /** The number up to which {@link #small} has left out no position, if there is one. */
  Optional<BigInteger> complete();

  /** A position of about the largest size, whose answer shows whether such sizes are in reach. */
  Optional<List<Value>> farthest(Budget budget);

  /**
   * About so many large ones. Where any size is in reach the most telling come first, and otherwise
   * the smallest.
   */
  void large(int count, boolean inReach, Budget budget);

  /** The few that cost most, where {@link #farthest} has an answer. Each has steps of its own. */
  default void longest(Budget budget) {}

  /** Values like these but smaller, which may show the same fault. */
  List<List<Value>> below(List<Value> typed, Budget budget);
}
