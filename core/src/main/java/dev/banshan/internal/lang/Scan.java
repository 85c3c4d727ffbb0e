package dev.banshan.internal.lang;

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

  /** Walks evenly spaced cells from first to last, and returns whether it stopped. */
  boolean line(int first, int last, int count) {
    int step = step(first, last, count);
    Object values = cells;
    int[] marks = seen;
    int mark = stamp;
    int lowest = least;
    for (int i = 0, at = first; i < count; i++, at += step) {
      int value = value(values, at);
      if (value < lowest) {
        stopper = value;
        return true;
      }
      marks[value] = mark;
    }
    return false;
  }

  /** The same for moves that each leave two parts. */
  boolean lines(int first, int last, int otherFirst, int otherLast, int count) {
    int step = step(first, last, count);
    int otherStep = step(otherFirst, otherLast, count);
    Object values = cells;
    int[] marks = seen;
    int mark = stamp;
    for (int i = 0, at = first, other = otherFirst;
        i < count;
        i++, at += step, other += otherStep) {
      int one = value(values, at);
      int two = value(values, other);
      if ((one | two) < 0) {
        return true;
      }
      marks[one ^ two] = mark;
    }
    return false;
  }

  private static int step(int first, int last, int count) {
    return count == 1 ? 0 : (last - first) / (count - 1);
  }

  /** The JVM moves the tests of type out of the loops. */
  private static int value(Object cells, int at) {
    if (cells instanceof short[] shorts) {
      return shorts[at] - 1;
    }
    return (cells instanceof byte[] bytes ? bytes[at] : ((int[]) cells)[at]) - 1;
  }
}
