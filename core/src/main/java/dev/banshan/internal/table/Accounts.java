package dev.banshan.internal.table;

import dev.banshan.internal.game.Budget;
import dev.banshan.internal.game.Text;
import java.math.BigInteger;
import java.util.Optional;

/** Says in words what a table has proved, or what it has seen. */
final class Accounts {
  private Accounts() {}

  static Text of(GrundyTable table, Budget budget) {
    return table.period().map(period -> proof(table, period)).orElseGet(() -> seen(table, budget));
  }

  private static Text proof(GrundyTable table, Period period) {
    Text checked =
        Text.of(
            "The values repeat with period {} from heap {}.", period.period(), period.preperiod());
    long last = period.heapsToProve(table.game()) - 1;
    return table.game().splits()
        ? checked.then(
            "The table shows this up to heap {}, and by the Guy-Smith theorem it then holds for ever.",
            last)
        : checked.then(
            "The table shows this up to heap {}. Each value depends only on the {} before it, so it"
                + " holds for ever.",
            last,
            table.game().reach());
  }

  private static Text seen(GrundyTable table, Budget budget) {
    if (table.size() == 0) {
      return Text.of("No heap was computed.");
    }
    BigInteger last = BigInteger.valueOf(table.size() - 1);
    Summary summary = Summary.of(table, BigInteger.ZERO, last, budget);
    Text text =
        Text.of("No period is proved by the heaps up to {}.", last)
            .then("The largest value is {}, first at heap {}.", summary.max(), summary.argmax());
    Optional<RareValues> rare = RareValues.of(table, budget);
    if (rare.isPresent()) {
      text =
          text.then(
              "{} heaps have a rare value, the last being {}.",
              rare.get().heaps(),
              rare.get().last());
    }
    Optional<Period> apparent = table.apparentPeriod(budget);
    if (apparent.isPresent() && table.game().hasPeriodTheorem()) {
      Period guess = apparent.get();
      text =
          text.then(
              "The values seem to repeat with period {} from heap {}; a proof needs {} heaps.",
              guess.period(),
              guess.preperiod(),
              guess.heapsToProve(table.game()));
    }
    return text;
  }
}
