package dev.banshan.internal.table;

import dev.banshan.internal.game.Budget;

/** Searches a table for two heaps of a given total whose values have a given exclusive or. */
final class Pairs {
  private Pairs() {}

  /** Whether some split of the heap has this value. Stops at the first; else costs heap / 2. */
  static boolean anySplit(HeapGame game, Values values, long heap, int value, Budget budget) {
    for (int split : game.splits) {
      long rest = heap - split;
      if (find(values, rest, 1, rest - game.leastLarger(rest), value, budget) > 0) {
        return true;
      }
    }
    return false;
  }

  /** The least a in {@code first..last} with G(a) xor G(rest - a) = value, or -1. */
  static long find(Values values, long rest, long first, long last, int value, Budget budget) {
    for (long a = first; a <= last; ) {
      budget.check();
      long b = rest - a;
      int count = Math.min(Values.run(a, last + 1), Values.offset(b) + 1);
      byte[] up = values.low(a);
      byte[] down = values.low(b);
      int start = Values.offset(a);
      int sum = start + Values.offset(b);
      int end = start + count;
      for (int i = scan(up, down, start, end, sum, value); i < end; ) {
        long found = a + i - start;
        if ((values.get(found) ^ values.get(rest - found)) == value) {
          return found;
        }
        i = scan(up, down, i + 1, end, sum, value);
      }
      a += count;
    }
    return -1;
  }

  private static int scan(byte[] up, byte[] down, int start, int end, int sum, int value) {
    int wanted = (byte) value;
    for (int i = start; i < end; i++) {
      if ((up[i] ^ down[sum - i]) == wanted) {
        return i;
      }
    }
    return end;
  }
}
