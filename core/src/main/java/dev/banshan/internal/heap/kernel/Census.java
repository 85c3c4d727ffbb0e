package dev.banshan.internal.heap.kernel;

import java.util.Arrays;

/** How often each value occurs among the even and the odd heaps of a range. */
public final class Census {
  private long[] counts = new long[2 * 256];
  private int max;

  /** Counts the heaps {@code from..to-1}, at about a cycle each. */
  public Census add(Values values, long from, long to) {
    for (long heap = from; heap < to; ) {
      int start = Values.offset(heap);
      int run = Values.run(heap, to);
      if (values.wide(heap)) {
        addWide(values.low(heap), values.high(heap), start, start + run);
      } else {
        add(values.low(heap), start, start + run);
      }
      heap += run;
    }
    max = counts.length / 2 - 1;
    while (max > 0 && count(max) == 0) {
      max--;
    }
    return this;
  }

  private void add(byte[] low, int start, int end) {
    long[] tally = counts;
    for (int i = start; i < end; i++) {
      tally[(low[i] & 0xff) << 1 | (i & 1)]++;
    }
  }

  private void addWide(byte[] low, byte[] high, int start, int end) {
    for (int i = start; i < end; i++) {
      int key = Values.at(low, high, i) << 1 | (i & 1);
      if (key >= counts.length) {
        counts = Arrays.copyOf(counts, 2 * Integer.highestOneBit(key));
      }
      counts[key]++;
    }
  }

  public long count(int value, int parity) {
    return 2 * value >= counts.length ? 0 : counts[2 * value + parity];
  }

  long count(int value) {
    return count(value, 0) + count(value, 1);
  }

  public int max() {
    return max;
  }

  /** The least power of two, from 2 on, above every value. */
  int limit() {
    return Math.max(2, 2 * Integer.highestOneBit(max));
  }

  /** How many of the heaps are rare under the mask. */
  public long rare(Mask mask) {
    long rare = 0;
    for (int key = 0; key <= 2 * max + 1; key++) {
      rare += mask.common(key >> 1, key & 1) ? 0 : counts[key];
    }
    return rare;
  }
}
