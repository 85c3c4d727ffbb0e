package dev.banshan.internal.io;

import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import java.math.BigInteger;
import java.util.Locale;

/** The grammar of a typed number: literals joined by {@code + - * ^} and round brackets. */
final class NumeralParser {
  /** 10^1000000 has this many bits; only a number of just this length needs a closer look. */
  private static final int MAX_BITS = 3_321_929;

  private static final int MAX_NESTING = 50;

  /** Bounds the work on one number: about twenty operations at the largest size. */
  private static final long MAX_TOTAL_BITS = 20L * MAX_BITS;

  private static final int LONG_STEP_BITS = 4096;

  private final Runnable beforeLongStep;
  private final String typed;
  private final String text;
  private int at;
  private int nesting;
  private long totalBits;

  NumeralParser(String typed, Runnable beforeLongStep) {
    this.beforeLongStep = beforeLongStep;
    this.typed = typed;
    this.text = Typography.ascii(typed).replace("**", "^").toLowerCase(Locale.ROOT);
  }

  BigInteger parse() {
    BigInteger value = sum();
    if (at < text.length()) {
      throw notANumber();
    }
    int bits = value.abs().bitLength();
    if (bits > MAX_BITS
        || (bits == MAX_BITS
            && value.abs().compareTo(BigInteger.TEN.pow(Numerals.MAX_DIGITS)) >= 0)) {
      throw tooLarge();
    }
    return value;
  }

  private BigInteger sum() {
    BigInteger value = product();
    while (true) {
      if (skip("+")) {
        value = value.add(product());
      } else if (skip("-")) {
        value = value.subtract(product());
      } else {
        return value;
      }
      totalBits += value.bitLength() / 1000;
      if (value.bitLength() > LONG_STEP_BITS) {
        beforeLongStep.run();
      }
    }
  }

  private BigInteger product() {
    BigInteger value = signed();
    while (skip("*") || skip("×")) {
      value = times(value, signed());
    }
    return value;
  }

  private BigInteger signed() {
    if (++nesting > MAX_NESTING) {
      throw refusal("io.numeralParser.nestedTooDeeply");
    }
    BigInteger value;
    if (skip("-")) {
      value = signed().negate();
    } else {
      skip("+");
      value = atom();
      if (skip("^")) {
        value = power(value, signed());
      }
    }
    nesting--;
    return value;
  }

  private BigInteger atom() {
    if (skip("(")) {
      BigInteger value = sum();
      if (!skip(")")) {
        throw notANumber();
      }
      return value;
    }
    int prefixed = skip("0x") ? 16 : skip("0b") ? 2 : skip("0o") ? 8 : 0;
    if (prefixed > 0) {
      return literal(digits(prefixed), prefixed);
    }
    String whole = digits(10);
    if (skip("#")) {
      int radix = whole.length() > 2 ? 0 : Integer.parseInt(whole);
      if (radix < 2 || radix > 36) {
        throw refusal("io.numeralParser.needsRadixFrom");
      }
      return literal(digits(radix), radix);
    }
    String fraction = skip(".") ? digits(10) : "";
    if (fraction.length() == 3 && whole.length() <= 3 && !text.startsWith("e", at)) {
      throw refusal("io.numeralParser.notWholeNumber");
    }
    BigInteger shift = BigInteger.valueOf(-fraction.length());
    if (skip("e")) {
      boolean negative = !skip("+") && skip("-");
      BigInteger exponent = literal(digits(10), 10);
      shift = negative ? shift.subtract(exponent) : shift.add(exponent);
    }
    return scaled(literal(whole + fraction, 10), shift);
  }

  private BigInteger scaled(BigInteger mantissa, BigInteger shift) {
    if (mantissa.signum() == 0 || shift.signum() == 0) {
      return mantissa;
    }
    if (shift.signum() > 0) {
      return times(mantissa, power(BigInteger.TEN, shift));
    }
    if (shift.negate().compareTo(BigInteger.valueOf(mantissa.bitLength())) <= 0) {
      BigInteger[] split = mantissa.divideAndRemainder(power(BigInteger.TEN, shift.negate()));
      if (split[1].signum() == 0) {
        return split[0];
      }
    }
    throw refusal("io.numeralParser.notWholeNumber2");
  }

  private String digits(int radix) {
    StringBuilder digits = new StringBuilder();
    while (isDigit(at, radix)) {
      digits.append(text.charAt(at++));
      if (isDigit(at + 1, radix) && (text.charAt(at) == '_' || text.charAt(at) == '\'')) {
        at++;
      }
    }
    if (digits.isEmpty()) {
      throw notANumber();
    }
    return digits.toString();
  }

  private boolean isDigit(int index, int radix) {
    return index < text.length() && Character.digit(text.charAt(index), radix) >= 0;
  }

  private BigInteger literal(String digits, int radix) {
    int first = 0;
    while (first < digits.length() - 1 && digits.charAt(first) == '0') {
      first++;
    }
    allow((digits.length() - first - 1) * Math.log(radix) / Math.log(2));
    return Numerals.fromDigits(digits.substring(first), radix);
  }

  private BigInteger times(BigInteger a, BigInteger b) {
    allow(a.bitLength() + b.bitLength() - 2.0);
    return a.multiply(b);
  }

  private BigInteger power(BigInteger base, BigInteger exponent) {
    if (exponent.signum() < 0) {
      throw refusal("io.numeralParser.notWholeNumber2");
    }
    if (base.abs().bitLength() <= 1) {
      return base.pow(exponent.signum() == 0 ? 0 : exponent.testBit(0) ? 1 : 2);
    }
    int dropped = Math.max(0, base.bitLength() - 60);
    double bits = dropped + Math.log(base.abs().shiftRight(dropped).doubleValue()) / Math.log(2);
    allow(bits * exponent.doubleValue());
    return base.pow(exponent.intValueExact());
  }

  /** Refuses a step by the estimated size of its result; the slack lets 10^1000000-1 through. */
  private void allow(double bits) {
    if (bits > MAX_BITS + 8) {
      throw tooLarge();
    }
    if (bits > LONG_STEP_BITS) {
      beforeLongStep.run();
    }
    totalBits += (long) bits;
    if (totalBits > MAX_TOTAL_BITS) {
      throw refusal("io.numeralParser.takesTooMuch");
    }
  }

  private boolean skip(String token) {
    boolean there = text.startsWith(token, at);
    at += there ? token.length() : 0;
    return there;
  }

  private BadInput notANumber() {
    return refusal("io.numeralParser.notNumberWrite");
  }

  private BadInput tooLarge() {
    return refusal("io.numeralParser.moreThanDigits");
  }

  private BadInput refusal(String key) {
    return new BadInput(Text.of(key, BadInput.excerpt(typed)));
  }
}
