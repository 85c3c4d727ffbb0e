package dev.banshan.internal.heap.kernel;

import dev.banshan.internal.work.Budget;

/** Searches a table for two heaps of a given total whose values have a given exclusive or. */
final class Pairs {
  private Pairs() {}

  /**
   * Whether some move from a heap beyond the game's reach has this value. Stops at the first such
   * move, and otherwise reads the whole table.
   */
  static boolean anyMove(HeapGame game, Values values, long heap, int value, Budget budget) {
    for (long take : game.takes) {
      if (values.get(heap - take) == value) {
        return true;
      }
    }
    // One kind of split may never have a value that another has at once.
    for (long from = 1, length = 1 << 12; 2 * from <= heap; from += length, length *= 2) {
      for (int split : game.splits) {
        long rest = heap - split;
        long last = Math.min(from + length - 1, rest - game.leastLarger(rest));
        if (find(values, rest, from, last, value, budget) >= 0) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Looks for an a in {@code first..last} at which G(a) xor G(rest - a) is the value. Returns -1 if
   * there is none, or else a number of that range at most 63 below the first.
   */
  static long find(Values values, long rest, long first, long last, int value, Budget budget) {
    Loops loops = FastestLoops.forFindPair();
    for (long a = first; a <= last; ) {
      long b = rest - a;
      int down = Values.offset(b);
      int count = Math.min(Values.run(a, last + 1), down + 1);
      int found =
          loops.findPair(
              values.low(a),
              values.high(a),
              Values.offset(a),
              values.low(b),
              values.high(b),
              down,
              count,
              value);
      if (found >= 0) {
        return a + found;
      }
      a += count;
      if (a - first > Values.PAGE) {
        budget.check();
      }
    }
    return -1;
  }
}
