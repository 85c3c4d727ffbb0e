package dev.banshan.internal.sum;

import dev.banshan.internal.claim.BitColumns;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.State;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The Grundy values of a position's heaps, by index, and what they say of the sum. */
public final class HeapValues {
  private static final int MOST_TOLD = 12;

  private final Reduction reduction;
  private final State state;
  private final @Nullable BigInteger[] values;
  private final BigInteger total;
  private final boolean misere;
  private int large;

  /** Values each heap of a state in the reduction's region. */
  public HeapValues(
      Reduction reduction, State state, Function<State, BigInteger> grundy, Budget budget) {
    this.reduction = reduction;
    this.state = state;
    misere = reduction.subject().misere();
    List<@Nullable State> heaps = reduction.heaps(state, budget);
    values = new BigInteger[heaps.size()];
    BigInteger xor = BigInteger.ZERO;
    for (int i = 0; i < values.length; i++) {
      State heap = heaps.get(i);
      if (heap != null) {
        BigInteger value = grundy.apply(heap);
        values[i] = value;
        xor = xor.xor(value);
        large += isLarge(value) ? 1 : 0;
      }
    }
    total = xor;
  }

  private static boolean isLarge(BigInteger value) {
    return value.bitLength() > 1;
  }

  /** The Grundy value of the sum; in misère play, 1 if it is lost and otherwise 0. */
  public BigInteger code() {
    return !misere
        ? total
        : total.equals(large > 0 ? BigInteger.ZERO : BigInteger.ONE)
            ? BigInteger.ONE
            : BigInteger.ZERO;
  }

  /**
   * The value of one heap that gives the sum this Grundy value, or in misère play makes it lost.
   */
  private BigInteger wanted(BigInteger own, BigInteger goal) {
    boolean othersSmall = misere && large == (isLarge(own) ? 1 : 0);
    return total.xor(own).xor(othersSmall ? BigInteger.ONE : goal);
  }

  /**
   * The heaps whose value must fall, which are sure to have the move; or those where it must rise.
   */
  private IntStream changing(BigInteger goal, int order) {
    return IntStream.range(0, values.length)
        .filter(
            i -> {
              BigInteger own = values[i];
              return own != null && wanted(own, goal).compareTo(own) == order;
            });
  }

  /**
   * Candidates for a move to a Grundy value, where 0 also means lost. The caller checks their
   * values.
   *
   * @param inHeap gives the moves from a heap to a value
   */
  public Iterator<Move> movesTo(
      Position from,
      BigInteger goal,
      BiFunction<State, BigInteger, Iterator<Move>> inHeap,
      Budget budget) {
    // Only misère play may need a rise, which in a huge heap can take for ever to rule out.
    IntStream order =
        misere ? IntStream.concat(changing(goal, -1), changing(goal, 1)) : changing(goal, -1);
    List<@Nullable State> heaps = reduction.heaps(state, budget);
    return Lazy.flatMap(
        order.iterator(),
        i ->
            Lazy.flatMap(
                inHeap.apply(
                    Objects.requireNonNull(heaps.get(i)),
                    wanted(Objects.requireNonNull(values[i]), goal)),
                move -> reduction.lift(from, i, move, budget)));
  }

  /** How the values give the outcome, and where to move, a sentence each. */
  public List<Text> working() {
    List<BigInteger> all = Arrays.stream(values).filter(Objects::nonNull).toList();
    Text sum =
        all.size() < 2 || all.size() > MOST_TOLD
            ? Text.of("sum.heapValues.valuesHeapsAll", all.size(), total)
            : Text.of("sum.heapValues.valuesHeapsGive", Text.join(" xor ", all), total);
    List<Text> lines = new ArrayList<>(List.of(sum));
    if (misere) {
      lines.add(Text.of("engine.misereSum.miserePlayThese"));
    }
    changing(BigInteger.ZERO, -1)
        .findFirst()
        .ifPresent(
            i -> {
              BigInteger own = Objects.requireNonNull(values[i]);
              lines.add(
                  Text.of(
                      "sum.heapValues.moveBringsValue",
                      reduction.heaps.list(),
                      Integer.toString(i),
                      reduction.entries(state).get(i),
                      own,
                      wanted(own, BigInteger.ZERO)));
            });
    return lines;
  }

  /** The values, each beside the entry that it comes from. */
  BitColumns columns() {
    List<?> entries = reduction.entries(state);
    List<BitColumns.Row> rows = new ArrayList<>();
    for (int i = 0; i < values.length; i++) {
      BigInteger value = values[i];
      if (value != null) {
        Text entry =
            Text.symbols(
                "{}[{}] = {}", reduction.heaps.list(), Integer.toString(i), entries.get(i));
        rows.add(new BitColumns.Row(entry, value));
      }
    }
    return new BitColumns("", rows, BigInteger.TWO);
  }
}
