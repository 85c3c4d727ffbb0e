package dev.banshan.internal.heap.kernel;

/**
 * Splits the values into common and rare, so that two common heaps, or two rare ones, always add up
 * to a rare value. A common option then needs a rare heap, and there are few of those.
 *
 * @param bits a value is common when it has an odd number of these bits; never 0
 * @param flips bit p is set when that is reversed for heaps of parity p
 */
public record Mask(int bits, int flips) {
  public boolean common(int value, long heap) {
    return ((Integer.bitCount(value & bits) ^ flips >> (heap & 1)) & 1) != 0;
  }

  /**
   * Numbers the values of one class in order, by dropping the mask's lowest bit, which the higher
   * ones determine. The index of an exclusive or is the exclusive or of the indices.
   */
  int index(int value) {
    int below = Integer.lowestOneBit(bits) - 1;
    return (value & below) | (value >>> 1 & ~below);
  }

  /** The value with this index that is common at this heap. */
  int commonValue(int index, long heap) {
    int pivot = Integer.lowestOneBit(bits);
    int value = (index & (pivot - 1)) | (index & -pivot) << 1;
    return common(value, heap) ? value : value | pivot;
  }

  /** The mask that leaves the fewest heaps rare, by a Walsh-Hadamard transform of the census. */
  public static Mask best(HeapGame game, Census census) {
    long[] balance = new long[2 * census.limit()];
    // Parity takes part only if all splits agree on it; it counts from the amount they remove.
    int shift = game.splits[0] & 1;
    boolean byParity = true;
    for (int split : game.splits) {
      byParity &= (split & 1) == shift;
    }
    for (int key = 0; key < balance.length; key++) {
      balance[key] = census.count(key >> 1, (key ^ shift) & 1);
    }
    for (int step = 1; step < balance.length; step *= 2) {
      for (int key = 0; key < balance.length; key = (key + step + 1) & ~step) {
        long sum = balance[key] + balance[key + step];
        balance[key + step] = balance[key] - balance[key + step];
        balance[key] = sum;
      }
    }
    // Each entry is now the rare heaps less the common ones.
    int best = 2;
    for (int key = 2; key < balance.length; key += byParity ? 1 : 2) {
      best = balance[key] < balance[best] ? key : best;
    }
    return new Mask(best >> 1, (best & 1) == 0 ? 0 : 2 >> shift);
  }
}
