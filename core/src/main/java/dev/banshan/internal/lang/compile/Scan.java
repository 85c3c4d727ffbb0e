package dev.banshan.internal.lang.compile;

/**
 * A walk through the moves that reads a dense table directly. It marks the value of each option,
 * and stops at the first that is below {@link #least} or outside the table.
 *
 * <p>The fields are open because generated code and the search both use them in their inner loops.
 */
public final class Scan {
  /** A byte[], short[] or int[] of values plus one, the last variable changing fastest. */
  public Object cells = new byte[0];

  /** How many values of each variable, from 0, the cells cover. */
  public long[] sides = {};

  /** Gets the stamp at each option's value. It has room for the exclusive or of any values. */
  public int[] seen = new int[4];

  public int stamp;

  /** 0 to see every option, or 1 to stop at a winning move, where no move splits. */
  public int least;

  /** The value of the target {@code ()}. */
  public int nothing;

  /** After a walk that stopped, the value that stopped it; negative for one that is not known. */
  public int stopper;

  /** After a walk that stopped, the cell that it read last; negative if that is not the cause. */
  public int cell;
}
