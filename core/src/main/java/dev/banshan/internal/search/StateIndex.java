package dev.banshan.internal.search;

import dev.banshan.internal.lang.compile.Words;
import dev.banshan.internal.work.OutOfBudget;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.Arrays;
import java.util.function.LongConsumer;

/**
 * Numbers states from 0 as they come. It keeps them end to end in one array, seven bits to a byte,
 * under an open-addressed hash table, at about 25 bytes a state besides the words.
 */
final class StateIndex {
  private static final int MOST_LENGTH = 1 << 30;
  private static final int MOST_BYTES_PER_WORD = 10;

  /** A state's hash in the high half, and its number plus one in the low; 0 is free. */
  private long[] slots = new long[64];

  private int[] starts = new int[64];
  private byte[] text = new byte[256];
  private byte[] key = new byte[64];
  private int keyLength;
  private int keyHash;
  private int size;

  int size() {
    return size;
  }

  long bytes() {
    return (long) Long.BYTES * slots.length + (long) Integer.BYTES * starts.length + text.length;
  }

  /** The number of a state, or -1. */
  int find(Words state) {
    encode(state);
    for (int at = keyHash & (slots.length - 1);
        slots[at] != 0;
        at = (at + 1) & (slots.length - 1)) {
      int number = (int) slots[at] - 1;
      if ((int) (slots[at] >>> Integer.SIZE) == keyHash
          && Arrays.equals(text, starts[number], starts[number + 1], key, 0, keyLength)) {
        return number;
      }
    }
    return -1;
  }

  /**
   * Numbers the state that {@link #find} has just missed.
   *
   * @param reserve told of the bytes of each new array first; it may refuse by throwing
   */
  int addMissed(LongConsumer reserve) {
    int start = starts[size];
    if (keyLength > text.length - start) {
      text = Arrays.copyOf(text, doubled((long) start + keyLength, Byte.BYTES, reserve));
    }
    if (size + 1 == starts.length) {
      starts = Arrays.copyOf(starts, doubled(starts.length, Integer.BYTES, reserve));
    }
    if (size > slots.length / 3 * 2) {
      long[] old = slots;
      slots = new long[doubled(old.length, Long.BYTES, reserve)];
      for (long slot : old) {
        if (slot != 0) {
          place(slot);
        }
      }
    }
    System.arraycopy(key, 0, text, start, keyLength);
    starts[++size] = start + keyLength;
    place((long) keyHash << Integer.SIZE | size);
    return size - 1;
  }

  /** Twice a length, once there is room for an array that long. */
  static int doubled(long length, int width, LongConsumer reserve) {
    if (2 * length > MOST_LENGTH) {
      throw OutOfBudget.ofMemory();
    }
    reserve.accept(2 * length * width);
    return (int) (2 * length);
  }

  private void place(long slot) {
    int at = (int) (slot >>> Integer.SIZE) & (slots.length - 1);
    while (slots[at] != 0) {
      at = (at + 1) & (slots.length - 1);
    }
    slots[at] = slot;
  }

  private void encode(Words state) {
    if (key.length < state.length() * MOST_BYTES_PER_WORD) {
      key = new byte[state.length() * MOST_BYTES_PER_WORD];
    }
    long hash = 0;
    int length = 0;
    for (int i = 0; i < state.length(); i++) {
      long word = state.get(i);
      hash = (Long.rotateLeft(hash, 29) + word + 1) * 0x9E3779B97F4A7C15L;
      // The sign goes to the lowest bit, so that small negative entries stay short.
      long rest = word << 1 ^ word >> (Long.SIZE - 1);
      for (; rest >>> 7 != 0; rest >>>= 7) {
        key[length++] = (byte) (rest | 0x80);
      }
      key[length++] = (byte) rest;
    }
    keyLength = length;
    keyHash = (int) HashCommon.mix(hash);
  }

  void read(int number, Words state) {
    state.clear();
    long word = 0;
    int shift = 0;
    for (int at = starts[number]; at < starts[number + 1]; at++) {
      word |= (text[at] & 0x7FL) << shift;
      shift += 7;
      if (text[at] >= 0) {
        state.add(word >>> 1 ^ -(word & 1));
        word = 0;
        shift = 0;
      }
    }
  }
}
