package dev.banshan.internal.lang.eval;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.syntax.Limits;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * A list that grows within the limits. Shared entries count each time, as they do when compared.
 */
final class ListBuilder {
  static final int BYTES_PER_VALUE = 88;

  private final List<Value> items = new ArrayList<>();
  private final Budget budget;
  private long bytesLeft;

  ListBuilder(long bytesLeft, Budget budget) {
    this.bytesLeft = bytesLeft;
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

  ListBuilder add(Value item) {
    if (items.size() == Limits.ENTRIES) {
      throw tooLong();
    }
    charge(item);
    items.add(item);
    return this;
  }

  ListBuilder addAll(List<Value> more) {
    for (Value item : more) {
      add(item);
    }
    return this;
  }

  private void charge(Value item) {
    budget.tick();
    bytesLeft -= BYTES_PER_VALUE;
    if (item instanceof Value.Int) {
      bytesLeft -= item.number().bitLength() / Byte.SIZE;
    } else {
      item.items().forEach(this::charge);
    }
    if (bytesLeft < 0) {
      throw NoValue.pastLimit(Text.of("lang.listBuilder.listWouldNot"));
    }
  }

  static NoValue tooLong() {
    return NoValue.pastLimit(Text.of("lang.listBuilder.listWouldPass"));
  }

  List<Value> items() {
    return items;
  }

  Value build() {
    return Value.of(items);
  }
}
