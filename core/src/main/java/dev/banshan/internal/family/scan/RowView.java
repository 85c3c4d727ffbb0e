package dev.banshan.internal.family.scan;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which numbers a scan takes from a list, and in what order. */
record RowView(boolean sorted, Measure measure, boolean reversed) {
  enum Measure {
    ENTRIES,
    /** Each entry less the one before it; the first entry as it is. */
    GAPS,
    /** The lengths of the runs of equal entries. */
    RUNS
  }

  /** The plainest first. */
  static final List<RowView> ALL =
      Stream.of(Measure.values())
          .flatMap(
              measure ->
                  IntStream.range(0, 4).mapToObj(i -> new RowView(i >= 2, measure, i % 2 == 1)))
          .toList();

  /** Whether it reads the entries where they stand. */
  boolean inPlace() {
    return !sorted && measure == Measure.ENTRIES;
  }

  List<BigInteger> read(List<Value> list, Budget budget) {
    budget.tick(1 + list.size() * (sorted ? 4L : 1L));
    Stream<BigInteger> given = list.stream().map(Value::number);
    List<BigInteger> entries = (sorted ? given.sorted() : given).toList();
    List<BigInteger> numbers = new ArrayList<>();
    for (int i = 0; i < entries.size(); i++) {
      BigInteger entry = entries.get(i);
      if (measure != Measure.RUNS) {
        numbers.add(measure == Measure.GAPS && i > 0 ? entry.subtract(entries.get(i - 1)) : entry);
      } else if (i > 0 && entry.equals(entries.get(i - 1))) {
        numbers.set(numbers.size() - 1, numbers.get(numbers.size() - 1).add(BigInteger.ONE));
      } else {
        numbers.add(BigInteger.ONE);
      }
    }
    if (reversed) {
      Collections.reverse(numbers);
    }
    return numbers;
  }

  Text words(String list) {
    String row = sorted ? "sorted(" + list + ")" : list;
    Text numbers =
        switch (measure) {
          case ENTRIES -> Text.of("family.rowView.entries", row);
          case GAPS -> Text.of("family.rowView.gapsEachEntry", row);
          case RUNS -> Text.of("family.rowView.lengthsRunsEqual", row);
        };
    return reversed
        ? Text.of("family.rowView.fromRight", numbers)
        : Text.of("family.rowView.fromLeft", numbers);
  }

  String stored() {
    return (sorted ? "sorted " : "")
        + measure.name().toLowerCase(Locale.ROOT)
        + (reversed ? " reversed" : "");
  }
}
