package dev.banshan.internal.logic;

import java.math.BigInteger;

/** An infinite set of positive integers that rules can loop over. */
public sealed interface NumberSet {
  boolean contains(BigInteger number);

  /** 1, b, b², ... for a base of at least 2. */
  record Powers(BigInteger base) implements NumberSet {
    @Override
    public boolean contains(BigInteger number) {
      BigInteger power = BigInteger.ONE;
      while (power.compareTo(number) < 0) {
        power = power.multiply(base);
      }
      return power.equals(number);
    }
  }

  /** 1, 2, 3, 5, ... */
  record Fibonacci() implements NumberSet {
    @Override
    public boolean contains(BigInteger number) {
      BigInteger before = BigInteger.ONE;
      BigInteger term = BigInteger.ONE;
      while (term.compareTo(number) < 0) {
        term = term.add(before);
        before = term.subtract(before);
      }
      return term.equals(number);
    }
  }

  record Primes() implements NumberSet {
    @Override
    public boolean contains(BigInteger number) {
      return number.signum() > 0 && number.isProbablePrime(128);
    }
  }
}
