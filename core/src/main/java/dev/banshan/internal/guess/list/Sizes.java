package dev.banshan.internal.guess.list;

import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import java.math.BigInteger;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How large a state is. */
public final class Sizes {
  private Sizes() {}

  /** Every number in it, those in its lists included. */
  public static Stream<BigInteger> numbers(State state) {
    return numbers(Value.of(state.values()));
  }

  private static Stream<BigInteger> numbers(Value value) {
    return value instanceof Value.Int
        ? Stream.of(value.number())
        : value.items().stream().flatMap(Sizes::numbers);
  }

  /** The largest of its numbers, without the sign. */
  public static BigInteger largest(State state) {
    return numbers(state).map(BigInteger::abs).reduce(BigInteger.ZERO, BigInteger::max);
  }

  /** The length of its longest list. */
  static int longest(State state) {
    return state.values().stream()
        .mapToInt(value -> value instanceof Value.Seq list ? list.items().size() : 0)
        .max()
        .orElse(0);
  }

  /** Falls when an entry is dropped or halved. */
  static int weight(State state) {
    return numbers(state).mapToInt(number -> 2 + number.abs().bitLength()).sum();
  }

  /** The same state with every number of some variables put through a function. */
  public static State map(State state, IntPredicate variables, UnaryOperator<BigInteger> change) {
    List<Value> values = state.values();
    return new State(
        IntStream.range(0, values.size())
            .mapToObj(i -> variables.test(i) ? map(values.get(i), change) : values.get(i))
            .toList());
  }

  private static Value map(Value value, UnaryOperator<BigInteger> change) {
    return value instanceof Value.Int
        ? Value.of(change.apply(value.number()))
        : Value.of(value.items().stream().map(item -> map(item, change)).toList());
  }
}
