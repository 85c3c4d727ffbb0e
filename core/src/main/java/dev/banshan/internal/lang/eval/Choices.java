package dev.banshan.internal.lang.eval;

import dev.banshan.internal.lang.syntax.Limits;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Walks through subsets, vectors and partitions, one at a time. Each costs about its length. */
public final class Choices {
  /** Gives each choice in turn, and then null. It overwrites the array that it gave before. */
  public interface Cursor {
    long @Nullable [] next();
  }

  /** A walk through the choices of one length. */
  private static final class Walk implements Cursor {
    private final long[] choice;
    private final Predicate<long[]> advance;
    private boolean started;

    Walk(long[] first, Predicate<long[]> advance) {
      this.choice = first;
      this.advance = advance;
    }

    @Override
    public long @Nullable [] next() {
      boolean more = !started || advance.test(choice);
      started = true;
      return more ? choice : null;
    }
  }

  private Choices() {}

  /**
   * The rising lists of indices below {@code size}, with from {@code fewest} to {@code most}
   * entries.
   */
  public static Cursor subsets(int size, long fewest, long most) {
    return byLength(
        fewest,
        Math.min(most, size),
        k -> new Walk(LongStream.range(0, k).toArray(), places -> nextSubset(places, size)));
  }

  private static boolean nextSubset(long[] places, int size) {
    for (int i = places.length - 1; i >= 0; i--) {
      if (places[i] < size - places.length + i) {
        rise(places, i, places[i] + 1, 1);
        return true;
      }
    }
    return false;
  }

  public static Cursor vectors(long[] bounds) {
    return Arrays.stream(bounds).anyMatch(bound -> bound < 0)
        ? () -> null
        : new Walk(new long[bounds.length], vector -> nextVector(vector, bounds));
  }

  private static boolean nextVector(long[] vector, long[] bounds) {
    for (int i = vector.length - 1; i >= 0; i--) {
      if (vector[i] < bounds[i]) {
        vector[i]++;
        return true;
      }
      vector[i] = 0;
    }
    return false;
  }

  /**
   * The partitions of n into from {@code fewest} to {@code most} parts, where {@code fewest} is at
   * most {@link Limits#ENTRIES}.
   *
   * @param gap how far each part must pass the one before it, 0 or 1
   */
  public static Cursor partitions(long n, int gap, long fewest, long most) {
    long least = Math.max(fewest, n == 0 ? 0 : 1);
    return byLength(
        least,
        Math.min(Math.min(most, n), Limits.ENTRIES),
        k -> {
          if (k > 0 && !fits(n, k, 1, gap)) {
            return null;
          }
          long[] parts = new long[k];
          spread(parts, 0, 1, gap, n);
          return new Walk(parts, same -> nextPartition(same, gap));
        });
  }

  private static boolean nextPartition(long[] parts, int gap) {
    long total = 0;
    for (int i = parts.length - 1; i >= 0; i--) {
      total += parts[i];
      if (i < parts.length - 1 && fits(total, parts.length - i, parts[i] + 1, gap)) {
        spread(parts, i, parts[i] + 1, gap, total);
        return true;
      }
    }
    return false;
  }

  /** Whether so many parts, from {@code first} up, can have this total. */
  private static boolean fits(long total, long parts, long first, int gap) {
    return Math.floorDiv(total - gap * parts * (parts - 1) / 2, parts) >= first;
  }

  /**
   * Makes the parts from an index on as small as they can be, but for the last, which has the rest.
   */
  private static void spread(long[] parts, int from, long first, int gap, long total) {
    rise(parts, from, first, gap);
    if (from < parts.length) {
      parts[parts.length - 1] = total - Arrays.stream(parts, from, parts.length - 1).sum();
    }
  }

  private static void rise(long[] list, int from, long first, int gap) {
    for (int i = from; i < list.length; i++) {
      list[i] = first + (long) gap * (i - from);
    }
  }

  /** The walks of each length in turn, up to the first length that has none. */
  private static Cursor byLength(long fewest, long most, IntFunction<@Nullable Cursor> walks) {
    return new Cursor() {
      private long length = Math.max(0, fewest);
      private @Nullable Cursor walk = () -> null;

      @Override
      public long @Nullable [] next() {
        while (walk != null) {
          long[] choice = walk.next();
          if (choice != null) {
            return choice;
          }
          walk = length <= most ? walks.apply((int) length++) : null;
        }
        return null;
      }
    };
  }
}
