package dev.banshan.internal.guess.list.summary;

import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.guess.formula.Bits;
import dev.banshan.internal.guess.list.Clues;
import dev.banshan.internal.guess.list.ListSamples;
import dev.banshan.internal.guess.list.ListSearch;
import dev.banshan.internal.guess.list.Sizes;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The samples as columns of small integers, and the numbers and moduli that formulas may use. */
final class SampleTable {
  private static final int MOST_BITS = 20;
  private static final int LARGEST_MODULUS = 20;
  private static final int MOST_MODULI = 16;
  private static final long STEPS_PER_VALUE = 2000;
  private static final BigInteger HUGE = BigInteger.TEN.pow(9);

  final Subject subject;
  final Clues clues;
  final List<State> states;
  final int rows;
  final int[] codes;

  /** The variables that are numbers. */
  final List<Quantity> numbers = new ArrayList<>();

  /** Constants and numbers of the position that are always positive. */
  final List<Quantity> moduli;

  /** Whether the order of the entries seems not to matter. */
  final boolean unordered;

  /** What alone seems to matter of an entry is its remainder by this, if it is not null. */
  final @Nullable Quantity period;

  /** Leaves out samples with large numbers, and those that a symmetry makes the same as another. */
  static SampleTable of(ListSamples all, Budget budget) {
    budget.tick(10L * all.states().size());
    Clues clues = new Clues(all.subject(), budget);
    ListSamples small =
        some(
            all,
            IntStream.range(0, all.states().size())
                .filter(row -> Sizes.largest(all.states().get(row)).bitLength() <= MOST_BITS));
    Symmetry symmetry =
        new Symmetry(small, new SampleTable(small, clues, null, budget).moduli, budget);
    return new SampleTable(some(small, IntStream.of(symmetry.rows)), clues, symmetry, budget);
  }

  private static ListSamples some(ListSamples all, IntStream chosen) {
    List<Integer> rows = chosen.boxed().toList();
    return new ListSamples(
        all.subject(),
        all.theory(),
        all.region(),
        rows.stream().map(all.states()::get).toList(),
        rows.stream().map(all.values()::get).toList());
  }

  private SampleTable(
      ListSamples samples, Clues clues, @Nullable Symmetry symmetry, Budget budget) {
    this.clues = clues;
    subject = samples.subject();
    states = samples.states();
    rows = states.size();
    codes = samples.values().stream().mapToInt(BigInteger::intValue).toArray();
    unordered = symmetry != null && symmetry.unordered;
    period =
        symmetry == null || symmetry.modulus == null ? null : symmetry.modulus.at(symmetry.rows);
    for (int i = 0; i < subject.variables().size(); i++) {
      if (subject.variables().get(i).depth() == 0) {
        numbers.add(
            new Quantity(
                subject.names().get(i),
                1,
                column(i).mapToInt(value -> value.number().intValue()).toArray()));
      }
    }
    moduli = moduli(budget);
  }

  Stream<Value> column(int variable) {
    return states.stream().map(state -> state.values().get(variable));
  }

  Quantity constant(int value, int cost) {
    int[] values = new int[rows];
    Arrays.fill(values, value);
    return new Quantity(String.valueOf(value), cost, values);
  }

  Shortlist<Quantity> shortlist(long workEach) {
    return new Shortlist<>(Quantity::fingerprint, 5 + workEach / 40);
  }

  /** A period is often one more than the most that a move takes, or the sum of two such amounts. */
  private List<Quantity> moduli(Budget budget) {
    Shortlist<Quantity> moduli = shortlist(rows);
    IntStream.rangeClosed(2, 4)
        .forEach(m -> moduli.offer(m == 2 ? 1 : 2, cost -> constant(m, cost)));
    for (Expr modulus : clues.moduli()) {
      moduli.offer(1, cost -> written(Printer.print(modulus), cost, null, budget));
    }
    List<Integer> constants = clues.constants(1, LARGEST_MODULUS);
    for (int c : constants) {
      moduli.offer(c > 2 ? 1 : 2, cost -> constant(c + 1, cost));
      moduli.offer(2, cost -> constant(c, cost));
      constants.stream()
          .filter(d -> d < c)
          .forEach(d -> moduli.offer(3, cost -> constant(c + d, cost)));
    }
    for (int i = 0; i < numbers.size(); i++) {
      Quantity number = numbers.get(i);
      if (subject.openParameters().contains(number.text())) {
        moduli.offer(1, cost -> number.map("$ + 1", cost, n -> n + 1));
        moduli.offer(2, cost -> number.map("$", cost, n -> n));
        moduli.offer(3, cost -> number.map("2 * $", cost, n -> 2 * n));
        for (Quantity other : numbers.subList(i + 1, numbers.size())) {
          moduli.offer(1, cost -> number.with("$ + @", cost, other, Integer::sum));
        }
      }
    }
    return moduli.take(MOST_MODULI, budget).stream()
        .filter(m -> m.least() > 0 && m.most() > 1)
        .toList();
  }

  /**
   * A number or a condition in the rule language, worked out at each sample that meets the guard.
   * Null if it is neither, fails at one, or would take long on large entries.
   */
  @Nullable Quantity written(String text, int cost, @Nullable String guard, Budget budget) {
    try {
      Formula formula = Formula.number(text, subject.variables());
      Formula test = Formula.condition(guard == null ? "true" : guard, subject.variables());
      long[] defined =
          Bits.where(rows, row -> guard == null || test.holds(states.get(row).values(), budget));
      int[] values = new int[rows];
      for (int row = 0; row < rows; row++) {
        budget.tick(3);
        values[row] =
            Bits.has(defined, row)
                ? formula.number(states.get(row).values(), budget).intValue()
                : 0;
      }
      return rows > 0 && isQuick(formula, budget)
          ? new Quantity(
              text,
              cost,
              values,
              guard == null || Bits.count(defined) == rows
                  ? null
                  : new Quantity.Guard(guard, defined))
          : null;
    } catch (BadInput undefined) {
      return null;
    }
  }

  private boolean isQuick(Formula formula, Budget budget) {
    State large =
        Sizes.map(
            states.get(rows / 2),
            variable -> true,
            number -> number.add(BigInteger.ONE).multiply(HUGE));
    try {
      return ListSearch.within(
              10 * STEPS_PER_VALUE, budget, steps -> formula.number(large.values(), steps))
          .isPresent();
    } catch (BadInput outsideItsGuard) {
      return true;
    }
  }
}
