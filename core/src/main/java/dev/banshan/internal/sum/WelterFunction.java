package dev.banshan.internal.sum;

import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Welter's function of distinct natural numbers: their xor, and that of {@code d xor (d - 1)} over
 * the distance d of each pair. A pair's term has bit b just where the two agree below that bit, so
 * the numbers are sorted by their digits from the lowest, which costs a pass for each digit that is
 * needed.
 */
final class WelterFunction {
  /** The numbers from one index to before another, which agree below a bit. */
  private record Group(int from, int to, int bit) {}

  private final BigInteger[] sorted;
  private final BigInteger value;
  private final int bits;
  private final Budget budget;

  WelterFunction(List<BigInteger> numbers, Budget budget) {
    this.budget = budget;
    sorted = numbers.toArray(new BigInteger[0]);
    bits = numbers.stream().mapToInt(BigInteger::bitLength).max().orElse(0);
    BigInteger total = Nimbers.THEORY.sum(numbers);
    Deque<Group> groups = new ArrayDeque<>(List.of(new Group(0, sorted.length, 0)));
    while (!groups.isEmpty()) {
      Group group = groups.pop();
      int size = group.to - group.from;
      budget.tick(1 + size / 4);
      if (size > 1) {
        // The number of pairs is odd for 2 or 3 of every 4.
        total = size % 4 > 1 ? total.flipBit(group.bit) : total;
        int middle = part(group);
        groups.push(new Group(group.from, middle, group.bit + 1));
        groups.push(new Group(middle, group.to, group.bit + 1));
      }
    }
    value = total;
  }

  /** Moves those with the group's bit behind the others, and says where they begin. */
  private int part(Group group) {
    int middle = group.from;
    for (int i = group.from; i < group.to; i++) {
      BigInteger number = sorted[i];
      if (!number.testBit(group.bit)) {
        sorted[i] = sorted[middle];
        sorted[middle++] = number;
      }
    }
    return middle;
  }

  BigInteger value() {
    return value;
  }

  /**
   * The one number that gives the function the wanted value in place of an old one. Its bit b
   * differs from the old one's by that of the change, and by the parity of how many others agree
   * with each below b.
   */
  BigInteger replacement(BigInteger old, BigInteger wanted) {
    BigInteger change = value.xor(wanted);
    BigInteger found = old.xor(change);
    Group own = new Group(0, sorted.length, 0);
    Group other = own;
    boolean same = true;
    for (int bit = 0;
        bit <= Math.max(bits, change.bitLength()) + 1
            && (size(own) > 1 || size(other) > (same ? 1 : 0));
        bit++) {
      budget.tick();
      if (!same && (size(own) - 1 + size(other)) % 2 == 1) {
        found = found.flipBit(bit);
      }
      same &= found.testBit(bit) == old.testBit(bit);
      own = half(own, old.testBit(bit));
      other = half(other, found.testBit(bit));
    }
    return found;
  }

  private static int size(Group group) {
    return group.to - group.from;
  }

  private Group half(Group group, boolean set) {
    int low = group.from;
    for (int high = group.to; low < high; ) {
      int middle = (low + high) >>> 1;
      if (sorted[middle].testBit(group.bit)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return set
        ? new Group(low, group.to, group.bit + 1)
        : new Group(group.from, low, group.bit + 1);
  }
}
