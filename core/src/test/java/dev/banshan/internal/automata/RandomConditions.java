package dev.banshan.internal.automata;

import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.work.Budget;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/** Random conditions, each beside a plain test that shares no code with it. */
final class RandomConditions {
  record Twin(Prop condition, Predicate<Map<Term.Var, Long>> test) {}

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
      List<Long> places = new ArrayList<>(List.of(1L, (long) numeration.radix()));
      while (places.get(places.size() - 1) < 1 << 20) {
        long top = places.get(places.size() - 1);
        places.add(
            numeration.last() * top + numeration.beforeLast() * places.get(places.size() - 2));
      }
      long[] rest = numbers.clone();
      int state = 0;
      boolean begun = false;
      for (int place = places.size() - 1; place >= 0; place--) {
        int letter = 0;
        for (int track = tracks - 1; track >= 0; track--) {
          letter = letter * numeration.radix() + (int) (rest[track] / places.get(place));
          rest[track] %= places.get(place);
        }
        begun |= letter != 0;
        state = begun ? next.getInt(state * numeration.letters(tracks) + letter) : 0;
      }
      return labels.getInt(state);
    }
  }

  Table table(int tracks, int states, int labels) {
    return new Table(
        numeration,
        tracks,
        IntList.of(random.ints((long) states * numeration.letters(tracks), 0, states).toArray()),
        IntList.of(random.ints(states, 0, labels).toArray()));
  }

  Twin condition(List<Term.Var> scope, int depth) {
    return switch (depth == 0 ? -1 : random.nextInt(6)) {
      case 0, 1 -> {
        Twin left = condition(scope, depth - 1);
        Twin right = condition(scope, depth - 1);
        yield random.nextBoolean()
            ? new Twin(Logic.all(left.condition, right.condition), left.test.and(right.test))
            : new Twin(Logic.any(left.condition, right.condition), left.test.or(right.test));
      }
      case 2 -> {
        Twin inner = condition(scope, depth - 1);
        yield new Twin(Logic.not(inner.condition), inner.test.negate());
      }
      case 3, 4 -> quantified(scope, depth);
      default -> atom(scope);
    };
  }

  /** The range is bounded so that a loop can try it, and reaches below zero. */
  private Twin quantified(List<Term.Var> scope, int depth) {
    Term.Var x = Term.Var.fresh();
    Term first = Logic.number(random.nextInt(7) - 4);
    Term last = Logic.plus(scope.get(random.nextInt(scope.size())), random.nextInt(4));
    List<Term.Var> wider = new ArrayList<>(scope);
    wider.add(x);
    Twin body = condition(wider, depth - 1);
    Twin also = random.nextBoolean() ? atom(wider) : new Twin(Logic.TRUE, at -> true);
    Prop range = Logic.all(Logic.atMost(first, x), Logic.atMost(x, last));
    return new Twin(
        Logic.exists(List.of(x), Logic.all(range, also.condition, body.condition)),
        at ->
            LongStream.rangeClosed(value(first, at), value(last, at))
                .anyMatch(
                    n -> {
                      Map<Term.Var, Long> inner = new HashMap<>(at);
                      inner.put(x, n);
                      return also.test.test(inner) && body.test.test(inner);
                    }));
  }

  private Twin atom(List<Term.Var> scope) {
    Term left = linear(scope);
    Term right = linear(scope);
    int modulus = 1 + random.nextInt(4);
    Table table = table(2, 3, 3);
    return switch (random.nextInt(5)) {
      case 0, 1 -> new Twin(Logic.equal(left, right), at -> value(left, at) == value(right, at));
      case 2 -> new Twin(Logic.less(left, right), at -> value(left, at) < value(right, at));
      case 3 -> new Twin(new Multiple(modulus).of(left), at -> value(left, at) % modulus == 0);
      default ->
          new Twin(
              table.automaton().of(left, right),
              at -> table.read(value(left, at), value(right, at)) != 0);
    };
  }

  private Term linear(List<Term.Var> scope) {
    Term sum = scope.get(random.nextInt(scope.size()));
    if (random.nextInt(3) == 0) {
      Term other = scope.get(random.nextInt(scope.size()));
      sum = Logic.plus(sum, Logic.times(random.nextInt(4) - 2L, other));
    }
    return random.nextBoolean() ? sum : Logic.plus(sum, random.nextInt(7) - 3L);
  }

  private static long value(Term term, Map<Term.Var, Long> at) {
    return Logic.linear(term).constant().longValue()
        + Logic.linear(term).terms().entrySet().stream()
            .mapToLong(x -> x.getValue().longValue() * at.get(x.getKey()))
            .sum();
  }
}
