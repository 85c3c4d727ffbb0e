package dev.banshan.internal.question;

import java.math.BigInteger;

/** One range of a table, with both ends included. */
public record Axis(String name, BigInteger first, BigInteger last) {
  private static final BigInteger ENDLESS = BigInteger.ONE.shiftLeft(61);

  public BigInteger count() {
    return last.subtract(first).add(BigInteger.ONE);
  }

  /** The count, or 2^61 where it is larger; no run gets that far. */
  public long length() {
    return count().min(ENDLESS).longValue();
  }

  public BigInteger at(long offset) {
    return first.add(BigInteger.valueOf(offset));
  }
}
