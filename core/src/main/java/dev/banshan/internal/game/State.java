package dev.banshan.internal.game;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;

/** The values of a position that a pattern speaks of: its state, then the parameters left open. */
public record State(List<Value> values) {
  public static State of(List<BigInteger> numbers) {
    Value[] values = new Value[numbers.size()];
    Arrays.setAll(values, i -> Value.of(numbers.get(i)));
    return new State(List.of(values));
  }

  /** The values of a state that holds no list. */
  public List<BigInteger> numbers() {
    BigInteger[] numbers = new BigInteger[values.size()];
    Arrays.setAll(numbers, i -> values.get(i).number());
    return List.of(numbers);
  }
}
