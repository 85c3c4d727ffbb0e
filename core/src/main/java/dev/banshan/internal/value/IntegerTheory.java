package dev.banshan.internal.value;

import java.math.BigInteger;

/** A theory whose values are coded as integers, as patterns and tables of samples hold them. */
public interface IntegerTheory<V> extends Theory<V> {
  V decode(BigInteger code);

  default Valued<V> valued(BigInteger code) {
    return new Valued<>(this, decode(code));
  }
}
