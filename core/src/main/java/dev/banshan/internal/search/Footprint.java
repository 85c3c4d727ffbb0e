package dev.banshan.internal.search;

import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.util.List;

/** A generous estimate of the memory that tables of positions hold between them. */
final class Footprint {
  private long bytes;
  private boolean full;

  static long of(List<Position> parts) {
    long total = 128;
    for (Position part : parts) {
      total += 64;
      for (Value value : part.state()) {
        total += of(value);
      }
    }
    return total;
  }

  private static long of(Value value) {
    if (value instanceof Value.Int) {
      return 88L + value.number().bitLength() / 8;
    }
    long total = 64;
    for (Value item : value.items()) {
      total += of(item);
    }
    return total;
  }

  /** Counts more bytes, and throws {@link OutOfBudget} when the total is too much. */
  void add(long more, Budget budget) {
    bytes += more;
    full |= bytes > budget.memory();
    budget.fit(bytes);
  }

  void remove(long less) {
    bytes -= less;
  }

  /** Whether the tables ever outgrew their budget. */
  boolean full() {
    return full;
  }
}
