package dev.banshan.internal.heap.kernel;

import dev.banshan.internal.work.Budget;
import java.util.Arrays;

/**
 * For tables with no use for a mask. Each heap marks the values of its least even splits, then
 * searches the others for each value still missing, with an early exit. The heaps of a block do
 * that side by side, on the splits whose parts were known before the block; the few others are then
 * added in order.
 */
final class DenseKernel implements Kernel {
  private static final int LEAST_END = 1024;
  private static final int MOST_BLOCK = 256;
  private static final int MOST_MARKED = 1 << 17;
  private static final int LEAST_SHARED = 8192;
  private static final int MARKS_PER_HIT = 128;

  private final HeapGame game;
  private final Values values;
  private final Workers workers;
  private final Budget budget;
  private final long end;
  private final byte[][] seen = new byte[MOST_BLOCK][];
  private final int[] candidates = new int[MOST_BLOCK];
  // How many splits of each kind each heap has marked.
  private final int[] marked = new int[MOST_BLOCK];
  // The values of the smallest heaps, and of the latest from this one on.
  private char[] front = new char[0];
  private char[] back = new char[0];
  private long backStart;
  private int limit;
  private long size;
  private long known;

  /** Starts at heap {@code size}; no value so far is above {@code max}. */
  DenseKernel(HeapGame game, Values values, long size, int max, Workers workers, Budget budget) {
    this.game = game;
    this.values = values;
    this.workers = workers;
    this.budget = budget;
    this.size = size;
    end = Math.max(LEAST_END, size + size / 4);
    limit = Math.max(2, 2 * Integer.highestOneBit(max));
  }

  @Override
  public long advance(long target) {
    long block = Math.max(1, Math.min(MOST_BLOCK, size / 128));
    int count = (int) Math.min(block, Math.min(target, end) - size);
    values.reserve(size + count, budget);
    known = size;
    copyEnds();
    if (size < LEAST_SHARED) {
      for (int j = 0; j < count; j++) {
        prepare(j);
      }
    } else {
      workers.forEach(count, this::prepare);
    }
    for (int j = 0; j < count; j++) {
      int value = finish(j);
      values.set(size++, value);
      limit = value < limit ? limit : 2 * limit;
    }
    return size;
  }

  @Override
  public boolean stale() {
    return size >= end;
  }

  private void copyEnds() {
    int length =
        (int) Math.min(known, Math.min(known / 2, MOST_MARKED) + MOST_BLOCK + game.reach());
    if (front.length < length) {
      front = new char[(int) Math.min(known, length + length / 4)];
      back = new char[front.length];
      values.copy(0, front.length, front, 0);
    }
    backStart = known - length;
    values.copy(backStart, known, back, 0);
  }

  /** The least smaller part whose larger part was known before the block. */
  private long firstKnown(long rest) {
    return Math.max(1, rest - known + 1);
  }

  private void prepare(int j) {
    budget.check();
    if (seen[j] == null || seen[j].length <= limit) {
      seen[j] = new byte[limit + 1];
    }
    byte[] marks = seen[j];
    Arrays.fill(marks, (byte) 0);
    markTakes(marks, known + j, 1, known);
    marked[j] = 0;
    // Until the splits far outnumber the values, so many values are scarce that searching loses.
    markMore(j, known < 128L * limit ? known : MARKS_PER_HIT + 4L * limit / game.splits.length);
    candidates[j] = leastMissing(j, 0);
  }

  private void markMore(int j, long more) {
    int from = marked[j];
    marked[j] = (int) Math.min(from + more, MOST_MARKED);
    for (int split : game.splits) {
      long rest = known + j - split;
      long first = firstKnown(rest);
      long stop = Math.min(first + marked[j], rest - game.leastLarger(rest) + 1);
      mark(seen[j], (int) (rest - backStart), (int) first + from, (int) stop);
    }
  }

  private void mark(byte[] marks, int rest, int from, int to) {
    char[] small = front;
    char[] large = back;
    for (int smaller = from; smaller < to; smaller++) {
      marks[small[smaller] ^ large[rest - smaller]] = 1;
    }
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
      long rest = size - split;
      for (long larger = Math.max(game.leastLarger(rest), known); larger < rest; larger++) {
        marks[values.get(larger) ^ values.get(rest - larger)] = 1;
      }
    }
    return marks[candidates[j]] == 0 ? candidates[j] : leastMissing(j, candidates[j]);
  }

  private void markTakes(byte[] marks, long heap, long from, long to) {
    for (long take : game.takes) {
      long left = heap - take;
      if (left >= Math.max(1, from) && left < to) {
        marks[values.get(left)] = 1;
      }
    }
  }

  private int leastMissing(int j, int from) {
    byte[] marks = seen[j];
    for (int value = unmarked(marks, from); ; value = unmarked(marks, value + 1)) {
      long read = value < limit ? search(j, value) : -1;
      if (read < 0) {
        return value;
      }
      // The number of further successful searches is unknown, so spend as much again on marking.
      markMore(j, MARKS_PER_HIT + read / FastestLoops.forFindPair().pairsPerMark());
    }
  }

  private static int unmarked(byte[] marks, int from) {
    int value = from;
    while (marks[value] != 0) {
      value++;
    }
    return value;
  }

  /** About how many unmarked splits of one kind come before one of this value, or -1. */
  private long search(int j, int value) {
    for (int split : game.splits) {
      long rest = known + j - split;
      long first = firstKnown(rest) + marked[j];
      long found = Pairs.find(values, rest, first, rest - game.leastLarger(rest), value, budget);
      if (found >= 0) {
        return found - first;
      }
    }
    return -1;
  }
}
