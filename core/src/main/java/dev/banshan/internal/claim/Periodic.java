package dev.banshan.internal.claim;

import dev.banshan.internal.game.HeapRules;
import dev.banshan.internal.game.State;
import dev.banshan.internal.heap.GrundyTable;
import dev.banshan.internal.heap.Period;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.LongToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Grundy values of one heap with G(n + period) = G(n) + saltus for every n from the preperiod on.
 */
public final class Periodic implements Pattern {
  public static final String TYPE = "period";

  /** Past this many values there is no formula, and a certificate leaves them to be computed. */
  private static final int MOST_WRITTEN = 20_000;

  private static final int MOST_SHOWN = 240;
  private static final int LONGEST_FORMULA = 90;

  private final String heap;
  private final long preperiod;
  private final long period;
  private final int saltus;
  private final LongToIntFunction values;
  private final boolean fromKernel;

  private Periodic(
      String heap,
      long preperiod,
      long period,
      int saltus,
      LongToIntFunction values,
      boolean fromKernel) {
    this.heap = heap;
    this.preperiod = preperiod;
    this.period = period;
    this.saltus = saltus;
    this.values = values;
    this.fromKernel = fromKernel;
  }

  public static Periodic of(Subject subject, Repetition repetition) {
    List<Integer> values = repetition.values();
    return new Periodic(
        subject.names().get(0),
        repetition.preperiod(),
        repetition.period(),
        repetition.saltus(),
        n -> values.get((int) n),
        false);
  }

  /** The table must know the heaps to the end of the first turn, and must not grow after this. */
  public static Periodic of(Subject subject, GrundyTable table, Period period) {
    return new Periodic(
        subject.names().get(0), period.preperiod(), period.period(), 0, table::value, true);
  }

  /**
   * Reads what {@link #stored} gave, and shortens the period and the preperiod if it can. Throws
   * {@link BadInput} if it does not suit the subject.
   */
  public static Periodic parse(Subject subject, String text, Budget budget) {
    String[] words = text.split(" ", -1);
    if (subject.names().size() != 1
        || words.length < 3
        || !Stream.of(words).limit(2).allMatch(word -> word.matches("\\d{1,15}"))
        || !Stream.of(words).skip(2).allMatch(word -> word.matches("-1|\\d{1,9}"))) {
      throw new BadInput(Text.of("claim.periodic.notPeriodGame"));
    }
    long preperiod = Long.parseLong(words[0]);
    long period = Long.parseLong(words[1]);
    int saltus = Integer.parseInt(words[2]);
    int[] values = Stream.of(words).skip(3).mapToInt(Integer::parseInt).toArray();
    Optional<HeapRules> kernel = subject.heapRules(budget);
    if (period > 0 && saltus >= 0 && values.length == preperiod + period) {
      return new Periodic(
              subject.names().get(0), preperiod, period, saltus, n -> values[(int) n], false)
          .least(budget);
    } else if (period > 0 && saltus == 0 && values.length == 0 && kernel.isPresent()) {
      GrundyTable table = new GrundyTable(kernel.get());
      table.cover(BigInteger.valueOf(preperiod + period), budget);
      return of(subject, table, new Period(period, preperiod)).least(budget);
    }
    throw new BadInput(Text.of("claim.periodic.valuesDoNot"));
  }

  /** The same function with its least period, which divides every other, and least preperiod. */
  private Periodic least(Budget budget) {
    for (long step = 1; ; step++) {
      budget.tick();
      if (period % step != 0 || saltus % (period / step) != 0) {
        continue;
      }
      int rise = (int) (saltus / (period / step));
      long start = preperiod + period - step;
      while (start > 0
          && value(start - 1 + step) == (long) value(start - 1) + rise
          && (start > preperiod || rise == 0 || value(start - 1) != Pattern.ABSENT)) {
        budget.tick();
        start--;
      }
      if (start <= preperiod) {
        return new Periodic(heap, start, step, rise, values, fromKernel);
      }
    }
  }

  public long preperiod() {
    return preperiod;
  }

