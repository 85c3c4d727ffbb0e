package dev.banshan.internal.table;

import dev.banshan.internal.game.Budget;

/**
 * Works on the table itself, with no copy of it: marks the moves that leave one heap and the first
 * splits, then searches for each value still missing. It serves games that never split, at one step
 * a move, and dense tables too long for {@link DenseKernel}.
 */
final class PlainKernel implements Kernel {
  private static final int MOVES_PER_STEP = 1 << 18;
  private static final int MARKED_PAIRS = 1 << 14;

  private final HeapGame game;
  private final Values values;
  private final Budget budget;
  private final long review;
  // A value is an option of heap n when its entry is n + 1, so nothing is ever cleared.
  private final long[] seen = new long[Values.MOST + 2];
  private long size;

  PlainKernel(HeapGame game, Values values, long size, Budget budget) {
    this.game = game;
    this.values = values;
    this.budget = budget;
    this.size = size;
    this.review = game.splits() ? size + size / 16 : Long.MAX_VALUE;
  }

  @Override
  public long advance(long target) {
    long step = game.splits() ? 1 : 1 + MOVES_PER_STEP / (game.takes.length + 1);
    long end = Math.min(target, size + step);
    values.reserve(end, budget);
    for (; size < end; size++) {
      values.set(size, value(size));
    }
    return size;
  }

  @Override
  public boolean stale() {
    return size > review;
  }

  private int value(long heap) {
    long stamp = heap + 1;
    if (heap <= game.reach() && game.canEmpty(heap)) {
      seen[0] = stamp;
    }
    for (long take : game.takes) {
      if (take >= heap) {
        break;
      }
      seen[values.get(heap - take)] = stamp;
    }
    for (int split : game.splits) {
      long rest = heap - split;
      long first = game.leastLarger(rest);
      for (long larger = first; larger < Math.min(rest, first + MARKED_PAIRS); larger++) {
        seen[values.get(larger) ^ values.get(rest - larger)] = stamp;
      }
    }
    int value = 0;
    while (seen[value] == stamp || Pairs.anySplit(game, values, heap, value, budget)) {
      value++;
    }
    return value;
  }
}
