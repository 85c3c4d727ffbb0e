package dev.banshan.internal.io;

import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.text.Text;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Reads and writes exact integers of up to {@link #MAX_DIGITS} digits. */
public final class Numerals {
  public static final int MAX_DIGITS = 1_000_000;

  private static final int SHORT = 40;
  private static final int SHOWN_AT_EACH_END = 12;
  private static final int WORTH_REMEMBERING_BITS = 4096;

  private Numerals() {}

  /**
   * Reads a number as people type it: {@code 1e18}, {@code 10^100+1}, {@code 2**64-1}, {@code
   * 1_000}, {@code 0xff}, {@code 36#zz}.
   *
   * @throws BadInput if it is no integer or too large, before any long computation
   */
  public static BigInteger parse(String text) {
    return parse(text, () -> {});
  }

  /** Runs {@code beforeLongStep}, which may throw, before each step on thousands of digits. */
  public static BigInteger parse(String text, Runnable beforeLongStep) {
    long plain = text.isEmpty() || text.length() > 18 ? -1 : 0;
    for (int i = 0; plain >= 0 && i < text.length(); i++) {
      char c = text.charAt(i);
      plain = c >= '0' && c <= '9' ? plain * 10 + (c - '0') : -1;
    }
    return plain >= 0 ? BigInteger.valueOf(plain) : new NumeralParser(text, beforeLongStep).parse();
  }

  /** Reads unsigned digits by halves, since {@code new BigInteger} takes quadratic time. */
  public static BigInteger fromDigits(String digits, int radix) {
    return fromDigits(digits, radix, new HashMap<>());
  }

  private static BigInteger fromDigits(String digits, int radix, Map<Integer, BigInteger> powers) {
    if (digits.length() <= 600) {
      return new BigInteger(digits, radix);
    }
    int low = digits.length() / 2;
    int cut = digits.length() - low;
    BigInteger scale = powers.computeIfAbsent(low, BigInteger.valueOf(radix)::pow);
    return fromDigits(digits.substring(0, cut), radix, powers)
        .multiply(scale)
        .add(fromDigits(digits.substring(cut), radix, powers));
  }

  /** Writes every digit, in a form that {@link #parse} reads back. */
  public static String format(BigInteger number, int radix) {
    if (radix == 10) {
      return number.bitLength() < 64 ? Long.toString(number.longValue()) : number.toString();
    }
    String prefix = radix == 16 ? "0x" : radix == 2 ? "0b" : radix + "#";
    return (number.signum() < 0 ? "-" : "") + prefix + number.abs().toString(radix);
  }

  /** A decimal number for a message: the middle of a long one is left out. */
  public static String brief(BigInteger number) {
    return excerpt(number).toString();
  }

  /** As {@link #brief}, for an argument of a message in any language. */
  public static Text excerpt(BigInteger number) {
    return shorten(format(number, 10));
  }

  /** Writes the numbers of one answer, converting each huge one only once. */
  public static Function<BigInteger, String> writer(int radix, boolean whole) {
    return writer(radix, whole, Language.ENGLISH);
  }

  /** The same, where a shortened number gives its length in this language. */
  public static Function<BigInteger, String> writer(int radix, boolean whole, Language language) {
    Map<BigInteger, String> written = new HashMap<>();
    return number -> {
      String text =
          number.bitLength() < WORTH_REMEMBERING_BITS
              ? format(number, radix)
              : written.computeIfAbsent(number, n -> format(n, radix));
      return whole || text.length() <= SHORT ? text : shorten(text).show(language);
    };
  }

  private static Text shorten(String text) {
    int length = text.length();
    if (length <= SHORT) {
      return Text.plain(text);
    }
    int sign = text.startsWith("-") ? 1 : 0;
    int prefix = text.charAt(sign) == '0' ? sign + 2 : Math.max(sign, text.indexOf('#') + 1);
    return Text.of(
        "io.numerals.digits",
        text.substring(0, prefix + SHOWN_AT_EACH_END),
        text.substring(length - SHOWN_AT_EACH_END),
        length - prefix);
  }
}
