package dev.banshan.internal.lang.shape;

import java.math.BigInteger;

/** The heaps from least to most, where {@link Long#MAX_VALUE} stands for no end. */
record Span(long least, long most) {
  /** Declines a number so large that sums of a few could overflow. */
  static long narrow(BigInteger number) {
    HeapForms.require(number.bitLength() < Long.SIZE - 3);
    return number.longValue();
  }

  boolean isEmpty() {
    return least > most;
  }
}
