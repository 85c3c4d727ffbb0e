package dev.banshan.internal.heap.kernel;

import dev.banshan.internal.work.Budget;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Checks that every rare value below a guess is the value of some move. The batch is sliced into
 * one row of bits for each value and parity, so that one witness is tried on 512 heaps at once.
 * What the witnesses leave open is settled by a complete search. One thread uses it at a time.
 */
final class Verifier {
  /** A heap whose guess was wrong, and its true value, given that all before it are right. */
  record Miss(long heap, int value) {}

  private static final int GROUP = Loops.WORDS;
  private static final int ROUND = 32;
  private static final int MOST_SEARCHED_SINGLY = 8;

  private final HeapGame game;
  private final Mask mask;
  private final Values values;
  private final LikelySplits witnesses;
  private final Budget budget;
  private final int stride;
  private final long[] rows;
  private final long[] larger;
  private final long[] open = new long[GROUP];
  private long origin;
  private long end;
  private @Nullable Miss miss;

  Verifier(HeapGame game, Mask mask, Values values, LikelySplits witnesses, Budget budget) {
    this.game = game;
    this.mask = mask;
    this.values = values;
    this.witnesses = witnesses;
    this.budget = budget;
    stride = witnesses.stride;
    rows = new long[2 * witnesses.limit * stride];
    larger = new long[stride];
  }

  /** The first wrong guess among the heaps {@code from..to-1}, or null. */
  @Nullable Miss firstMiss(long from, long to) {
    origin = (from - witnesses.reach - 128) & -128;
    end = to;
    miss = null;
    int max = slice(Math.max(1, origin), to);
    int first = (int) (from - origin) >> 7;
    int last = (int) (to - 1 - origin) >> 7;
    for (int parity = 0; parity < 2; parity++) {
      Arrays.fill(larger, 0);
      // Heaps before the batch share its first word.
      long inside = -1L << ((from + 1 - parity - origin) >> 1);
      boolean none = (from + 1 - parity - origin) >> 7 > first;
      for (int value = max - 1; value >= 0; value--) {
        int above = ((value + 1) << 1 | parity) * stride;
        for (int word = first; word <= last; word++) {
          larger[word] |= rows[above + word];
        }
        larger[first] &= none ? 0 : inside;
        if (!mask.common(value, parity)) {
          confirm(value, parity, first, last);
        }
      }
    }
    for (int row = 0; row < 2 * (max + 1) * stride; row += stride) {
      Arrays.fill(rows, row, row + last + 1, 0);
    }
    return miss;
  }

  /** Fills the rows, and returns a bound on the values. */
  private int slice(long from, long to) {
    int all = 0;
    for (long heap = from; heap < to; ) {
      int run = Values.run(heap, to);
      int start = Values.offset(heap);
      int shift = (int) (heap - origin) - start;
      all |= slice(values.low(heap), values.high(heap), start, start + run, shift);
      heap += run;
    }
    return all;
  }

  private int slice(byte[] low, byte[] high, int start, int stop, int shift) {
    int all = 0;
    for (int i = start; i < stop; i++) {
      int value = Values.at(low, high, i);
      int place = i + shift;
      rows[(value << 1 | (i & 1)) * stride + (place >> 7)] |= 1L << (place >> 1);
      all |= value;
    }
    return all;
  }

  private void confirm(int value, int parity, int first, int last) {
    Loops loops = FastestLoops.forStrike();
    for (int word = first; word <= last && origin + 128L * word < end; word += GROUP) {
      System.arraycopy(larger, word, open, 0, GROUP);
      int left = left();
      if (left == 0) {
        continue;
      }
      int[] bits = witnesses.of(value, parity);
      // The last few heaps of a group are settled sooner one by one.
      for (int at = 0; left > MOST_SEARCHED_SINGLY && at < bits.length; at += ROUND) {
        loops.strike(rows, word, bits, at, Math.min(at + ROUND, bits.length), open);
        left = left();
      }
      search(value, parity, word);
    }
  }

  private int left() {
    int left = 0;
    for (int k = 0; k < GROUP; k++) {
      left += Long.bitCount(open[k]);
    }
    return left;
  }

  private void search(int value, int parity, int word) {
    for (int k = 0; k < GROUP; k++) {
      for (long bits = open[k]; bits != 0; bits &= bits - 1) {
        long heap = origin + 128L * (word + k) + 2L * Long.numberOfTrailingZeros(bits) + parity;
        // Values come in falling order, so a later miss at the same heap replaces an earlier one.
        if (heap < end && !Pairs.anyMove(game, values, heap, value, budget)) {
          miss = new Miss(heap, value);
          end = heap + 1;
        }
      }
    }
  }
}
