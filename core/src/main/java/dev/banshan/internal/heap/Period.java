package dev.banshan.internal.heap;

import dev.banshan.internal.heap.kernel.HeapGame;
import java.math.BigInteger;

/** The claim that G(n + period) = G(n) for every n from the preperiod on. */
public record Period(long period, long preperiod) {
  /** The least heap that the claim gives the same value as this one. */
  public long reduce(BigInteger heap) {
    BigInteger past = heap.subtract(BigInteger.valueOf(preperiod));
    return past.signum() < 0
        ? heap.longValue()
        : preperiod + past.mod(BigInteger.valueOf(period)).longValue();
  }

  /** As {@link #reduce(BigInteger)}. */
  public long reduce(long heap) {
    return heap < preperiod ? heap : preperiod + (heap - preperiod) % period;
  }

  /**
   * How many heaps, from 0, must obey the claim for all to obey it.
   *
   * <p>Let t be the most that a move removes, and s the preperiod, or 1 if that is 0, since nothing
   * is not a heap. Without splits, t values decide the next, so a window of t that repeats at s and
   * s + p repeats for ever. With splits it takes the heaps below 2s + 2p + t (Guy and Smith, 1956):
   * from there on, the larger part of a split is at least s + p, and can lose or gain a period.
   */
  public long heapsToProve(HeapGame game) {
    return (Math.max(1, preperiod) + period) * (game.splits() ? 2 : 1) + game.reach();
  }
}
