package dev.banshan.internal.heap.kernel;

import dev.banshan.internal.game.HeapRules;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;

/** A one-heap game as the kernels see it: how many tokens each kind of move removes. */
public final class HeapGame {
  /** No table reaches this heap, and sums of a few such numbers still fit a {@code long}. */
  public static final long FAR = 1L << 60;

  /** The amounts that may be removed to leave nothing, in rising order. */
  final long[] wholes;

  /** The amounts that may be removed to leave one heap, in rising order. */
  public final long[] takes;

  /** The amounts that may be removed to leave two heaps, in rising order. */
  public final int[] splits;

  /** Whether those two heaps must differ. */
  final boolean unequal;

  private final String name;

  private HeapGame(String name, long[] wholes, long[] takes, int[] splits, boolean unequal) {
    this.name = name;
    this.wholes = wholes;
    this.takes = takes;
    this.splits = splits;
    this.unequal = unequal;
  }

  public static HeapGame of(HeapRules rules) {
    if (rules instanceof HeapRules.Octal octal) {
      return octal(octal.digits());
    }
    if (rules instanceof HeapRules.Subtraction subtraction) {
      long[] amounts = new long[subtraction.amounts().size()];
      StringJoiner name = new StringJoiner(",", "subtract:", "");
      for (int i = 0; i < amounts.length; i++) {
        amounts[i] = subtraction.amounts().get(i);
        name.add(Long.toString(amounts[i]));
      }
      return new HeapGame(name.toString(), amounts, amounts, new int[0], false);
    }
    return new HeapGame("grundy", new long[0], new long[0], new int[] {0}, true);
  }

  private static HeapGame octal(List<Integer> digits) {
    int length = digits.size();
    while (length > 1 && digits.get(length - 1) == 0) {
      length--;
    }
    StringBuilder name = new StringBuilder("octal:");
    for (int k = 0; k < length; k++) {
      name.append(digits.get(k)).append(k == 0 ? "." : "");
    }
    long[] twos = amounts(digits, 4);
    int[] splits = new int[twos.length];
    for (int i = 0; i < splits.length; i++) {
      splits[i] = (int) twos[i];
    }
    name.append(length == 1 ? "0" : "");
    return new HeapGame(name.toString(), amounts(digits, 1), amounts(digits, 2), splits, false);
  }

  private static long[] amounts(List<Integer> digits, int bit) {
    long[] amounts = new long[digits.size()];
    int count = 0;
    for (int k = 0; k < digits.size(); k++) {
      if ((digits.get(k) & bit) != 0) {
        amounts[count++] = k;
      }
    }
    return Arrays.copyOf(amounts, count);
  }

  /** The shortest spelling, such as {@code octal:0.77}; checkpoints are told apart by it. */
  public String name() {
    return name;
  }

  /** The most that one move removes: the t of the period theorems. */
  public long reach() {
    long whole = wholes.length == 0 ? 0 : wholes[wholes.length - 1];
    long take = takes.length == 0 ? 0 : takes[takes.length - 1];
    return Math.max(Math.max(whole, take), splits() ? splits[splits.length - 1] : 0);
  }

  /** Whether some move leaves two heaps. */
  public boolean splits() {
    return splits.length > 0;
  }

  /** Whether a table can prove a period. It cannot for Grundy's game. */
  public boolean hasPeriodTheorem() {
    return !unequal && reach() < FAR;
  }

  public boolean canEmpty(long heap) {
    return Arrays.binarySearch(wholes, heap) >= 0;
  }

  /** The least size of the larger heap, when {@code rest} tokens are split in two. */
  public long leastLarger(long rest) {
    return unequal ? rest / 2 + 1 : Math.max(1, (rest + 1) / 2);
  }

  /** The steps that a heap is taken to cost, when a table shares them with other methods. */
  public long stepsPerHeap() {
    return splits() ? 100 : 1 + takes.length / 100;
  }
}
