package dev.banshan.internal.sum;

import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** A position of Moore's nim. Each question costs a pass over the heaps for each binary place. */
final class MooreHeaps {
  private final List<BigInteger> heaps;
  private final boolean misere;
  private final Budget budget;

  /** How many heaps a move may lower, cut down to one more than there are. */
  private final int most;

  /** For each binary place, how many heaps have a 1 there. */
  private final int[] ones;

  MooreHeaps(List<BigInteger> heaps, BigInteger most, boolean misere, Budget budget) {
    this.heaps = heaps;
    this.misere = misere;
    this.budget = budget;
    this.most = most.min(BigInteger.valueOf(heaps.size() + 1L)).intValue();
    ones = new int[Math.max(1, heaps.stream().mapToInt(BigInteger::bitLength).max().orElse(0))];
    for (BigInteger heap : heaps) {
      budget.tick(1 + heap.bitLength() / 32);
      for (int bit = 0; bit < heap.bitLength(); bit++) {
        ones[bit] += heap.testBit(bit) ? 1 : 0;
      }
    }
  }

  List<BigInteger> heaps() {
    return heaps;
  }

  private boolean isEnding() {
    return misere && ones.length == 1;
  }

  private OptionalInt highestUneven() {
    return IntStream.range(0, ones.length).filter(bit -> ones[bit] % (most + 1) != 0).max();
  }

  boolean isLost() {
    return isEnding() ? ones[0] % (most + 1) == 1 : highestUneven().isEmpty();
  }

  Text working() {
    OptionalInt bit = highestUneven();
    return isEnding()
        ? Text.of("sum.mooreHeaps.noEntryAbove", ones[0])
        : bit.isEmpty()
            ? Text.of("sum.mooreHeaps.everyBinaryPlace")
            : Text.of("sum.mooreHeaps.placeNumberOnes", bit.getAsInt(), ones[bit.getAsInt()]);
  }

  /** The new sizes of some heaps, by index, that leave a loss. None if there is no such move. */
  SortedMap<Integer, BigInteger> winningMove() {
    List<Integer> large =
        IntStream.range(0, heaps.size())
            .filter(i -> heaps.get(i).bitLength() > 1)
            .limit(most + 1L)
            .boxed()
            .toList();
    return misere && large.size() <= most ? toEnding(large) : toEven();
  }

  /** From the top: a heap that has lost a 1 may take any digit below it. */
  private SortedMap<Integer, BigInteger> toEven() {
    SortedMap<Integer, BigInteger> changed = new TreeMap<>();
    for (int bit = ones.length - 1; bit >= 0; bit--) {
      budget.tick(1 + changed.size());
      int others = ones[bit];
      for (int index : changed.keySet()) {
        others -= heaps.get(index).testBit(bit) ? 1 : 0;
      }
      int excess = others % (most + 1);
      if (excess > 0 && most + 1 - excess <= changed.size()) {
        for (int index : changed.keySet().stream().limit(most + 1L - excess).toList()) {
          changed.merge(index, BigInteger.ONE.shiftLeft(bit), BigInteger::or);
        }
        continue;
      }
      for (int i = 0; excess > 0; i++) {
        budget.tick();
        if (heaps.get(i).testBit(bit) && !changed.containsKey(i)) {
          changed.put(i, heaps.get(i).shiftRight(bit + 1).shiftLeft(bit + 1));
          excess--;
        }
      }
    }
    return changed;
  }

  /** Brings every large heap to 0 or 1, and empties heaps of 1 if that is not enough. */
  private SortedMap<Integer, BigInteger> toEnding(List<Integer> large) {
    List<Integer> single =
        IntStream.range(0, heaps.size())
            .filter(i -> heaps.get(i).equals(BigInteger.ONE))
            .boxed()
            .toList();
    int lacking = Math.floorMod(1 - single.size(), most + 1);
    SortedMap<Integer, BigInteger> changed = new TreeMap<>();
    for (int index : large) {
      changed.put(
          index,
          lacking <= large.size() && changed.size() < lacking ? BigInteger.ONE : BigInteger.ZERO);
    }
    if (lacking > large.size()) {
      single.stream()
          .limit(most + 1L - lacking)
          .forEach(index -> changed.put(index, BigInteger.ZERO));
    }
    return changed;
  }
}
