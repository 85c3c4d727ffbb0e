package dev.banshan.internal.math;

import java.math.BigInteger;

/** Exact square roots, and the multiples of the golden ratio φ that rest on them. */
public final class Roots {
  private static final BigInteger FIVE = BigInteger.valueOf(5);

  private record Root(BigInteger root, BigInteger remainder) {}

  private Roots() {}

  /** Returns ⌊√n⌋ for n ≥ 0. The double only suggests; the two loops make it exact. */
  public static long isqrt(long n) {
    if (n < 0) {
      throw new ArithmeticException("square root of a negative number");
    }
    long root = (long) Math.sqrt((double) n);
    // A root near 2^31.5 has a square past 2^63, so squares are compared unsigned.
    while (Long.compareUnsigned(root * root, n) > 0) {
      root--;
    }
    while (Long.compareUnsigned((root + 1) * (root + 1), n) <= 0) {
      root++;
    }
    return root;
  }

  /**
   * Returns ⌊√n⌋ for n ≥ 0, at about the cost of one division. {@link BigInteger#sqrt} on Java 17
   * makes every Newton step at full length.
   */
  public static BigInteger isqrt(BigInteger n) {
    if (n.signum() < 0) {
      throw new ArithmeticException("square root of a negative number");
    }
    return n.bitLength() < Long.SIZE ? BigInteger.valueOf(isqrt(n.longValue())) : root(n).root();
  }

  /**
   * Returns ⌊kφ⌋ for k ≥ 0. Exact: kφ = (k + √(5k²)) / 2, and flooring the root first gives the
   * same floor.
   */
  public static BigInteger timesPhi(BigInteger k) {
    if (k.signum() < 0) {
      throw new ArithmeticException("negative multiple of the golden ratio");
    }
    if (k.bitLength() <= 30) {
      long small = k.longValue();
      return BigInteger.valueOf((small + isqrt(5 * small * small)) / 2);
    }
    return isqrt(k.multiply(k).multiply(FIVE)).add(k).shiftRight(1);
  }

  /** Zimmermann's method: the root of the top half, then one division for the rest. */
  private static Root root(BigInteger n) {
    if (n.bitLength() < Long.SIZE) {
      long root = isqrt(n.longValue());
      return new Root(BigInteger.valueOf(root), BigInteger.valueOf(n.longValue() - root * root));
    }
    int quarter = (n.bitLength() - 1) / 4;
    BigInteger mask = BigInteger.ONE.shiftLeft(quarter).subtract(BigInteger.ONE);
    Root top = root(n.shiftRight(2 * quarter));
    BigInteger[] step =
        top.remainder()
            .shiftLeft(quarter)
            .add(n.shiftRight(quarter).and(mask))
            .divideAndRemainder(top.root().shiftLeft(1));
    BigInteger root = top.root().shiftLeft(quarter).add(step[0]);
    BigInteger remainder =
        step[1].shiftLeft(quarter).add(n.and(mask)).subtract(step[0].multiply(step[0]));
    while (remainder.signum() < 0) {
      remainder = remainder.add(root.shiftLeft(1)).subtract(BigInteger.ONE);
      root = root.subtract(BigInteger.ONE);
    }
    return new Root(root, remainder);
  }
}
