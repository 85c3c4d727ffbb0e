package dev.banshan.internal.lang.syntax;

import java.util.Locale;

/** The functions of the rule language. */
public enum Builtin {
  /** Of two or more numbers, or of one list that is not empty. */
  MIN,
  /** Of two or more numbers, or of one list that is not empty. */
  MAX,
  ABS,
  LEN,
  SUM,
  /** The exclusive or of the entries of one list; 0 for none. */
  XOR,
  SORTED,
  /** The square root, rounded down. A negative argument is an error. */
  ISQRT,
  /** Of two numbers, or of one list; never negative, and 0 for an empty list. */
  GCD,
  /** The number of ones in the binary form of the absolute value. */
  POPCOUNT,
  /** False below 2. */
  IS_PRIME,
  /** In rising order, 1 and n included; none for 0. */
  DIVISORS,
  /** The prime factors in rising order, with repeats; none below 2. */
  FACTORS,
  /** {@code digits(n)} or {@code digits(n, base)}, the most significant first. */
  DIGITS,
  /** {@code put(list, i, value)}: a copy with one entry changed. */
  PUT,
  /** {@code remove(list, i)}: a copy without entry i. */
  REMOVE,
  /**
   * {@code insert(list, i, value)}: a copy with the value before entry i, or last if i is the
   * length.
   */
  INSERT,
  /** 1, 2, 3, 5, ... up to n. */
  FIBS,
  /** The primes up to n. */
  PRIMES,
  /** {@code powers(b, n)}: 1, b, b², ... up to n. */
  POWERS;

  /** Its name in a rule file. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
