package dev.banshan.internal.logic;

import dev.banshan.internal.math.Primes;
import dev.banshan.internal.math.Roots;
import java.math.BigInteger;

/** The arithmetic that a {@link Term.Sum} cannot say. */
public enum Operation {
  /** Neither factor is a number. */
  TIMES,
  /** Rounds down; x / 0 is 0. */
  DIV,
  /** Takes the sign of the divisor; x % 0 is x. */
  MOD,
  /** In two's complement. */
  XOR,
  /** The square root of the left side, rounded down, or 0 if that is negative. The right is 0. */
  ROOT,
  /** Never negative. */
  GCD,
  /** 1 if the right side is at least 2 and the left is one of its powers 1, b, b², ...; else 0. */
  IS_POWER,
  /** 1 if the right side is not negative and the left is one of its decimal digits; else 0. */
  IS_DIGIT;

  /** The check is run now and then in long work, and may stop it. */
  BigInteger apply(BigInteger left, BigInteger right, Runnable check) {
    return switch (this) {
      case TIMES -> left.multiply(right);
      case DIV -> right.signum() == 0 ? right : floor(left, right);
      case MOD -> right.signum() == 0 ? left : left.subtract(floor(left, right).multiply(right));
      case XOR -> left.xor(right);
      case ROOT -> Roots.isqrt(left.max(BigInteger.ZERO));
      case GCD -> Primes.gcd(left, right, check);
      case IS_POWER ->
          bit(right.compareTo(BigInteger.TWO) >= 0 && new NumberSet.Powers(right).contains(left));
      case IS_DIGIT ->
          bit(right.signum() >= 0 && left.bitLength() <= 4 && isDigit(left.intValue(), right));
    };
  }

  private static boolean isDigit(int digit, BigInteger number) {
    // The last digit spares most callers the writing out of a long number.
    return digit >= 0
        && digit <= 9
        && (number.mod(BigInteger.TEN).intValue() == digit
            || number.toString().indexOf('0' + digit) >= 0);
  }

  private static BigInteger bit(boolean holds) {
    return holds ? BigInteger.ONE : BigInteger.ZERO;
  }

  private static BigInteger floor(BigInteger dividend, BigInteger divisor) {
    BigInteger[] parts = dividend.divideAndRemainder(divisor);
    return parts[1].signum() == -divisor.signum() ? parts[0].subtract(BigInteger.ONE) : parts[0];
  }
}
