package dev.banshan.internal.lang.eval;

import dev.banshan.internal.lang.syntax.Limits;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.math.Roots;
import dev.banshan.internal.text.Text;
import java.math.BigInteger;

/** The operators on exact integers. */
public final class Arithmetic {
  private static final int WORD_PRODUCTS_PER_STEP = 20;

  private Arithmetic() {}

  /**
   * Throws {@link NoValue} where there is no result, and before starting on one that is too large.
   */
  public static BigInteger apply(Operator operator, BigInteger a, BigInteger b) {
    return switch (operator) {
      case ADD -> a.add(b);
      case SUB -> a.subtract(b);
      case MUL -> {
        requireBits((long) a.bitLength() + b.bitLength());
        yield a.multiply(b);
      }
      case DIV -> divide(a, b, true);
      case MOD -> divide(a, b, false);
      case POW -> power(a, b);
      case XOR -> a.xor(b);
      case BIT_AND -> a.and(b);
      case BIT_OR -> a.or(b);
    };
  }

  private static BigInteger divide(BigInteger a, BigInteger b, boolean quotient) {
    if (b.signum() == 0) {
      throw NoValue.mistake(Text.of("lang.arithmetic.divisionZero"));
    }
    if (a.bitLength() < Long.SIZE - 1 && b.bitLength() < Long.SIZE - 1) {
      long x = a.longValue();
      long y = b.longValue();
      return BigInteger.valueOf(quotient ? Math.floorDiv(x, y) : Math.floorMod(x, y));
    }
    BigInteger[] result = a.divideAndRemainder(b);
    boolean roundedUp = result[1].signum() == -b.signum();
    if (quotient) {
      return roundedUp ? result[0].subtract(BigInteger.ONE) : result[0];
    }
    return roundedUp ? result[1].add(b) : result[1];
  }

  private static BigInteger power(BigInteger base, BigInteger exponent) {
    if (exponent.signum() < 0) {
      throw NoValue.mistake(Text.of("lang.arithmetic.negativeExponentGives"));
    }
    BigInteger size = base.abs();
    if (size.compareTo(BigInteger.ONE) <= 0) {
      return base.pow(exponent.signum() == 0 ? 0 : exponent.testBit(0) ? 1 : 2);
    }
    requireBits(
        exponent.bitLength() >= Integer.SIZE
            ? Long.MAX_VALUE
            : size.subtract(BigInteger.ONE).bitLength() * exponent.longValue());
    return base.pow(exponent.intValue());
  }

  private static void requireBits(long bits) {
    if (bits > Limits.BITS) {
      throw NoValue.pastLimit(Text.of("lang.arithmetic.numberWouldPass"));
    }
  }

  /** About how many steps of a budget it takes to multiply or divide numbers of these lengths. */
  static long productSteps(long bits, long otherBits) {
    long longer = Math.max(bits, otherBits) / Integer.SIZE;
    long shorter = Math.min(bits, otherBits) / Integer.SIZE;
    return longer * Roots.isqrt(shorter + 1) / WORD_PRODUCTS_PER_STEP;
  }
}
