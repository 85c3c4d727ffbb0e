package dev.banshan.internal.heap;

import dev.banshan.internal.heap.kernel.Census;
import dev.banshan.internal.heap.kernel.Mask;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The sparse space of a table. A value is common when it has an odd number of the mask's bits, and
 * rare otherwise; the two are exchanged at the heaps that {@code exchanged} names.
 *
 * @param exchanged "even" or "odd", or empty when a heap's parity plays no part
 * @param heaps how many heaps, from 1, have a rare value
 * @param last the largest of them, or 0
 * @param values the values that they have, in rising order
 */
public record RareValues(int mask, String exchanged, long heaps, long last, List<Integer> values) {
  /** Under the best mask for the computed heaps. Empty for a game that never splits. */
  public static Optional<RareValues> of(GrundyTable table, Budget budget) {
    if (!table.game().splits() || table.size() < 2) {
      return Optional.empty();
    }
    Census census = new Census().add(table.values(), 1, table.size());
    Mask mask = Mask.best(table.game(), census);
    List<Integer> values = new ArrayList<>();
    for (int value = 0; value <= census.max(); value++) {
      if ((census.count(value, 0) > 0 && !mask.common(value, 0))
          || (census.count(value, 1) > 0 && !mask.common(value, 1))) {
        values.add(value);
      }
    }
    long heaps = census.rare(mask);
    long last = 0;
    for (long heap = 1, left = heaps; left > 0; heap++) {
      budget.tick();
      if (!mask.common(table.value(heap), heap)) {
        last = heap;
        left--;
      }
    }
    String exchanged = mask.flips() == 0 ? "" : mask.flips() == 1 ? "even" : "odd";
    return Optional.of(new RareValues(mask.bits(), exchanged, heaps, last, List.copyOf(values)));
  }
}
