package dev.banshan.internal.heap;

import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.Optional;

/** Says in words what a table has proved, or what it has seen. */
final class Accounts {
  private Accounts() {}

  static Text of(GrundyTable table, Budget budget) {
    return table.period().map(period -> proof(table, period)).orElseGet(() -> seen(table, budget));
  }

  private static Text proof(GrundyTable table, Period period) {
    Text checked = Text.of("heap.accounts.valuesRepeatPeriod", period.period(), period.preperiod());
    long last = period.heapsToProve(table.game()) - 1;
    return table.game().splits()
        ? checked.then("heap.accounts.tableShowsUp", last)
        : checked.then("heap.accounts.tableShowsUpHeap", last, table.game().reach());
  }

  private static Text seen(GrundyTable table, Budget budget) {
    if (table.size() == 0) {
      return Text.of("heap.accounts.noHeapComputed");
    }
    BigInteger last = BigInteger.valueOf(table.size() - 1);
    Summary summary = Summary.of(table, BigInteger.ZERO, last, budget);
    Text text =
        Text.of("heap.accounts.noPeriodProved", last)
            .then("heap.accounts.largestValueFirst", summary.max(), summary.argmax());
    Optional<RareValues> rare = RareValues.of(table, budget);
    if (rare.isPresent()) {
      text = text.then("heap.accounts.heapsRareValue", rare.get().heaps(), rare.get().last());
    }
    Optional<Period> apparent = table.apparentPeriod(budget);
    if (apparent.isPresent() && table.game().hasPeriodTheorem()) {
      Period guess = apparent.get();
      text =
          text.then(
              "heap.accounts.valuesSeemRepeat",
              guess.period(),
              guess.preperiod(),
              guess.heapsToProve(table.game()));
    }
    return text;
  }
}
