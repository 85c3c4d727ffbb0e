package dev.banshan.internal.value;

import java.util.List;

/** A theory in which the values of its parts give the value of a sum, in normal play. */
public interface Additive<V> extends Theory<V> {
  V zero();

  V plus(V a, V b);

  V negative(V value);

  default V sum(List<V> values) {
    V sum = zero();
    for (V value : values) {
      sum = plus(sum, value);
    }
    return sum;
  }
}
