package dev.banshan.internal.heap;

import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.heap.kernel.HeapGame;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the moves of a given value from a heap of any size that a table knows. */
public final class HeapMoves {
  private HeapMoves() {}

  /**
   * What each such move leaves: no heap, one, or two with the smaller first. Lazy; under a period,
   * finding the next or that there is none reads no more than the preperiod and a period.
   */
  public static Iterator<List<BigInteger>> of(
      GrundyTable table, BigInteger heap, int value, Budget budget) {
    HeapGame game = table.game();
    List<List<BigInteger>> taken = new ArrayList<>();
    if (value == 0 && heap.bitLength() < Long.SIZE && game.canEmpty(heap.longValue())) {
      taken.add(List.of());
    }
    for (long take : game.takes) {
      budget.tick();
      BigInteger left = heap.subtract(BigInteger.valueOf(take));
      if (left.signum() > 0 && table.value(left) == value) {
        taken.add(List.of(left));
      }
    }
    List<Iterator<List<BigInteger>>> kinds = new ArrayList<>(List.of(taken.iterator()));
    for (int split : game.splits) {
      kinds.add(
          Lazy.from(new Splits(table, heap.subtract(BigInteger.valueOf(split)), value, budget)));
    }
    return Lazy.concat(kinds);
  }

  private static final class Splits implements Supplier<@Nullable List<BigInteger>> {
    private final GrundyTable table;
    private final BigInteger rest;
    private final int value;
    private final Budget budget;
    private final Period period;
    // The total, or for a huge one a long that the period cannot tell from it.
    private final long total;
    private long smaller;

    Splits(GrundyTable table, BigInteger rest, int value, Budget budget) {
      this.table = table;
      this.rest = rest;
      this.value = value;
      this.budget = budget;
      period = table.period().orElse(new Period(HeapGame.FAR, 0));
      total = new Period(period.period(), HeapGame.FAR).reduce(rest);
    }

    @Override
    public @Nullable List<BigInteger> get() {
      // A whole period of smaller parts without the value means that it never comes again.
      long last = Math.max(smaller, period.preperiod()) + period.period();
      last = Math.min(last, total - table.game().leastLarger(total));
      while (smaller < last) {
        budget.tick();
        smaller++;
        if ((table.value(smaller) ^ table.value(total - smaller)) == value) {
          BigInteger part = BigInteger.valueOf(smaller);
          return List.of(part, rest.subtract(part));
        }
      }
      return null;
    }
  }
}
