package dev.banshan.internal.check;

import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * A source of numbers within bounds.
 *
 * @param numbers gives natural numbers of the size that is wanted, which need not be in the span
 * @param suits a further condition on each
 */
record Entries(
    Space.Span span,
    Supplier<BigInteger> numbers,
    Predicate<BigInteger> suits,
    Random random,
    Budget budget) {
  private static final int MOST_TRIES = 2_000;

  /**
   * The number that is wanted if it may be taken, and otherwise one that may, if a walk finds one.
   */
  BigInteger next() {
    BigInteger wanted = numbers.get();
    return near(span.least().signum() < 0 && random.nextBoolean() ? wanted.negate() : wanted);
  }

  private BigInteger near(BigInteger wanted) {
    BigInteger entry = wrapped(wanted);
    budget.tick(2);
    for (int i = 0; i < MOST_TRIES && !suits.test(entry); i++) {
      // Where a few small numbers are all that suit, no walk from a large one finds them.
      entry =
          wrapped(
              i % 128 == 127
                  ? HardNumbers.random(entry.abs().sqrt(), random)
                  : entry.subtract(BigInteger.ONE));
    }
    return entry;
  }

  private BigInteger wrapped(BigInteger number) {
    if (span.has(number) || span.isEmpty()) {
      return number;
    }
    BigInteger room = span.most().subtract(span.least()).add(BigInteger.ONE);
    return span.least()
        .add(
            number.signum() >= 0 && number.compareTo(span.least()) < 0
                ? number.mod(room)
                : number.subtract(span.least()).mod(room));
  }

  /** So many different numbers, unless the span has too few. */
  List<BigInteger> distinct(int count) {
    Set<BigInteger> found = new LinkedHashSet<>();
    BigInteger spread = BigInteger.valueOf(2L * count);
    for (long i = 0; found.size() < count && i < 4L * count; i++) {
      BigInteger entry = next();
      if (!found.add(entry)) {
        found.add(
            near(entry.add(HardNumbers.random(spread.shiftLeft(1), random)).subtract(spread)));
      }
    }
    for (BigInteger entry = span.least();
        found.size() < count && span.has(entry);
        entry = entry.add(BigInteger.ONE)) {
      budget.tick();
      if (suits.test(entry)) {
        found.add(entry);
      }
    }
    return found.stream().limit(count).collect(Collectors.toCollection(ArrayList::new));
  }

  /** The same with no entry past a number. */
  Entries upTo(BigInteger most) {
    return new Entries(span.cut(true, most.max(span.least())), numbers, suits, random, budget);
  }
}