  public long period() {
    return period;
  }

  public int saltus() {
    return saltus;
  }

  /** The value of a heap below preperiod + period; negative where there is no such position. */
  public int value(long heapSize) {
    return values.applyAsInt(heapSize);
  }

  @Override
  public BigInteger at(State state, Budget budget) {
    List<BigInteger> point = state.numbers();
    BigInteger past = point.get(0).subtract(BigInteger.valueOf(preperiod));
    if (past.signum() < 0) {
      return BigInteger.valueOf(value(point.get(0).longValueExact()));
    }
    BigInteger[] turns = past.divideAndRemainder(BigInteger.valueOf(period));
    BigInteger base = BigInteger.valueOf(value(preperiod + turns[1].longValue()));
    return base.add(turns[0].multiply(BigInteger.valueOf(saltus)));
  }

  private List<Integer> firstValues() {
    return LongStream.range(0, preperiod + period).mapToObj(this::value).toList();
  }

  @Override
  public Optional<Expr> expression() {
    if (preperiod + period > MOST_WRITTEN) {
      return Optional.empty();
    }
    List<Integer> first = firstValues();
    return Optional.of(
        new Repetition(first, (int) preperiod, (int) period, saltus).formula(Exprs.variable(heap)));
  }

  /** Those before the period. In the period, the formula is negative at a hole. */
  @Override
  public Optional<Expr> holes() {
    NavigableMap<BigInteger, Integer> runs = new TreeMap<>();
    int before = -1;
    for (long n = 0; n <= preperiod; n++) {
      int hole = n < preperiod && value(n) < 0 ? 1 : 0;
      if (hole != before) {
        runs.put(BigInteger.valueOf(n), hole);
      }
      before = hole;
    }
    return runs.size() == 1 ? Optional.empty() : new Runs(heap, Wins.THEORY, runs).expression();
  }

  private Optional<String> shortFormula() {
    return preperiod + period > MOST_WRITTEN
        ? Optional.empty()
        : expression().map(Printer::print).filter(text -> text.length() <= LONGEST_FORMULA);
  }

  private Text recurrence() {
    String equation =
        "G(" + heap + " + " + period + ") = G(" + heap + ")" + (saltus == 0 ? "" : " + " + saltus);
    return Text.of(
        "claim.periodic.every", equation, heap + (preperiod == 0 ? "" : " >= " + preperiod));
  }

  @Override
  public Text words(IntegerTheory<?> theory) {
    return shortFormula()
        .map(formula -> Text.symbols("G({}) = {}", heap, formula))
        .orElseGet(this::recurrence);
  }

  @Override
  public List<Text> details() {
    List<Text> lines = new ArrayList<>();
    lines.add(Text.of("claim.periodic.periodPreperiodSaltus", period, preperiod, saltus));
    if (shortFormula().isEmpty()) {
      if (preperiod > 0) {
        lines.add(Text.of("claim.periodic.beforePeriod", shown(0, preperiod)));
      }
      lines.add(Text.of("claim.periodic.periodFrom", heap, preperiod, shown(preperiod, period)));
    }
    return lines;
  }

  private String shown(long first, long count) {
    return LongStream.range(first, first + Math.min(count, MOST_SHOWN))
            .mapToObj(n -> value(n) < 0 ? "-" : Integer.toString(value(n)))
            .collect(Collectors.joining(" "))
        + (count > MOST_SHOWN ? " ..." : "");
  }

  @Override
  public String type() {
    return TYPE;
  }

  @Override
  public String stored() {
    StringBuilder text = new StringBuilder(preperiod + " " + period + " " + saltus);
    if (!fromKernel || preperiod + period <= MOST_WRITTEN) {
      firstValues().forEach(value -> text.append(' ').append(value));
    }
    return text.toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Periodic that
        && preperiod == that.preperiod
        && period == that.period
        && saltus == that.saltus
        && LongStream.range(0, preperiod + period).allMatch(n -> value(n) == that.value(n));
  }

  @Override
  public int hashCode() {
    return Objects.hash(preperiod, period, saltus);
  }
}
