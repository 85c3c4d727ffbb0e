package dev.banshan.internal.proof.logic;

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
  ROOT;

  public BigInteger apply(BigInteger left, BigInteger right) {
    return switch (this) {
      case TIMES -> left.multiply(right);
      case DIV -> right.signum() == 0 ? right : floor(left, right);
      case MOD -> right.signum() == 0 ? left : left.subtract(floor(left, right).multiply(right));
      case XOR -> left.xor(right);
      case ROOT -> Roots.isqrt(left.max(BigInteger.ZERO));
    };
  }

  private static BigInteger floor(BigInteger dividend, BigInteger divisor) {
    BigInteger[] parts = dividend.divideAndRemainder(divisor);
    return parts[1].signum() == -divisor.signum() ? parts[0].subtract(BigInteger.ONE) : parts[0];
  }
}
