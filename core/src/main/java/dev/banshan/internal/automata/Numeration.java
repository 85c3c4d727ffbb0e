package dev.banshan.internal.automata;

import dev.banshan.internal.math.Zeckendorf;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.Locale;

/** A way to write natural numbers with the digits 0 and 1, in which an automaton can add. */
public enum Numeration {
  /** The places are worth 1, 2, 4, 8, ... */
  BINARY,
  /** The places are worth 1, 2, 3, 5, 8, ..., and no two neighbouring digits are both 1. */
  FIBONACCI;

  /** Returns the digits of n ≥ 0, the lowest at index 0. */
  BitSet digits(BigInteger n, Budget budget) {
    return this == BINARY
        ? BitSet.valueOf(reversed(n.toByteArray()))
        : Zeckendorf.digits(n, budget::check);
  }

  BigInteger value(BitSet digits) {
    return this == BINARY
        ? new BigInteger(1, reversed(digits.toByteArray()))
        : Zeckendorf.value(digits);
  }

  /** What a place is worth, which is also how many numbers have at most that many digits. */
  public BigInteger weight(int place) {
    return this == BINARY ? BigInteger.ONE.shiftLeft(place) : Zeckendorf.term(place);
  }

  /**
   * What digits worth {@code value} are worth once a 0 is put after them. The Fibonacci places need
   * {@code lower} too: the worth of the same digits, each one place further down.
   */
  long raised(long value, long lower) {
    return this == BINARY ? 2 * value : value + lower;
  }

  /** Whether one column of digits may follow another. Bit i of a letter is the digit of track i. */
  boolean allows(int letter, int next) {
    return this == BINARY || (letter & next) == 0;
  }

  private static byte[] reversed(byte[] bytes) {
    byte[] out = new byte[bytes.length];
    for (int i = 0; i < bytes.length; i++) {
      out[i] = bytes[bytes.length - 1 - i];
    }
    return out;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
