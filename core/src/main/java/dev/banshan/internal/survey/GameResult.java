package dev.banshan.internal.survey;

import dev.banshan.internal.heap.GrundyTable;
import dev.banshan.internal.heap.Period;
import dev.banshan.internal.heap.Summary;
import dev.banshan.internal.work.Budget;
import java.io.Serializable;
import java.math.BigInteger;
import java.util.Optional;

/**
 * What is known of one game. It depends on the code and on how far an open game has gone, and never
 * on how the work was shared out or interrupted.
 *
 * @param heaps how many heaps, from 0, were computed; with a period, how many its proof needs
 * @param period the least period, proved, or 0 while the game is open
 * @param argmax the first heap with the largest value
 */
public record GameResult(
    OctalCode code,
    long heaps,
    long period,
    long preperiod,
    int max,
    long argmax,
    Fingerprint sequence)
    implements Serializable {

  /** Sums up a table that has looked for a period in all its heaps. Reads each of them twice. */
  static GameResult of(OctalCode code, GrundyTable table) {
    Optional<Period> proved = table.period();
    long heaps = proved.map(period -> period.heapsToProve(table.game())).orElse(table.size());
    // The work is done, so no deadline may lose it.
    Summary summary =
        Summary.of(table, BigInteger.ZERO, BigInteger.valueOf(heaps - 1), Budget.unlimited());
    return new GameResult(
        code,
        heaps,
        proved.map(Period::period).orElse(0L),
        proved.map(Period::preperiod).orElse(0L),
        summary.max(),
        summary.argmax().longValueExact(),
        Fingerprint.of(table, StandardForm.of(code).lead()));
  }

  boolean proved() {
    return period > 0;
  }

  /** How many heaps have known values. */
  long known() {
    return proved() ? Long.MAX_VALUE : heaps;
  }
}
