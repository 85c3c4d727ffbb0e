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
record Trial(List<Value> typed, Position position, Verdict truth) {
  /** The shortest first, then by the largest number, by the total, and from left to right. */
  static final Comparator<List<Value>> BY_SIZE = (a, b) -> compare(numbers(a), numbers(b));

  static final Comparator<Trial> SMALLEST_FIRST = Comparator.comparing(Trial::typed, BY_SIZE);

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

  private static int compare(List<BigInteger> a, List<BigInteger> b) {
    int order = Integer.compare(a.size(), b.size());
    order = order != 0 ? order : fold(a, BigInteger::max).compareTo(fold(b, BigInteger::max));
    order = order != 0 ? order : fold(a, BigInteger::add).compareTo(fold(b, BigInteger::add));
    for (int i = 0; order == 0 && i < a.size(); i++) {
      order = a.get(i).compareTo(b.get(i));
    }
    return order;
  }
}
