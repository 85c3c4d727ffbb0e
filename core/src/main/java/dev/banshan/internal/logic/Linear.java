package dev.banshan.internal.logic;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A constant plus whole multiples of terms. The terms keep the order in which they first came,
 * which equality ignores, and those that cancel are dropped.
 */
public final class Linear<V> {
  private final Map<V, BigInteger> terms;
  private final BigInteger constant;
  private int hash;

  private Linear(Map<V, BigInteger> terms, BigInteger constant) {
    this.terms = terms;
    this.constant = constant;
  }

  public static <V> Linear<V> of(BigInteger constant) {
    return new Linear<>(Map.of(), constant);
  }

  public static <V> Linear<V> of(long constant) {
    return of(BigInteger.valueOf(constant));
  }

  public static <V> Linear<V> term(V term) {
    return new Linear<>(Map.of(term, ONE), ZERO);
  }

  /** Takes over the map. */
  private static <V> Linear<V> owning(Map<V, BigInteger> terms, BigInteger constant) {
    terms.values().removeIf(coefficient -> coefficient.signum() == 0);
    return new Linear<>(Collections.unmodifiableMap(terms), constant);
  }

  /** Each term with its coefficient, which is not 0. */
  public Map<V, BigInteger> terms() {
    return terms;
  }

  public BigInteger constant() {
    return constant;
  }

  public BigInteger coefficient(V term) {
    return terms.getOrDefault(term, ZERO);
  }

  public boolean isConstant() {
    return terms.isEmpty();
  }

  /** The one term, if the form is nothing more. */
  public Optional<V> asTerm() {
    return constant.signum() == 0 && terms.size() == 1 && terms.containsValue(ONE)
        ? Optional.of(terms.keySet().iterator().next())
        : Optional.empty();
  }

  public Linear<V> plus(BigInteger more) {
    return withConstant(constant.add(more));
  }

  public Linear<V> plus(long more) {
    return plus(BigInteger.valueOf(more));
  }

  public Linear<V> plus(Linear<V> other) {
    return plus(ONE, other);
  }

  /** {@code this + factor * other}. */
  public Linear<V> plus(BigInteger factor, Linear<V> other) {
    BigInteger total = constant.add(other.constant.multiply(factor));
    if (other.isConstant()) {
      return withConstant(total);
    }
    Map<V, BigInteger> sum = new LinkedHashMap<>(terms);
    other.terms.forEach((term, by) -> sum.merge(term, by.multiply(factor), BigInteger::add));
    return owning(sum, total);
  }

  public Linear<V> minus(Linear<V> other) {
    return plus(ONE.negate(), other);
  }

  public Linear<V> times(BigInteger factor) {
    return mapCoefficients(factor::multiply).withConstant(constant.multiply(factor));
  }

  public Linear<V> negated() {
    return times(ONE.negate());
  }

  public Linear<V> withConstant(BigInteger other) {
    return new Linear<>(terms, other);
  }

  public Linear<V> without(V term) {
    Map<V, BigInteger> rest = new LinkedHashMap<>(terms);
    rest.remove(term);
    return owning(rest, constant);
  }

  /** The form once a term has a value. */
  public Linear<V> with(V term, BigInteger value) {
    return without(term).plus(coefficient(term).multiply(value));
  }

  /** Changes each coefficient and leaves the constant. */
  public Linear<V> mapCoefficients(UnaryOperator<BigInteger> change) {
    Map<V, BigInteger> changed = new LinkedHashMap<>(terms);
    changed.replaceAll((term, coefficient) -> change.apply(coefficient));
    return owning(changed, constant);
  }

  /** Replaces each term by a form, all at once. */
  public <W> Linear<W> substitute(Function<? super V, Linear<W>> replacement) {
    Linear<W> total = of(constant);
    for (Map.Entry<V, BigInteger> term : terms.entrySet()) {
      total = total.plus(term.getValue(), replacement.apply(term.getKey()));
    }
    return total;
  }

  @Override
  public boolean equals(Object other) {
    return this == other
        || (other instanceof Linear<?> form
            && constant.equals(form.constant)
            && terms.equals(form.terms));
  }

  // Kept, since terms may be deep trees that are hashed again at every level.
  @Override
  public int hashCode() {
    if (hash == 0) {
      hash = 31 * constant.hashCode() + terms.hashCode();
    }
    return hash;
  }

  @Override
  public String toString() {
    return terms + " + " + constant;
  }
}
