package dev.banshan.internal.table;

import dev.banshan.internal.game.Budget;
import java.util.Arrays;

/**
 * For tables with no use for a mask. Each heap marks the values of a few thousand splits, then
 * searches the rest for each value still missing, four pairs to a word, in a loop that the JIT
 * turns into vector instructions. The heaps of a block do that side by side, on the splits whose
 * parts were known before the block; the few other splits are then added in order.
 */
final class DenseKernel implements Kernel {
  /** The longest table that is copied for this kernel. */
  static final int MOST_HEAPS = 1 << 22;

  static final int BYTES_PER_HEAP = 8;
  private static final int MOST_BLOCK = 256;
  private static final int LEAST_SHARED = 8192;
  private static final int WORDS_PER_LOOK = Integer.getInteger("look", 1024);
  private static final int HITS_PER_HEAP = Integer.getInteger("hits", 8);
  private static final long ONES = 0x0001_0001_0001_0001L;

  private final HeapGame game;
  private final Values values;
  private final Workers workers;
  private final Budget budget;
  private final int end;
  private final char[] plain;
  private final long[] forward;
  // The first half of the table backwards, in four copies, each a heap out of step with the last.
  private final long[][] backward;
  private final int mirror;
  private final byte[][] seen = new byte[MOST_BLOCK][];
  private final int[] candidates = new int[MOST_BLOCK];
  private final int[] hits = new int[MOST_BLOCK];
  private int limit = 2;
  private int marked;
  private int size;
  private int known;

  /** A kernel for the heaps {@code size..end-1}. */
  DenseKernel(HeapGame game, Values values, int size, int end, Workers workers, Budget budget) {
    this.game = game;
    this.values = values;
    this.workers = workers;
    this.budget = budget;
    this.end = end;
    plain = new char[end];
    forward = new long[end / 4 + 1];
    mirror = end / 2 + 4;
    backward = new long[4][mirror / 4 + 2];
    while (this.size < size) {
      append(values.get(this.size));
    }
    marked = Math.max(256, 2 * limit / game.splits.length);
  }

  @Override
  public long advance(long target) {
    int block = Math.max(1, Math.min(MOST_BLOCK, size / 128));
    int count = (int) Math.min(block, Math.min(target, end) - size);
    values.reserve(size + count, budget);
    known = size;
    if (size < LEAST_SHARED) {
      for (int j = 0; j < count; j++) {
        prepare(j);
      }
    } else {
      workers.forEach(count, this::prepare);
    }
    int found = 0;
    for (int j = 0; j < count; j++) {
      int value = finish(j);
      values.set(size, value);
      append(value);
      found += hits[j];
    }
    // Marking one more pair pays while more than about this many searches succeed.
    marked = Math.max(64, marked + (found > HITS_PER_HEAP * count ? marked : -marked) / 16);
    marked = Math.min(marked, end);
    return size;
  }

  @Override
  public boolean stale() {
    return size >= end;
  }

  private void append(int value) {
    plain[size] = (char) value;
    forward[size >> 2] |= (long) value << (16 * (size & 3));
    for (int copy = 0; copy < 4 && mirror - size >= copy; copy++) {
      int place = mirror - size - copy;
      backward[copy][place >> 2] |= (long) value << (16 * (place & 3));
    }
    while (value >= limit) {
      limit *= 2;
    }
    size++;
  }

  private void prepare(int j) {
    if (seen[j] == null || seen[j].length <= limit) {
      seen[j] = new byte[limit + 1];
    }
    byte[] marks = seen[j];
    Arrays.fill(marks, (byte) 0);
    int heap = known + j;
    markTakes(marks, heap, 1, known);
    for (int split : game.splits) {
      int rest = heap - split;
      mark(marks, rest, (int) game.leastLarger(rest), 4 * firstWord(rest));
    }
    hits[j] = 0;
    candidates[j] = leastMissing(j, 0);
  }

  private int finish(int j) {
    if (seen[j].length <= limit) {
      seen[j] = Arrays.copyOf(seen[j], limit + 1);
    }
    byte[] marks = seen[j];
    markTakes(marks, size, known, size);
    if (game.canEmpty(size)) {
      marks[0] = 1;
    }
    for (int split : game.splits) {
      int rest = size - split;
      mark(marks, rest, Math.max((int) game.leastLarger(rest), 4 * endWord(rest)), rest);
    }
    return marks[candidates[j]] == 0 ? candidates[j] : leastMissing(j, candidates[j]);
  }

  /** The search covers the larger parts that lie in the words from this one up to the end word. */
  private int firstWord(int rest) {
    return Math.min(((int) game.leastLarger(rest) + marked + 3) >> 2, endWord(rest));
  }

  private int endWord(int rest) {
    return Math.max(0, Math.min(rest, known)) >> 2;
  }

  private void markTakes(byte[] marks, int heap, int from, int to) {
    for (long take : game.takes) {
      long left = heap - take;
      if (left >= Math.max(1, from) && left < to) {
        marks[plain[(int) left]] = 1;
      }
    }
  }

  private void mark(byte[] marks, int rest, int from, int to) {
    char[] values = plain;
    for (int larger = from; larger < to; larger++) {
      marks[values[larger] ^ values[rest - larger]] = 1;
    }
  }

  private int leastMissing(int j, int from) {
    byte[] marks = seen[j];
    for (int value = unmarked(marks, from); ; value = unmarked(marks, value + 1)) {
      if (value >= limit || !search(known + j, value)) {
        return value;
      }
      hits[j]++;
    }
  }

  private static int unmarked(byte[] marks, int from) {
    int value = from;
    while (marks[value] != 0) {
      value++;
    }
    return value;
  }

  private boolean search(int heap, int value) {
    for (int split : game.splits) {
      int rest = heap - split;
      long[] partners = backward[(mirror - rest) & 3];
      int last = endWord(rest);
      for (int word = firstWord(rest); word < last; word += WORDS_PER_LOOK) {
        int stop = Math.min(last, word + WORDS_PER_LOOK);
        if (anyLane(forward, partners, word, stop, (mirror - rest) >> 2, value * ONES)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Values stay below 2^15, so subtracting 1 from each lane sets a top bit only if one is 0. */
  private static boolean anyLane(long[] a, long[] b, int from, int to, int shift, long wanted) {
    long borrows = 0;
    for (int i = from; i < to; i++) {
      borrows |= (a[i] ^ b[i + shift] ^ wanted) - ONES;
    }
    return (borrows & ONES << 15) != 0;
  }
}
