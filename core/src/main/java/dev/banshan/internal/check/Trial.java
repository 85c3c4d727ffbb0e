package dev.banshan.internal.check;

import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BinaryOperator;

/**
 * A position to try, with its proved answer.
 *
 * @param typed its values as a program reads them, without the fixed parameters
 */
record Trial(List<Value> typed, Position position, Verdict truth, Bulk bulk) {
  /** How many numbers some values hold, the largest of them, and their total. */
  record Bulk(int count, BigInteger largest, BigInteger total) {
    static final Comparator<Bulk> RISING =
        Comparator.comparingInt(Bulk::count)
            .thenComparing(Bulk::largest)
            .thenComparing(Bulk::total);

    static Bulk of(List<Value> values) {
      List<BigInteger> numbers = numbers(values);
      return new Bulk(
          numbers.size(), fold(numbers, BigInteger::max), fold(numbers, BigInteger::add));
    }
  }

  /** The shortest first, then by the largest number, by the total, and from left to right. */
  static final Comparator<List<Value>> BY_SIZE =
      Comparator.comparing(Bulk::of, Bulk.RISING).thenComparing(Trial::leftToRight);

  static final Comparator<Trial> SMALLEST_FIRST =
      Comparator.comparing(Trial::bulk, Bulk.RISING)
          .thenComparing(Trial::typed, Trial::leftToRight);

  Trial(List<Value> typed, Position position, Verdict truth) {
    this(typed, position, truth, Bulk.of(typed));
  }

  /** The length of the longest list among some values, or 0. */
  static int length(List<Value> values) {
    return values.stream()
        .mapToInt(value -> value instanceof Value.Int ? 0 : value.items().size())
        .max()
        .orElse(0);
  }

  /** All the numbers in some values, those in lists too. */
  static List<BigInteger> numbers(List<Value> values) {
    List<BigInteger> numbers = new ArrayList<>();
    for (Value value : values) {
      if (value instanceof Value.Int) {
        numbers.add(value.number());
      } else {
        numbers.addAll(numbers(value.items()));
      }
    }
    return numbers;
  }

  static boolean hasNegative(List<Value> values) {
    return numbers(values).stream().anyMatch(number -> number.signum() < 0);
  }

  /** The largest absolute value among them. */
  static BigInteger size(List<Value> values) {
    return fold(numbers(values), BigInteger::max);
  }

  private static BigInteger fold(List<BigInteger> numbers, BinaryOperator<BigInteger> step) {
    BigInteger result = BigInteger.ZERO;
    for (BigInteger number : numbers) {
      result = step.apply(result, number.abs());
    }
    return result;
  }

  private static int leftToRight(List<Value> one, List<Value> other) {
    List<BigInteger> a = numbers(one);
    List<BigInteger> b = numbers(other);
    int order = 0;
    for (int i = 0; order == 0 && i < a.size(); i++) {
      order = a.get(i).compareTo(b.get(i));
    }
    return order;
  }
}
