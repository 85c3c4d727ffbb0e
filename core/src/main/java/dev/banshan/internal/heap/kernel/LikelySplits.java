package dev.banshan.internal.heap.kernel;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReferenceArray;

/**
 * For each rare value, the moves most likely to have it: those that cut off a small heap whose
 * partner would need one of the most frequent values. Safe to share between threads.
 *
 * <p>They index a table of bits with a row for each key, a value and a parity, and a column for
 * each pair of heaps.
 */
final class LikelySplits {
  private static final int MOST_PER_VALUE = 1024;

  /** A power of two above every value. */
  final int limit;

  /** No witness looks further back than this. */
  final int reach;

  /** The most heaps in a batch. */
  final int batch;

  /** The words in a row. */
  final int stride;

  private final HeapGame game;
  // The small heaps in order of key, and where each key starts.
  private final int[] heaps;
  private final int[] starts;
  // The keys that recent heaps have, the most frequent first.
  private final int[] frequent;
  private final AtomicReferenceArray<int[]> lists;

  LikelySplits(HeapGame game, Values values, long size, int limit, Census recent) {
    this.game = game;
    this.limit = limit;
    int wanted = Math.max(4096, Math.min(32 * recent.limit(), 1 << 15));
    // The small heap must be the smaller part, and so unlike the other.
    int smallest = (int) Math.min(wanted, (size - game.reach()) / 2 - 1);
    reach = smallest + (int) game.reach();
    batch = limit <= 128 ? 1 << 17 : 1 << 15;
    stride = ((reach + batch) / 128 + 24) | 8;
    starts = new int[2 * limit + 2];
    heaps = new int[smallest];
    for (int heap = 1; heap <= smallest; heap++) {
      starts[(values.get(heap) << 1 | (heap & 1)) + 2]++;
    }
    Arrays.parallelPrefix(starts, Integer::sum);
    for (int heap = 1; heap <= smallest; heap++) {
      heaps[starts[(values.get(heap) << 1 | (heap & 1)) + 1]++] = heap;
    }
    long[] ranked = new long[2 * recent.limit()];
    int count = 0;
    for (int key = 0; key < ranked.length; key++) {
      long times = recent.count(key >> 1, key & 1);
      if (times > 0) {
        ranked[count++] = -times << 32 | key;
      }
    }
    Arrays.sort(ranked, 0, count);
    frequent = new int[count];
    for (int i = 0; i < count; i++) {
      frequent[i] = (int) ranked[i];
    }
    lists = new AtomicReferenceArray<>(2 * limit);
  }

  /** For a value at heaps of one parity, the bits to look at, relative to a heap's own column. */
  int[] of(int value, int parity) {
    int[] list = lists.get(2 * value + parity);
    if (list == null) {
      list = choose(value, parity);
      lists.set(2 * value + parity, list);
    }
    return list;
  }

  private int[] choose(int value, int parity) {
    int[] list = new int[MOST_PER_VALUE];
    int count = 0;
    for (int partner : frequent) {
      for (int split : game.splits) {
        int key = (partner >> 1 ^ value) << 1 | ((parity ^ partner ^ split) & 1);
        for (int i = starts[key]; i < starts[key + 1] && count < MOST_PER_VALUE; i++) {
          list[count++] = bit(partner >> 1, parity, heaps[i] + split);
        }
      }
    }
    return Arrays.copyOf(list, count);
  }

  private int bit(int value, int parity, int distance) {
    int back = parity - distance;
    return (value << 1 | (back & 1)) * stride * 64 + (back >> 1);
  }
}
