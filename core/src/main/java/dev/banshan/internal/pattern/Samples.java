package dev.banshan.internal.pattern;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * The true values of a game on a box of small points, where coordinate d runs from 0 to {@code
 * side(d) - 1}. Cells are numbered with the first coordinate changing fastest.
 */
public final class Samples {
  /** The value of a point that is no position. */
  public static final int ABSENT = -1;

  private final Subject subject;
  private final Claim.Kind kind;
  private final int[] sides;
  private final int[] values;

  /** Takes over both arrays. */
  public Samples(Subject subject, Claim.Kind kind, int[] sides, int[] values) {
    this.subject = subject;
    this.kind = kind;
    this.sides = sides;
    this.values = values;
  }

  public Subject subject() {
    return subject;
  }

  /** What the values mean. */
  public Claim.Kind kind() {
    return kind;
  }

  public int dimensions() {
    return sides.length;
  }

  public int side(int dimension) {
    return sides[dimension];
  }

  /** The number of cells, absent ones included. */
  public int cells() {
    return values.length;
  }

  /** The value in a cell, or {@link #ABSENT}. */
  public int value(int cell) {
    return values[cell];
  }

  public int[] coordinates(int cell) {
    int[] point = new int[sides.length];
    int rest = cell;
    for (int d = 0; d < sides.length; d++) {
      point[d] = rest % sides[d];
      rest /= sides[d];
    }
    return point;
  }

  /** A cell as a pattern takes it. */
  public List<BigInteger> point(int cell) {
    List<BigInteger> point = new ArrayList<>();
    for (int coordinate : coordinates(cell)) {
      point.add(BigInteger.valueOf(coordinate));
    }
    return point;
  }

  /** The value at a point, or {@link #ABSENT}, which also stands for any point outside the box. */
  public int at(int... point) {
    int cell = 0;
    for (int d = sides.length - 1; d >= 0; d--) {
      if (point[d] < 0 || point[d] >= sides[d]) {
        return ABSENT;
      }
      cell = cell * sides[d] + point[d];
    }
    return values[cell];
  }
}
