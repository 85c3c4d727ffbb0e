package dev.banshan.internal.lang.eval;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.math.Primes;
import dev.banshan.internal.math.Roots;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The built-in functions and the operations on lists, on exact values. They throw {@link NoValue}.
 */
public final class Functions {
  /** There are fewer than 10,000,000 primes up to this. */
  private static final int MOST_SIEVED = 179_000_000;

  private final Budget budget;
  private final long maxBytes;

  /** No list may hold more than {@code maxBytes} bytes. */
  Functions(Budget budget, long maxBytes) {
    this.budget = budget;
    this.maxBytes = maxBytes;
  }

  ListBuilder newList() {
    return new ListBuilder(maxBytes, budget);
  }

  boolean isPrime(BigInteger n) {
    return Primes.isPrime(n, step(n, n));
  }

  /** Counts one step of a loop that multiplies or divides numbers as long as these. */
  private Runnable step(BigInteger a, BigInteger b) {
    long steps = Arithmetic.productSteps(a.bitLength(), b.bitLength());
    return () -> {
      budget.charge(steps);
      budget.check();
    };
  }

  Value call(Builtin function, List<Value> arguments) {
    Value first = arguments.get(0);
    Value last = arguments.get(arguments.size() - 1);
    return switch (function) {
      case MIN, MAX -> extreme(function, arguments.size() == 1 ? first.items() : arguments);
      case ABS -> Value.of(first.number().abs());
      case LEN -> Value.of(first.items().size());
      case SUM -> fold(first.items(), BigInteger::add);
      case XOR -> fold(first.items(), BigInteger::xor);
      case SORTED -> sorted(first.items());
      case ISQRT -> Value.of(Roots.isqrt(natural(function, first)));
      case GCD ->
          fold(
              arguments.size() == 1 ? first.items() : arguments,
              (a, b) -> Primes.gcd(a, b, step(a, ONE)));
      case POPCOUNT -> Value.of(first.number().abs().bitCount());
      case IS_PRIME -> throw new IllegalStateException("a condition is not a value");
      case DIVISORS -> divisors(natural(function, first));
      case FACTORS -> numbers(factors(first.number()));
      case DIGITS ->
          digits(natural(function, first), arguments.size() == 1 ? BigInteger.TEN : base(last));
      case PUT ->
          splice(first.items(), index(first.items(), arguments.get(1).number()), 1, List.of(last));
      case REMOVE -> splice(first.items(), index(first.items(), last.number()), 1, List.of());
      case INSERT ->
          splice(first.items(), gap(first.items(), arguments.get(1).number()), 0, List.of(last));
      case FIBS -> fibs(first.number());
      case PRIMES -> primes(first.number());
      case POWERS -> powers(base(first), last.number());
    };
  }

  private static BigInteger natural(Builtin function, Value n) {
    if (n.number().signum() < 0) {
      throw NoValue.mistake(
          Text.of("lang.functions.negativeNumber", function, Numerals.brief(n.number())));
    }
    return n.number();
  }

  private static BigInteger base(Value base) {
    if (base.number().compareTo(TWO) < 0) {
      throw NoValue.mistake(Text.of("lang.functions.baseMustLeast", Numerals.brief(base.number())));
    }
    return base.number();
  }

  static int index(List<Value> list, BigInteger index) {
    long at = clamp(index);
    if (at < -list.size() || at >= list.size()) {
      throw NoValue.mistake(
          Text.of("lang.functions.indexOutsideList", Numerals.brief(index), list.size()));
    }
    return (int) (at < 0 ? at + list.size() : at);
  }

  /** The place before an entry, or after the last. */
  private static int gap(List<Value> list, BigInteger index) {
    return clamp(index) == list.size() ? list.size() : index(list, index);
  }

  private static long clamp(BigInteger n) {
    return n.bitLength() < Integer.SIZE ? n.longValue() : n.signum() * (long) Integer.MAX_VALUE;
  }

  Value slice(
      List<Value> list,
      @Nullable BigInteger from,
      @Nullable BigInteger to,
      @Nullable BigInteger step) {
    long by = step == null ? 1 : clamp(step);
    if (by == 0) {
      throw NoValue.mistake(Text.of("lang.functions.stepSliceZero"));
    }
    int size = list.size();
    long first = from == null ? (by > 0 ? 0 : size - 1) : sliceEnd(clamp(from), size, by);
    long end = to == null ? (by > 0 ? size : -1) : sliceEnd(clamp(to), size, by);
    ListBuilder slice = newList();
    for (long at = first; by > 0 ? at < end : at > end; at += by) {
      slice.add(list.get((int) at));
    }
    return slice.build();
  }

