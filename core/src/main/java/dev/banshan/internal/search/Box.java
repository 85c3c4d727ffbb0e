package dev.banshan.internal.search;

import dev.banshan.internal.lang.compile.Words;

/** The states whose numbers run from 0 to below given sides, the last number changing fastest. */
final class Box {
  static final int MOST_CELLS = Integer.MAX_VALUE - 16;

  private final long[] sides;

  public Box(long[] sides) {
    this.sides = sides;
  }

  long[] sides() {
    return sides;
  }

  /** The number of cells, or something above {@link #MOST_CELLS}. */
  long volume() {
    long volume = sides.length == 0 ? 0 : 1;
    for (long side : sides) {
      volume = Math.min(volume * Math.min(side, MOST_CELLS + 1L), MOST_CELLS + 1L);
    }
    return volume;
  }

  /** The cell of a state, or -1 outside. */
  int cell(Words state) {
    long cell = 0;
    for (int i = 0; i < sides.length; i++) {
      if (state.get(i) >= sides[i]) {
        return -1;
      }
      cell = cell * sides[i] + state.get(i);
    }
    return sides.length == 0 ? -1 : (int) cell;
  }

  void read(int cell, Words state) {
    state.clear();
    add(cell, sides.length - 1, state);
  }

  private void add(int cell, int last, Words state) {
    if (last == 0) {
      state.add(cell);
    } else {
      add(cell / (int) sides[last], last - 1, state);
      state.add(cell % (int) sides[last]);
    }
  }
}
