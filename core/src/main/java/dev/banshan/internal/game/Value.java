package dev.banshan.internal.game;

import dev.banshan.internal.text.Shown;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;

/** One value of a position: an exact integer, or a list of values. */
public sealed interface Value extends Shown {
  /** An exact integer. */
  record Int(BigInteger number) implements Value {
    @Override
    public String toString() {
      return number.toString();
    }
  }

  /** An immutable list. */
  record Seq(List<Value> items) implements Value {
    public Seq {
      items = List.copyOf(items);
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Seq that && items.equals(that.items);
    }

    @Override
    public int hashCode() {
      return hash(items);
    }

    @Override
    public String toString() {
      return show(BigInteger::toString);
    }
  }

  static Value of(long number) {
    return new Int(BigInteger.valueOf(number));
  }

  static Value of(BigInteger number) {
    return new Int(number);
  }

  static Value of(List<Value> items) {
    return new Seq(items);
  }

  /** A hash that spreads lists of small numbers well. */
  static int hash(List<Value> values) {
    int hash = 1;
    for (Value value : values) {
      hash = Integer.rotateLeft(hash * 0x9E3779B9, 13) + value.hashCode();
    }
    return hash;
  }

  /** The integer; the caller knows from the signature that this is one. */
  default BigInteger number() {
    throw new IllegalStateException("a list is not a number");
  }

  /** The entries; the caller knows from the signature that this is a list. */
  default List<Value> items() {
    throw new IllegalStateException("a number is not a list");
  }

  /** As it is typed: {@code 7} or {@code [1,2]}. */
  @Override
  default String show(Function<BigInteger, String> numerals) {
    return this instanceof Int
        ? numerals.apply(number())
        : append(new StringBuilder(), this, numerals).toString();
  }

  private static StringBuilder append(
      StringBuilder out, Value value, Function<BigInteger, String> numerals) {
    if (value instanceof Int) {
      return out.append(numerals.apply(value.number()));
    }
    out.append('[');
    for (int i = 0; i < value.items().size(); i++) {
      append(i == 0 ? out : out.append(','), value.items().get(i), numerals);
    }
    return out.append(']');
  }
}
