package dev.banshan.internal.heap.kernel;

import dev.banshan.internal.work.Budget;
import java.util.Arrays;

/**
 * For games that never split a heap, at about a cycle a move. Long takes mark a whole block of
 * heaps at a time, since what they leave was known before it.
 */
final class SubtractionKernel implements Kernel {
  private static final int BLOCK = 256;
  private static final int MOVES_PER_STEP = 1 << 18;

  private final HeapGame game;
  private final Values values;
  private final Budget budget;
  private final int[] shortTakes;
  // A heap's options are bits; no value exceeds the number of moves.
  private final int words;
  private final long[] options;
  private final char[] left = new char[BLOCK];
  private final char[] recent = new char[2 * BLOCK];
  private long size;

  SubtractionKernel(HeapGame game, Values values, long size, Budget budget) {
    this.game = game;
    this.values = values;
    this.budget = budget;
    this.size = size;
    int count = 0;
    while (count < game.takes.length && game.takes[count] < BLOCK) {
      count++;
    }
    shortTakes = new int[count];
    Arrays.setAll(shortTakes, i -> (int) game.takes[i]);
    words = (Math.min(game.takes.length, Values.MOST) + 1) / 64 + 1;
    options = new long[BLOCK * words];
  }

  @Override
  public long advance(long target) {
    long end = Math.min(target, size + BLOCK + MOVES_PER_STEP / (game.takes.length + 1));
    values.reserve(end, budget);
    while (size < end) {
      int count = (int) Math.min(BLOCK, end - size);
      markLongTakes(count);
      int before = (int) Math.min(BLOCK, size);
      values.copy(size - before, size, recent, BLOCK - before);
      for (int j = 0; j < count; j++) {
        int value = leastMissing(j);
        values.set(size++, value);
        recent[BLOCK + j] = (char) value;
      }
    }
    return size;
  }

  @Override
  public boolean stale() {
    return false;
  }

  private void markLongTakes(int count) {
    Arrays.fill(options, 0);
    for (int i = shortTakes.length;
        i < game.takes.length && game.takes[i] < size + count - 1;
        i++) {
      long first = size - game.takes[i];
      int skipped = (int) Math.max(0, 1 - first);
      values.copy(first + skipped, first + count, left, skipped);
      for (int j = skipped; j < count; j++) {
        options[j * words + (left[j] >> 6)] |= 1L << left[j];
      }
    }
  }

  private int leastMissing(int j) {
    int at = j * words;
    long small = options[at] | (size <= game.reach() && game.canEmpty(size) ? 1 : 0);
    for (int take : shortTakes) {
      if (take < size) {
        int value = recent[BLOCK + j - take];
        if (value < 64) {
          small |= 1L << value;
        } else {
          options[at + (value >> 6)] |= 1L << value;
        }
      }
    }
    int word = 0;
    while (small == -1) {
      small = options[at + ++word];
    }
    return 64 * word + Long.numberOfTrailingZeros(~small);
  }
}
