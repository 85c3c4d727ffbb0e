package dev.banshan.internal.guess.list.summary;

import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.guess.list.ListSamples;
import dev.banshan.internal.guess.list.Sizes;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the samples show that a value ignores: the order of the entries, or all but their
 * remainders. Summaries of what it ignores are not tried, which leaves room for more of the others.
 */
final class Symmetry {
  /** So many samples must be the same as an earlier one but for what is ignored. */
  private static final int LEAST_REPEATS = 15;

  final boolean unordered;

  /** What the entries may be reduced by, or null for nothing. */
  final @Nullable Quantity modulus;

  /** The first of each set of samples that differ only in what is ignored. */
  final int[] rows;

  private final ListSamples samples;
  private Map<State, Integer> classes = new LinkedHashMap<>();

  Symmetry(ListSamples samples, List<Quantity> moduli, Budget budget) {
    this.samples = samples;
    List<State> states = samples.states();
    IntStream.range(0, states.size()).forEach(row -> classes.put(states.get(row), row));
    unordered = merges(row -> sorted(states.get(row)), budget);
    modulus =
        moduli.stream()
            .filter(m -> merges(row -> reduced(states.get(row), m.values()[row]), budget))
            .findFirst()
            .orElse(null);
    // Samples of one case then fill few words of a set of rows, which speeds the search.
    rows =
        classes.values().stream()
            .sorted(Comparator.comparing(row -> numbers(states.get(row)), Arrays::compare))
            .mapToInt(row -> row)
            .toArray();
  }

  /** Merges the samples that have the same key, if they all have the same value. */
  private boolean merges(IntFunction<State> key, Budget budget) {
    Map<State, Integer> merged = new LinkedHashMap<>();
    for (int row : classes.values()) {
      budget.tick(15);
      int first = merged.computeIfAbsent(key.apply(row), same -> row);
      if (!samples.values().get(first).equals(samples.values().get(row))) {
        return false;
      }
    }
    boolean shown = merged.size() + LEAST_REPEATS <= classes.size();
    classes = shown ? merged : classes;
    return shown;
  }

  private static int[] numbers(State state) {
    return state.values().stream()
        .filter(Value.Int.class::isInstance)
        .mapToInt(value -> value.number().intValue())
        .toArray();
  }

  private State reduced(State state, int by) {
    State remainders =
        Sizes.map(
            state,
            i -> state.values().get(i) instanceof Value.Seq,
            entry -> entry.mod(BigInteger.valueOf(by)));
    return unordered ? sorted(remainders) : remainders;
  }

  private static State sorted(State state) {
    Comparator<Value> order = Comparator.comparingInt(Value::hashCode);
    return new State(
        state.values().stream()
            .map(
                value ->
                    value instanceof Value.Seq list
                        ? Value.of(list.items().stream().sorted(order).toList())
                        : value)
            .toList());
  }
}
