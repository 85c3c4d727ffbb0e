package dev.banshan.internal.game;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lazy sequences. A stream will not do: its iterator buffers all of a {@code flatMap}. */
public final class Lazy {
  private Lazy() {}

  /** Asks for the next item only when it is needed; null ends the sequence. */
  public static <T> Iterator<T> from(Supplier<@Nullable T> source) {
    return new Iterator<>() {
      private @Nullable T ahead;
      private boolean ended;

      @Override
      public boolean hasNext() {
        if (ahead == null && !ended) {
          ahead = source.get();
          ended = ahead == null;
        }
        return !ended;
      }

      @Override
      public T next() {
        T item = hasNext() ? ahead : null;
        if (item == null) {
          throw new NoSuchElementException();
        }
        ahead = null;
        return item;
      }
    };
  }

  /** The integers from first to last, both included. */
  public static Iterator<BigInteger> range(BigInteger first, BigInteger last) {
    BigInteger[] at = {first.subtract(BigInteger.ONE)};
    return from(
        () -> {
          at[0] = at[0].add(BigInteger.ONE);
          return at[0].compareTo(last) <= 0 ? at[0] : null;
        });
  }

  public static <T, U> Iterator<U> map(Iterator<T> items, Function<T, U> function) {
    return from(() -> items.hasNext() ? function.apply(items.next()) : null);
  }

  public static <T> Iterator<T> filter(Iterator<T> items, Predicate<T> test) {
    return from(
        () -> {
          while (items.hasNext()) {
            T item = items.next();
            if (test.test(item)) {
              return item;
            }
          }
          return null;
        });
  }

  public static <T, U> Iterator<U> flatMap(Iterator<T> items, Function<T, Iterator<U>> function) {
    return from(
        new Supplier<@Nullable U>() {
          private Iterator<U> inner = Collections.emptyIterator();

          @Override
          public @Nullable U get() {
            while (!inner.hasNext() && items.hasNext()) {
              inner = function.apply(items.next());
            }
            return inner.hasNext() ? inner.next() : null;
          }
        });
  }

  public static <T> Iterator<T> concat(List<Iterator<T>> parts) {
    return flatMap(parts.iterator(), part -> part);
  }

  /** The items whose key has not come before. */
  public static <T, K> Iterator<T> distinct(Iterator<T> items, Function<T, K> key) {
    Set<K> seen = new HashSet<>();
    return filter(items, item -> seen.add(key.apply(item)));
  }

  /** The first items, up to the given number. */
  public static <T> List<T> take(Iterator<T> items, int most) {
    List<T> taken = new ArrayList<>();
    while (taken.size() < most && items.hasNext()) {
      taken.add(items.next());
    }
    return taken;
  }
}
