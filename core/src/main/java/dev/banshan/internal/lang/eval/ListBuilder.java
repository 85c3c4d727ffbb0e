package dev.banshan.internal.lang.eval;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.syntax.Limits;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * A list that grows within the limits. Shared entries count each time, as they do when compared.
 */
public final class ListBuilder {
  private static final int BYTES_PER_VALUE = 88;

  private final List<Value> items = new ArrayList<>();
  private final Budget budget;
  private long room;

  ListBuilder(long room, Budget budget) {
    this.room = room;
    this.budget = budget;
  }

  /** Refuses at once a list that would surely be too long. */
  ListBuilder expecting(BigInteger count) {
    if (count.compareTo(BigInteger.valueOf(Limits.ENTRIES)) > 0) {
      throw tooLong();
    }
    return this;
  }

  ListBuilder add(BigInteger number) {
    return add(Value.of(number));
  }

  public ListBuilder add(Value item) {
    if (items.size() == Limits.ENTRIES) {
      throw tooLong();
    }
    weigh(item);
    items.add(item);
    return this;
  }

  ListBuilder addAll(List<Value> more) {
    for (Value item : more) {
      add(item);
    }
    return this;
  }

  private void weigh(Value item) {
    budget.tick();
    room -= BYTES_PER_VALUE;
    if (item instanceof Value.Int) {
      room -= item.number().bitLength() / Byte.SIZE;
    } else {
      item.items().forEach(this::weigh);
    }
    if (room < 0) {
      throw NoValue.pastLimit("a list would not fit in memory");
    }
  }

  static NoValue tooLong() {
    return NoValue.pastLimit("a list would pass the limit of 10,000,000 entries");
  }

  List<Value> items() {
    return items;
  }

  Value build() {
    return Value.of(items);
  }
}
