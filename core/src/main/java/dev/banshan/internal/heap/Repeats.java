package dev.banshan.internal.heap;

import dev.banshan.internal.heap.kernel.Values;
import dev.banshan.internal.work.Budget;
import java.util.Arrays;
import java.util.Optional;

/** Finds where the end of a table has occurred before, with no memory beyond the table. */
final class Repeats {
  private static final int FILTER = Long.BYTES;

  private Repeats() {}

  /**
   * The least shift at which the last {@code length} values recur among the heaps from 1, with the
   * first heap from which that shift holds to the end. Takes about two cycles a shift.
   */
  static Optional<Period> find(Values values, long size, long length, Budget budget) {
    long needed = Math.max(length, FILTER);
    if (size - 1 - needed < 1) {
      return Optional.empty();
    }
    long tail = word(values, size - FILTER);
    long broke = 0;
    // The shift is size - FILTER - heap, where heap starts a match of the last few low bytes.
    long lowest = 1 + needed - FILTER;
    for (long heap = size - FILTER - 1; heap >= lowest; heap--) {
      heap = previous(values, heap, lowest, tail, budget);
      long shift = size - FILTER - heap;
      // Near-repeats tend to break at the same place.
      if (heap < lowest || values.get(size - 1 - broke) != values.get(size - 1 - broke - shift)) {
        continue;
      }
      long matched = agreement(values, size, shift, budget);
      if (matched >= needed) {
        return Optional.of(new Period(shift, size - shift - matched));
      }
      broke = matched;
      // By Fine and Wilf, a wanted shift within the match would make this one match further.
      heap = Math.min(heap, size - FILTER - matched);
    }
    return Optional.empty();
  }

  private static long word(Values values, long heap) {
    long word = 0;
    for (int i = FILTER - 1; i >= 0; i--) {
      word = word << 8 | (values.get(heap + i) & 0xff);
    }
    return word;
  }

  /** The last heap in {@code lowest..from} whose word is the wanted one, or less than lowest. */
  private static long previous(Values values, long from, long lowest, long wanted, Budget budget) {
    for (long heap = from; heap >= lowest; ) {
      budget.tick();
      int start = Values.offset(heap);
      int stop = (int) Math.max(0, start - (heap - lowest));
      int found = scan(values.low(heap), start, stop, word(values, heap + 1), wanted);
      heap -= start - found;
      if (found >= stop) {
        return heap;
      }
    }
    return lowest - 1;
  }

  private static int scan(byte[] low, int start, int stop, long after, long wanted) {
    long word = after;
    for (int i = start; i >= stop; i--) {
      word = word << 8 | (low[i] & 0xff);
      if (word == wanted) {
        return i;
      }
    }
    return stop - 1;
  }

  /** How many heaps in a row, back from {@code size - 1}, equal the heap {@code shift} smaller. */
  static long agreement(Values values, long size, long shift, Budget budget) {
    long end = size;
    for (int most = 64; end > shift; most = Math.min(2 * most, Values.PAGE)) {
      budget.tick();
      int later = Values.offset(end - 1) + 1;
      int earlier = Values.offset(end - 1 - shift) + 1;
      int run = Math.min(most, Math.min(later, earlier));
      if (!same(values.low(end - 1), later, values.low(end - 1 - shift), earlier, run)
          || !same(values.high(end - 1), later, values.high(end - 1 - shift), earlier, run)) {
        while (values.get(end - 1) == values.get(end - 1 - shift)) {
          end--;
        }
        break;
      }
      end -= run;
    }
    return size - end;
  }

  private static boolean same(byte[] a, int endOfA, byte[] b, int endOfB, int length) {
    return Arrays.equals(a, endOfA - length, endOfA, b, endOfB - length, endOfB);
  }
}
