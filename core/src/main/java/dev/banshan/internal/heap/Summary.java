package dev.banshan.internal.heap;

import dev.banshan.internal.heap.kernel.Values;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * The figures of a range of heaps.
 *
 * @param maxima each heap whose value is larger than all before it in the range; never empty
 */
public record Summary(BigInteger count, BigInteger sum, List<Peak> maxima) {
  /** A new maximum. */
  public record Peak(BigInteger heap, int value) {}

  public int max() {
    return maxima.get(maxima.size() - 1).value();
  }

  /** The first heap with the largest value. */
  public BigInteger argmax() {
    return maxima.get(maxima.size() - 1).heap();
  }

  /**
   * Sums up the heaps {@code first..last}, which the table must know. Under a period the range may
   * have any size: no more than the preperiod and two periods are read.
   */
  public static Summary of(GrundyTable table, BigInteger first, BigInteger last, Budget budget) {
    BigInteger count = last.subtract(first).add(BigInteger.ONE);
    Tally tally = new Tally(table.values(), budget);
    if (last.compareTo(BigInteger.valueOf(table.size())) < 0) {
      long sum = tally.scan(first.longValue(), last.longValue() + 1, first);
      return new Summary(count, BigInteger.valueOf(sum), List.copyOf(tally.maxima));
    }
    Period period = table.period().orElseThrow();
    long start = period.reduce(first);
    long end = period.preperiod() + period.period();
    BigInteger head = count.min(BigInteger.valueOf(end - start));
    BigInteger[] rounds =
        count.subtract(head).divideAndRemainder(BigInteger.valueOf(period.period()));
    long sum = tally.scan(start, start + head.longValue(), first);
    long cut = period.preperiod() + rounds[1].longValue();
    long part = tally.scan(period.preperiod(), cut, first.add(head));
    long rest = rounds[0].signum() == 0 ? 0 : tally.scan(cut, end, first.add(head).add(rounds[1]));
    BigInteger total = rounds[0].multiply(BigInteger.valueOf(part + rest));
    return new Summary(count, total.add(BigInteger.valueOf(sum + part)), List.copyOf(tally.maxima));
  }

  private static final class Tally {
    private final Values values;
    private final Budget budget;
    private final List<Peak> maxima = new ArrayList<>();
    private int max = -1;

    Tally(Values values, Budget budget) {
      this.values = values;
      this.budget = budget;
    }

    /** Sums stored heaps, the first of which stands for the heap {@code name}, and notes maxima. */
    long scan(long from, long to, BigInteger name) {
      long sum = 0;
      for (long heap = from; heap < to; heap += Values.run(heap, to)) {
        budget.check();
        int start = Values.offset(heap);
        BigInteger page = name.add(BigInteger.valueOf(heap - from - start));
        sum += scan(values.low(heap), values.high(heap), start, start + Values.run(heap, to), page);
      }
      return sum;
    }

    private int scan(byte[] low, byte[] high, int start, int end, BigInteger page) {
      int sum = 0;
      for (int i = start; i < end; i++) {
        int value = Values.at(low, high, i);
        sum += value;
        if (value > max) {
          max = value;
          maxima.add(new Peak(page.add(BigInteger.valueOf(i)), value));
        }
      }
      return sum;
    }
  }
}
