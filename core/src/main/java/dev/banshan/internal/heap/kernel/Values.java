package dev.banshan.internal.heap.kernel;

import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.util.Arrays;

/**
 * Grundy values by heap, in pages, so that a table can pass 2^31 heaps and never moves as it grows.
 * A page holds one byte a heap, and gains a second only when one of its values passes 255. One
 * thread writes; others may read what was written before they were handed their work.
 */
public final class Values {
  /** The largest value that can be stored. */
  public static final int MOST = Short.MAX_VALUE;

  static final int PAGE_BITS = 16;
  public static final int PAGE = 1 << PAGE_BITS;
  private static final byte[] ZEROS = new byte[PAGE];

  // The low bytes of page p are at 2p and its high bytes at 2p + 1.
  private volatile byte[][] pages = new byte[2][];
  private long capacity;
  private long bytes;

  /** Makes room for the heaps below {@code size}. */
  public void reserve(long size, Budget budget) {
    while (capacity < size) {
      budget.fit(bytes + PAGE);
      int slot = slot(capacity);
      byte[][] grown = slot < pages.length ? pages : Arrays.copyOf(pages, 2 * slot);
      grown[slot] = new byte[PAGE];
      grown[slot + 1] = ZEROS;
      pages = grown;
      capacity += PAGE;
      bytes += PAGE;
    }
  }

  public long bytes() {
    return bytes;
  }

  public int get(long heap) {
    return at(low(heap), high(heap), offset(heap));
  }

  public static int at(byte[] low, byte[] high, int offset) {
    return (low[offset] & 0xff) | high[offset] << 8;
  }

  public void set(long heap, int value) {
    if (value > MOST) {
      throw new OutOfBudget(Text.of("heap.values.valueHeapPasses", heap, MOST));
    }
    low(heap)[offset(heap)] = (byte) value;
    if (value > 0xff || wide(heap)) {
      widen(heap)[offset(heap)] = (byte) (value >>> 8);
    }
  }

  /** Sets the heaps {@code from..to-1} from the bytes of their values, read from {@code at} on. */
  public void put(long from, long to, byte[] low, byte[] high, int at) {
    for (long heap = from; heap < to; heap += run(heap, to)) {
      int start = at + (int) (heap - from);
      int count = run(heap, to);
      System.arraycopy(low, start, low(heap), offset(heap), count);
      if (wide(heap) || !Arrays.equals(high, start, start + count, ZEROS, 0, count)) {
        System.arraycopy(high, start, widen(heap), offset(heap), count);
      }
    }
  }

  /** Copies the heaps {@code from..to-1} into an array. */
  void copy(long from, long to, char[] out, int at) {
    for (long heap = from; heap < to; heap += run(heap, to)) {
      byte[] low = low(heap);
      byte[] high = high(heap);
      int start = offset(heap);
      int shift = at + (int) (heap - from) - start;
      for (int i = start, end = start + run(heap, to); i < end; i++) {
        out[i + shift] = (char) at(low, high, i);
      }
    }
  }

  /** The page of low bytes that holds this heap. */
  public byte[] low(long heap) {
    return pages[slot(heap)];
  }

  /** The page of high bytes that holds this heap, for reading only. */
  public byte[] high(long heap) {
    return pages[slot(heap) + 1];
  }

  /** Whether this heap's page has high bytes of its own. */
  boolean wide(long heap) {
    return high(heap) != ZEROS;
  }

  /** The page of high bytes that holds this heap, for writing. */
  byte[] widen(long heap) {
    if (!wide(heap)) {
      pages[slot(heap) + 1] = new byte[PAGE];
      bytes += PAGE;
    }
    return high(heap);
  }

  public static int offset(long heap) {
    return (int) heap & (PAGE - 1);
  }

  /** How many heaps of {@code from..to-1} share the page of the first. */
  public static int run(long from, long to) {
    return (int) Math.min(to - from, PAGE - offset(from));
  }

  private static int slot(long heap) {
    return 2 * (int) (heap >>> PAGE_BITS);
  }
}
