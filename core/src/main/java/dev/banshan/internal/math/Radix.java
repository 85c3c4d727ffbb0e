package dev.banshan.internal.math;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The digits of natural numbers in any base, the lowest first. Both conversions halve the digits
 * again and again, so they cost a few multiplications a level.
 */
public final class Radix {
  private final int base;

  /** The base to the powers 1, 2, 4, 8, ... */
  private final List<BigInteger> powers = new ArrayList<>();

  private Radix(int base) {
    this.base = base;
    powers.add(BigInteger.valueOf(base));
  }

  /** None for 0. {@code check} runs between long steps, and may throw to stop. */
  public static int[] digits(BigInteger n, int base, Runnable check) {
    int[] digits = new int[n.bitLength()];
    if (base == 2) {
      Arrays.setAll(digits, place -> n.testBit(place) ? 1 : 0);
      return digits;
    }
    return Arrays.copyOf(digits, new Radix(base).write(n, digits, 0, check));
  }

  public static BigInteger value(int[] digits, int base) {
    return new Radix(base).read(digits, 0, digits.length);
  }

  /** Returns the place after the highest digit that it wrote. */
  private int write(BigInteger n, int[] digits, int from, Runnable check) {
    if (n.bitLength() < Long.SIZE) {
      int place = from;
      for (long rest = n.longValue(); rest > 0; rest /= base) {
        digits[place++] = (int) (rest % base);
      }
      return place;
    }
    check.run();
    int level = 0;
    while (2 * power(level).bitLength() < n.bitLength()) {
      level++;
    }
    BigInteger[] halves = n.divideAndRemainder(power(level));
    write(halves[1], digits, from, check);
    return write(halves[0], digits, from + (1 << level), check);
  }

  private BigInteger read(int[] digits, int from, int to) {
    if (to - from <= 1) {
      return BigInteger.valueOf(from < to ? digits[from] : 0);
    }
    int half = Integer.highestOneBit(to - from - 1);
    BigInteger high = read(digits, from + half, to);
    return (base == 2
            ? high.shiftLeft(half)
            : high.multiply(power(Integer.numberOfTrailingZeros(half))))
        .add(read(digits, from, from + half));
  }

  private BigInteger power(int level) {
    while (powers.size() <= level) {
      powers.add(powers.get(powers.size() - 1).pow(2));
    }
    return powers.get(level);
  }
}
