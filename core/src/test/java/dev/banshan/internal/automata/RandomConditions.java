package dev.banshan.internal.automata;

import dev.banshan.internal.work.Budget;
import it.unimi.dsi.fastutil.ints.IntList;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/** Random conditions, each beside a plain test that shares no code with it. */
final class RandomConditions {
  record Twin(Condition condition, Predicate<Map<Unknown, Long>> test) {}

  private final Numeration numeration;
  private final Random random;

  RandomConditions(Numeration numeration, Random random) {
    this.numeration = numeration;
    this.random = random;
  }

  /** A table with no care for leading zeros, or for digits that spell no number. */
  record Table(Numeration numeration, int tracks, IntList next, IntList labels) {
    Automaton automaton() {
      return Automaton.of(
          numeration, tracks, next.toIntArray(), labels.toIntArray(), Budget.unlimited());
    }

    int read(long... numbers) {
      if (LongStream.of(numbers).anyMatch(n -> n < 0)) {
        return 0;
      }
      List<Long> places = new ArrayList<>(List.of(1L, 2L));
      while (places.size() < 30) {
        long top = places.get(places.size() - 1);
        places.add(top + (numeration == Numeration.BINARY ? top : places.get(places.size() - 2)));
      }
      long[] rest = numbers.clone();
      int state = 0;
      boolean begun = false;
      for (int place = places.size() - 1; place >= 0; place--) {
        int letter = 0;
        for (int track = 0; track < tracks; track++) {
          if (rest[track] >= places.get(place)) {
            rest[track] -= places.get(place);
            letter |= 1 << track;
          }
        }
        begun |= letter != 0;
        state = begun ? next.getInt(state << tracks | letter) : 0;
      }
      return labels.getInt(state);
    }
  }

  Table table(int tracks, int states, int labels) {
    return new Table(
        numeration,
        tracks,
        IntList.of(random.ints(states << tracks, 0, states).toArray()),
        IntList.of(random.ints(states, 0, labels).toArray()));
  }

  Twin condition(List<Unknown> scope, int depth) {
    return switch (depth == 0 ? -1 : random.nextInt(6)) {
      case 0, 1 -> {
        Twin left = condition(scope, depth - 1);
        Twin right = condition(scope, depth - 1);
        yield random.nextBoolean()
            ? new Twin(Conditions.all(left.condition, right.condition), left.test.and(right.test))
            : new Twin(Conditions.any(left.condition, right.condition), left.test.or(right.test));
      }
      case 2 -> {
        Twin inner = condition(scope, depth - 1);
        yield new Twin(Conditions.not(inner.condition), inner.test.negate());
      }
      case 3, 4 -> quantified(scope, depth);
      default -> atom(scope);
    };
  }

  /** The range is bounded so that a loop can try it, and reaches below zero. */
  private Twin quantified(List<Unknown> scope, int depth) {
    Unknown x = new Unknown();
    Linear first = Linear.of(random.nextInt(7) - 4);
    Linear last = Linear.of(scope.get(random.nextInt(scope.size()))).plus(random.nextInt(4));
    List<Unknown> wider = new ArrayList<>(scope);
    wider.add(x);
    Twin body = condition(wider, depth - 1);
    Twin also = random.nextBoolean() ? atom(wider) : new Twin(Conditions.TRUE, at -> true);
    Condition range =
        Conditions.all(
            Conditions.atMost(first, Linear.of(x)), Conditions.atMost(Linear.of(x), last));
    return new Twin(
        Conditions.exists(List.of(x), Conditions.all(range, also.condition, body.condition)),
        at ->
            LongStream.rangeClosed(value(first, at), value(last, at))
                .anyMatch(
                    n -> {
                      Map<Unknown, Long> inner = new HashMap<>(at);
                      inner.put(x, n);
                      return also.test.test(inner) && body.test.test(inner);
                    }));
  }

  private Twin atom(List<Unknown> scope) {
    Linear left = linear(scope);
    Linear right = linear(scope);
    int modulus = 1 + random.nextInt(4);
    Table table = table(2, 3, 3);
    return switch (random.nextInt(5)) {
      case 0, 1 ->
          new Twin(Conditions.equal(left, right), at -> value(left, at) == value(right, at));
      case 2 -> new Twin(Conditions.less(left, right), at -> value(left, at) < value(right, at));
      case 3 ->
          new Twin(
              Conditions.multiple(left, BigInteger.valueOf(modulus)),
              at -> value(left, at) % modulus == 0);
      default ->
          new Twin(
              Conditions.accepts(table.automaton(), List.of(left, right)),
              at -> table.read(value(left, at), value(right, at)) != 0);
    };
  }

  private Linear linear(List<Unknown> scope) {
    Linear sum = Linear.of(scope.get(random.nextInt(scope.size())));
    if (random.nextInt(3) == 0) {
      sum =
          sum.plus(Linear.of(scope.get(random.nextInt(scope.size()))).times(random.nextInt(4) - 2));
    }
    return random.nextBoolean() ? sum : sum.plus(random.nextInt(7) - 3);
  }

  private static long value(Linear sum, Map<Unknown, Long> at) {
    return sum.constant().longValue()
        + sum.unknowns().stream().mapToLong(x -> sum.coefficient(x).longValue() * at.get(x)).sum();
  }
}
