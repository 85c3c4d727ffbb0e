package dev.banshan.internal.lang.eval;

import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Limits;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** The functions that {@link Builtin#isChoice}, on exact values. They throw {@link NoValue}. */
record ChoiceFunctions(
    Functions functions, Budget budget, Builtin function, List<Value> arguments) {
  private static final BigInteger MOST_LONG = BigInteger.valueOf(Long.MAX_VALUE);

  /** The choices, each made only when it is asked for. */
  Iterator<Value> each() {
    Value first = arguments.get(0);
    Choices.Cursor cursor = cursor(first);
    return Lazy.from(
        () -> {
          long[] choice = cursor.next();
          if (choice == null) {
            return null;
          }
          budget.tick(1 + choice.length / 2);
          List<Value> entries = new ArrayList<>(choice.length);
          for (long entry : choice) {
            entries.add(
                function == Builtin.SUBSETS ? first.items().get((int) entry) : Value.of(entry));
          }
          return Value.of(entries);
        });
  }

  private Choices.Cursor cursor(Value first) {
    long fewest = arguments.size() == 1 ? 0 : clamp(arguments.get(1));
    long most = arguments.size() == 1 ? Long.MAX_VALUE : fewest;
    if (function == Builtin.SUBSETS) {
      return Choices.subsets(first.items().size(), fewest, most);
    }
    if (function == Builtin.VECTORS) {
      budget.tick(first.items().size());
      return Choices.vectors(first.items().stream().mapToLong(ChoiceFunctions::clamp).toArray());
    }
    if (first.number().compareTo(MOST_LONG) > 0) {
      throw NoValue.pastLimit(Text.of("lang.choiceFunctions.numberPastToo"));
    }
    if (fewest > Limits.ENTRIES && fewest <= clamp(first)) {
      throw ListBuilder.tooLong();
    }
    budget.fit(Math.max(0, Math.min(fewest, clamp(first))) * ListBuilder.BYTES_PER_VALUE);
    return Choices.partitions(clamp(first), gap(), fewest, most);
  }

  /** No walk gets as far as the largest long, and all negative numbers act alike. */
  private static long clamp(Value number) {
    return number.number().signum() < 0 ? -1 : number.number().min(MOST_LONG).longValue();
  }

  private int gap() {
    return function == Builtin.DISTINCT_PARTITIONS ? 1 : 0;
  }

  /** Whether a list is one of the choices, in one pass over it and the arguments. */
  boolean contains(List<Value> list) {
    budget.tick(list.size());
    Value first = arguments.get(0);
    if (arguments.size() > 1 && clamp(arguments.get(1)) != list.size()) {
      return false;
    }
    return switch (function) {
      case SUBSETS -> isSublist(list, first.items());
      case VECTORS -> isWithin(list, first.items());
      default -> isPartition(list, first.number());
    };
  }

  private boolean isSublist(List<Value> list, List<Value> whole) {
    int matched = 0;
    for (int i = 0; i < whole.size() && matched < list.size(); i++) {
      matched += functions.compare(list.get(matched), whole.get(i)) == 0 ? 1 : 0;
    }
    return matched == list.size();
  }

  private boolean isWithin(List<Value> list, List<Value> bounds) {
    return list.size() == bounds.size()
        && IntStream.range(0, list.size())
            .allMatch(
                i ->
                    list.get(i).number().signum() >= 0
                        && functions.compare(list.get(i), bounds.get(i)) <= 0);
  }

  private boolean isPartition(List<Value> parts, BigInteger n) {
    BigInteger least = BigInteger.ONE;
    BigInteger rest = n;
    for (Value part : parts) {
      if (part.number().compareTo(least) < 0) {
        return false;
      }
      least = part.number().add(BigInteger.valueOf(gap()));
      rest = rest.subtract(part.number());
    }
    return rest.signum() == 0;
  }
}
