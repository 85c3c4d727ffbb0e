package dev.banshan.internal.guess.list.summary;

import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Candidates that are worked out only if they are among the cheapest. Of equal ones it keeps one.
 */
final class Shortlist<T> {
  private final SortedMap<Integer, List<IntFunction<@Nullable T>>> offers = new TreeMap<>();
  private final ToLongFunction<T> fingerprint;
  private final long stepsEach;

  Shortlist(ToLongFunction<T> fingerprint, long stepsEach) {
    this.fingerprint = fingerprint;
    this.stepsEach = stepsEach;
  }

  /** The maker is given the cost, and returns null for a candidate of no use. */
  void offer(int cost, IntFunction<@Nullable T> maker) {
    offers.computeIfAbsent(cost, same -> new ArrayList<>()).add(maker);
  }

  void keep(List<T> made, ToIntFunction<T> cost) {
    made.forEach(item -> offer(cost.applyAsInt(item), same -> item));
  }

  /** At most so many, the cheapest first, and otherwise in the order of the offers. */
  List<T> take(int most, Budget budget) {
    List<T> taken = new ArrayList<>();
    Set<Long> seen = new HashSet<>();
    offers.forEach(
        (cost, makers) -> {
          budget.tick(makers.size() / 2);
          for (int i = 0; i < makers.size() && taken.size() < most; i++) {
            budget.tick(stepsEach);
            T item = makers.get(i).apply(cost);
            if (item != null && seen.add(fingerprint.applyAsLong(item))) {
              taken.add(item);
            }
          }
        });
    return taken;
  }

  static <T> List<T> first(List<T> items, int most) {
    return items.subList(0, Math.min(most, items.size()));
  }

  static long mix(long hash, long value) {
    return Long.rotateLeft(hash * 0x9E3779B97F4A7C15L, 23) + value;
  }

  static long hash(long seed, int[] values) {
    long hash = seed;
    for (int value : values) {
      hash = mix(hash, value);
    }
    return hash;
  }
}
