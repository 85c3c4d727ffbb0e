package dev.banshan.internal.search;

import java.util.Arrays;

/**
 * Small integers in the narrowest array that holds them all. Each is stored plus one, so that a new
 * cell reads as {@link #UNKNOWN}.
 */
final class Cells {
  static final int UNKNOWN = -1;

  private Object array;
  private int length;
  private int most = Byte.MAX_VALUE - 1;

  Cells(int length) {
    this.array = new byte[length];
    this.length = length;
  }

  /** A byte[], short[] or int[]; another one after it has had to widen. */
  Object array() {
    return array;
  }

  int length() {
    return length;
  }

  int width() {
    return array instanceof byte[]
        ? Byte.BYTES
        : array instanceof short[] ? Short.BYTES : Integer.BYTES;
  }

  long bytes() {
    return (long) length * width();
  }

  int get(int index) {
    if (array instanceof byte[] bytes) {
      return bytes[index] - 1;
    }
    return (array instanceof short[] shorts ? shorts[index] : ((int[]) array)[index]) - 1;
  }

  /** Whether the value can be set without widening. */
  boolean holds(int value) {
    return value <= most;
  }

  /** For a value from -128 up. */
  void set(int index, int value) {
    while (!holds(value)) {
      widen();
    }
    if (array instanceof byte[] bytes) {
      bytes[index] = (byte) (value + 1);
    } else if (array instanceof short[] shorts) {
      shorts[index] = (short) (value + 1);
    } else {
      ((int[]) array)[index] = value + 1;
    }
  }

  void grow(int longer) {
    if (array instanceof byte[] bytes) {
      array = Arrays.copyOf(bytes, longer);
    } else {
      array =
          array instanceof short[] shorts
              ? Arrays.copyOf(shorts, longer)
              : Arrays.copyOf((int[]) array, longer);
    }
    length = longer;
  }

  private void widen() {
    if (array instanceof byte[] bytes) {
      short[] wider = new short[length];
      for (int i = 0; i < length; i++) {
        wider[i] = bytes[i];
      }
      array = wider;
      most = Short.MAX_VALUE - 1;
    } else {
      short[] shorts = (short[]) array;
      int[] wider = new int[length];
      Arrays.setAll(wider, i -> shorts[i]);
      array = wider;
      most = Integer.MAX_VALUE;
    }
  }
}
