package dev.banshan.internal.automata;

import java.math.BigInteger;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** A constant plus whole multiples of unknowns. No coefficient is 0. */
public record Linear(SortedMap<Unknown, BigInteger> coefficients, BigInteger constant) {
  public Linear {
    SortedMap<Unknown, BigInteger> kept = new TreeMap<>(coefficients);
    kept.values().removeIf(coefficient -> coefficient.signum() == 0);
    coefficients = Collections.unmodifiableSortedMap(kept);
  }

  public static Linear of(BigInteger constant) {
    return new Linear(new TreeMap<>(), constant);
  }

  public static Linear of(long constant) {
    return of(BigInteger.valueOf(constant));
  }

  public static Linear of(Unknown unknown) {
    return new Linear(new TreeMap<>(Map.of(unknown, BigInteger.ONE)), BigInteger.ZERO);
  }

  Set<Unknown> unknowns() {
    return coefficients.keySet();
  }

  BigInteger coefficient(Unknown unknown) {
    return coefficients.getOrDefault(unknown, BigInteger.ZERO);
  }

  boolean isConstant() {
    return coefficients.isEmpty();
  }

  /** The unknown, if this is nothing more. */
  Optional<Unknown> asUnknown() {
    return coefficients.size() == 1 && equals(of(coefficients.firstKey()))
        ? Optional.of(coefficients.firstKey())
        : Optional.empty();
  }

  public Linear plus(Linear other) {
    SortedMap<Unknown, BigInteger> sum = new TreeMap<>(coefficients);
    other.coefficients.forEach((unknown, c) -> sum.merge(unknown, c, BigInteger::add));
    return new Linear(sum, constant.add(other.constant));
  }

  public Linear plus(long n) {
    return plus(of(n));
  }

  public Linear minus(Linear other) {
    return plus(other.times(-1));
  }

  public Linear times(BigInteger factor) {
    SortedMap<Unknown, BigInteger> product = new TreeMap<>(coefficients);
    product.replaceAll((unknown, c) -> c.multiply(factor));
    return new Linear(product, constant.multiply(factor));
  }

  public Linear times(long factor) {
    return times(BigInteger.valueOf(factor));
  }

  /** −1 − x, which is natural exactly when x is not, and has the opposite bits. */
  public Linear mirrored() {
    return times(-1).plus(-1);
  }

  /** Replaces the given unknowns, all at once. */
  Linear substitute(Map<Unknown, Linear> values) {
    if (Collections.disjoint(values.keySet(), unknowns())) {
      return this;
    }
    Linear result = of(constant);
    for (Map.Entry<Unknown, BigInteger> term : coefficients.entrySet()) {
      result =
          result.plus(values.getOrDefault(term.getKey(), of(term.getKey())).times(term.getValue()));
    }
    return result;
  }
}
