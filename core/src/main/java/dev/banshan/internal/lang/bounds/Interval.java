package dev.banshan.internal.lang.bounds;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Relation;
import java.math.BigInteger;
import java.util.Collections;
import java.util.List;

/**
 * Bounds on an integer, both included. An end at plus or minus 2^4096 stands for no bound at all,
 * and every operation keeps it so.
 */
public record Interval(BigInteger least, BigInteger most) {
  private static final int MOST_BITS = 4096;
  private static final BigInteger ENDLESS = ONE.shiftLeft(MOST_BITS);

  public static final Interval ALL = new Interval(ENDLESS.negate(), ENDLESS);
  public static final Interval NATURAL = new Interval(ZERO, ENDLESS);
  public static final Interval INT = of(Integer.MIN_VALUE + 1, Integer.MAX_VALUE);
  public static final Interval COUNT = of(0, Integer.MAX_VALUE);

  public Interval {
    least = least.max(ENDLESS.negate()).min(ENDLESS);
    most = most.max(ENDLESS.negate()).min(ENDLESS);
  }

  public static Interval of(long least, long most) {
    return new Interval(BigInteger.valueOf(least), BigInteger.valueOf(most));
  }

  static Interval of(BigInteger value) {
    return new Interval(value, value);
  }

  public static Interval upTo(BigInteger most) {
    return new Interval(ZERO, most);
  }

  public static Interval around(BigInteger size) {
    return new Interval(size.negate(), size);
  }

  /** The largest absolute value. */
  public BigInteger size() {
    return least.abs().max(most.abs());
  }

  public boolean bounded() {
    return size().compareTo(ENDLESS) < 0;
  }

  public boolean isEmpty() {
    return least.compareTo(most) > 0;
  }

  /** Whether it holds just one number. */
  boolean isExact() {
    return least.equals(most) && bounded();
  }

  public boolean natural() {
    return least.signum() >= 0;
  }

  public boolean within(Interval other) {
    return least.compareTo(other.least) >= 0 && most.compareTo(other.most) <= 0;
  }

  public Interval hull(Interval other) {
    return new Interval(least.min(other.least), most.max(other.most));
  }

  public Interval meet(Interval other) {
    return new Interval(least.max(other.least), most.min(other.most));
  }

  /** The numbers in it that stand in a relation to some number of the other, and perhaps more. */
  Interval where(Relation relation, Interval other) {
    Interval gap = relation.holds(0) ? NATURAL : NATURAL.plus(of(ONE));
    return switch (relation) {
      case EQ -> meet(other);
      case GE, GT -> meet(other.plus(gap));
      case LE, LT -> meet(other.plus(gap.negate()));
      case NE ->
          other.isExact()
              ? new Interval(
                  least.equals(other.least) ? least.add(ONE) : least,
                  most.equals(other.most) ? most.subtract(ONE) : most)
              : this;
    };
  }

  Interval min(Interval other) {
    return new Interval(least.min(other.least), most.min(other.most));
  }

  Interval max(Interval other) {
    return new Interval(least.max(other.least), most.max(other.most));
  }

  Interval negate() {
    return new Interval(most.negate(), least.negate());
  }

  public Interval plus(Interval other) {
    BigInteger floor = ENDLESS.negate();
    return new Interval(
        least.min(other.least).equals(floor) ? floor : least.add(other.least),
        most.max(other.most).equals(ENDLESS) ? ENDLESS : most.add(other.most));
  }

  public Interval times(Interval other) {
    List<BigInteger> corners =
        List.of(
            least.multiply(other.least),
            least.multiply(other.most),
            most.multiply(other.least),
            most.multiply(other.most));
    return new Interval(Collections.min(corners), Collections.max(corners));
  }

  /** Bounds on the result of an operator, wherever it has one. */
  Interval apply(Operator operator, Interval right) {
    boolean naturals = natural() && right.natural();
    return switch (operator) {
      case ADD -> plus(right);
      case SUB -> plus(right.negate());
      case MUL -> times(right);
      case DIV ->
          naturals ? upTo(bounded() ? most.divide(right.least.max(ONE)) : most) : around(size());
      case MOD ->
          right.natural()
              ? upTo(right.bounded() ? right.most.subtract(ONE).max(ZERO) : right.most)
              : around(right.size());
      case POW -> power(right.most.max(ZERO), right.isExact());
      case BIT_AND ->
          natural() || right.natural()
              ? upTo((natural() ? most : ENDLESS).min(right.natural() ? right.most : ENDLESS))
              : bits(right);
      case XOR, BIT_OR -> bits(right);
    };
  }

  private Interval power(BigInteger exponent, boolean exactly) {
    BigInteger fewestBits = exponent.multiply(BigInteger.valueOf(size().bitLength() - 1L));
    BigInteger size =
        size().compareTo(ONE) <= 0
            ? ONE
            : fewestBits.compareTo(BigInteger.valueOf(MOST_BITS)) >= 0
                ? ENDLESS
                : size().pow(exponent.intValue());
    return natural() || (exactly && !exponent.testBit(0)) ? upTo(size) : around(size);
  }

  private Interval bits(Interval other) {
    BigInteger power = ONE.shiftLeft(hull(other).size().bitLength());
    return new Interval(natural() && other.natural() ? ZERO : power.negate(), power.subtract(ONE));
  }
}
