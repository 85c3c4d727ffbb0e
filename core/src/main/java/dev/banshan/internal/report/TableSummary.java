package dev.banshan.internal.report;

import dev.banshan.internal.answer.Status;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.heap.GrundyTable;
import dev.banshan.internal.heap.RareValues;
import dev.banshan.internal.heap.Summary;
import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.question.Axis;
import dev.banshan.internal.table.Cell;
import dev.banshan.internal.table.Tabulation;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.io.IOException;
import java.io.Writer;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The figures of a table, taken from its cells as they come or from a kernel's table at once. */
public final class TableSummary implements Cell.Sink {
  private static final int MOST_PEAKS = 2000;
  private static final List<Outcome> COUNTED =
      List.of(Outcome.WIN, Outcome.LOSS, Outcome.DRAW, Outcome.UNKNOWN);

  private record Peak(List<BigInteger> at, BigInteger value) {}

  private final Tabulation table;
  private final List<Axis> axes;
  private final int radix;
  private final Cursor cursor;
  private final Deque<Peak> peaks = new ArrayDeque<>();
  private final long[] outcomes = new long[COUNTED.size()];
  private BigInteger skipped = BigInteger.ZERO;
  private BigInteger sum = BigInteger.ZERO;
  private long cells;
  private long peakCount;

  public TableSummary(Tabulation table, int radix) {
    this.table = table;
    this.radix = radix;
    axes = table.sheet().axes();
    cursor = new Cursor(axes, radix);
  }

  @Override
  public void accept(@Nullable Cell cell) {
    cursor.advance();
    if (cell == null) {
      return;
    }
    cells++;
    outcomes[COUNTED.indexOf(cell.outcome())]++;
    BigInteger value = cell.value();
    if (value != null) {
      sum = sum.add(value);
      if (peaks.isEmpty() || value.compareTo(peaks.getLast().value()) > 0) {
        List<BigInteger> at = new ArrayList<>();
        while (at.size() < axes.size()) {
          at.add(cursor.at(at.size()));
        }
        note(new Peak(at, value));
      }
    }
  }

  /** Takes the figures of all the cells, in place of {@link #accept}. */
  public void acceptAll(Summary summary) {
    skipped = summary.count();
    sum = summary.sum();
    for (Summary.Peak peak : summary.maxima()) {
      note(new Peak(List.of(peak.heap()), BigInteger.valueOf(peak.value())));
    }
  }

  private void note(Peak peak) {
    peaks.add(peak);
    if (++peakCount > MOST_PEAKS) {
      peaks.remove();
    }
  }

  private BigInteger count() {
    return skipped.add(BigInteger.valueOf(cells));
  }

  /** With an unknown cell, the sum and the maxima are unknown too. */
  private boolean valued() {
    return !peaks.isEmpty() && table.unknown() == 0;
  }

  /** Writes count, sum, max and argmax; or where those are not known, the count of each outcome. */
  public void json(Writer out) throws IOException {
    Json.line(
        out,
        json -> {
          json.writeStringField("count", Numerals.format(count(), radix));
          if (table.guessed() > 0) {
            json.writeStringField("status", Status.CHECKED.toString());
          }
          if (!valued()) {
            for (int i = 0; i < outcomes.length - (table.unknown() == 0 ? 1 : 0); i++) {
              String count = Numerals.format(BigInteger.valueOf(outcomes[i]), radix);
              json.writeStringField(COUNTED.get(i).toString(), count);
            }
            return;
          }
          json.writeStringField("sum", Numerals.format(sum, radix));
          json.writeStringField("max", Numerals.format(peaks.getLast().value(), radix));
          json.writeFieldName("argmax");
          String[] at = new String[axes.size()];
          for (int i = 0; i < at.length; i++) {
            at[i] = Numerals.format(peaks.getLast().at().get(i), radix);
          }
          if (at.length == 1) {
            json.writeString(at[0]);
          } else {
            json.writeArray(at, 0, at.length);
          }
        });
  }

  /** Writes the figures for people, with what a kernel's table says of periods and rare values. */
  public void text(Writer out, boolean whole, Optional<GrundyTable> heaps, Budget budget)
      throws IOException {
    Function<BigInteger, String> numerals = Numerals.writer(radix, whole);
    List<Text> lines = new ArrayList<>();
    List<Text> ranges =
        axes.stream().map(a -> Text.of("{} from {} to {}", a.name(), a.first(), a.last())).toList();
    lines.add(Text.of("Positions: {}, for {}.", count(), Text.join(" and ", ranges)));
    if (cells > 0) {
      lines.add(
          Text.of(
              "Won: {}. Lost: {}.{}",
              outcomes[0],
              outcomes[1],
              outcomes[2] > 0 ? Text.of(" Drawn: {}.", outcomes[2]) : ""));
    }
    if (table.unknown() > 0) {
      lines.add(Text.of("Unknown: {}.", table.unknown()));
    }
    if (valued()) {
      Peak top = peaks.getLast();
      lines.add(Text.of("Sum: {}. Largest: {}, first at {}.", sum, top.value(), place(top)));
      // A no-break space keeps each value with its place when the list is wrapped.
      List<Text> each =
          peaks.stream().map(p -> Text.of("{}\u00a0at\u00a0{}", p.value(), place(p))).toList();
      String which = peakCount > MOST_PEAKS ? " (the last " + MOST_PEAKS + ")" : "";
      lines.add(Text.of("New maxima{}: {}.", which, Text.join(", ", each)));
    }
    if (heaps.isPresent()) {
      RareValues.of(heaps.get(), budget).ifPresent(rare -> lines.add(rare(rare, heaps.get())));
      lines.add(
          heaps.get().period().isPresent()
              ? heaps.get().account(budget)
              : Text.of("No period is proved."));
    }
    out.write(TableWords.title(table, numerals) + "\n\n");
    for (Text line : lines) {
      out.write(AnswerText.wrap(line.show(numerals)).replace('\u00a0', ' ').stripTrailing() + "\n");
    }
  }

  private static Text place(Peak peak) {
    return peak.at().size() == 1
        ? Text.symbols("{}", peak.at().get(0))
        : Text.symbols("({})", Text.join(",", peak.at()));
  }

  private static Text rare(RareValues rare, GrundyTable heaps) {
    Text rule =
        Text.of(
            "A value is rare when it shares an even number of bits with {}",
            "0b" + Integer.toBinaryString(rare.mask()));
    Text parity =
        rare.exchanged().isEmpty()
            ? Text.symbols("")
            : Text.of(" (at {} heaps, an odd number)", rare.exchanged());
    Text text = Text.symbols("{}{}.", rule, parity);
    return rare.heaps() == 0
        ? text.then("No heap from 1 to {} has one.", heaps.size() - 1)
        : text.then(
                "Of the heaps from 1 to {}, {} have one, the last being {}.",
                heaps.size() - 1,
                rare.heaps(),
                rare.last())
            .then("Rare values: {}.", Text.join(" ", rare.values()));
  }
}