  /** An end of a slice, counted from the front and brought within the list. */
  public static long sliceEnd(long end, int size, long step) {
    int least = step > 0 ? 0 : -1;
    return Math.max(least, Math.min(end < 0 ? end + size : end, size + least));
  }

  /** Numbers by size and lists as words in a dictionary. */
  int compare(Value a, Value b) {
    budget.tick();
    if (a instanceof Value.Int) {
      return a.number().compareTo(b.number());
    }
    for (int i = 0; i < Math.min(a.items().size(), b.items().size()); i++) {
      int order = compare(a.items().get(i), b.items().get(i));
      if (order != 0) {
        return order;
      }
    }
    return Integer.compare(a.items().size(), b.items().size());
  }

  private Value extreme(Builtin function, List<Value> items) {
    if (items.isEmpty()) {
      throw NoValue.mistake(Text.of("lang.functions.emptyList", function));
    }
    int sign = function == Builtin.MAX ? 1 : -1;
    Value best = items.get(0);
    for (Value item : items) {
      best = sign * compare(item, best) > 0 ? item : best;
    }
    return best;
  }

  private Value fold(List<Value> items, BinaryOperator<BigInteger> operator) {
    BigInteger total = ZERO;
    for (Value item : items) {
      budget.tick();
      total = operator.apply(total, item.number());
    }
    return Value.of(total);
  }

  private Value sorted(List<Value> items) {
    List<Value> copy = new ArrayList<>(items);
    copy.sort(this::compare);
    return Value.of(copy);
  }

  private Value splice(List<Value> list, int at, int removed, List<Value> added) {
    return newList()
        .addAll(list.subList(0, at))
        .addAll(added)
        .addAll(list.subList(at + removed, list.size()))
        .build();
  }

  private Value numbers(List<BigInteger> numbers) {
    ListBuilder list = newList();
    numbers.forEach(list::add);
    return list.build();
  }

  private List<BigInteger> factors(BigInteger n) {
    return Primes.factors(n, step(n, n));
  }

  private Value divisors(BigInteger n) {
    if (n.signum() == 0) {
      return newList().build();
    }
    ListBuilder all = newList().add(ONE);
    BigInteger previous = ONE;
    int from = 0;
    for (BigInteger prime : factors(n)) {
      // A repeated prime multiplies only the divisors that its last copy made.
      from = prime.equals(previous) ? from : 0;
      for (int end = all.items().size(); from < end; from++) {
        all.add(all.items().get(from).number().multiply(prime));
      }
      previous = prime;
    }
    return sorted(all.items());
  }

  private Value digits(BigInteger n, BigInteger base) {
    ListBuilder list = newList();
    if (base.equals(BigInteger.TEN)) {
      n.toString().chars().forEach(digit -> list.add(Value.of(digit - '0')));
      return list.build();
    }
    BigInteger rest = n;
    do {
      step(rest, base).run();
      BigInteger[] split = rest.divideAndRemainder(base);
      list.add(split[1]);
      rest = split[0];
    } while (rest.signum() > 0);
    Collections.reverse(list.items());
    return list.build();
  }

  private Value fibs(BigInteger n) {
    ListBuilder list = newList();
    BigInteger before = ONE;
    for (BigInteger term = ONE; term.compareTo(n) <= 0; ) {
      list.add(term);
      BigInteger next = term.add(before);
      before = term;
      term = next;
    }
    return list.build();
  }

  private Value primes(BigInteger n) {
    long last = Math.max(0, clamp(n));
    if (last > MOST_SIEVED) {
      throw ListBuilder.tooLong();
    }
    budget.fit(last);
    ListBuilder list = newList();
    for (long prime : Primes.upTo((int) last, budget::check)) {
      list.add(Value.of(prime));
    }
    return list.build();
  }

  private Value powers(BigInteger base, BigInteger n) {
    ListBuilder list = newList();
    for (BigInteger power = ONE; power.compareTo(n) <= 0; power = power.multiply(base)) {
      list.add(power);
    }
    return list.build();
  }
}
