package dev.banshan.internal.heap;

import dev.banshan.internal.game.HeapRules;
import dev.banshan.internal.heap.kernel.HeapGame;
import dev.banshan.internal.heap.kernel.KernelChoice;
import dev.banshan.internal.heap.kernel.Values;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The Grundy values of a heap game from heap 0, at one byte a heap, or two where values pass 255.
 * It stops growing once it has proved a period, and then knows every heap.
 *
 * <p>One thread uses it at a time. After {@link OutOfBudget} it keeps all that was finished. The
 * values and the period are the same for any number of threads.
 */
public final class GrundyTable {
  private static final int FIRST_LOOK = 64;

  private final HeapGame game;
  private final Values values = new Values();
  private int threads = Runtime.getRuntime().availableProcessors();
  private Runnable watcher = () -> {};
  private long size;
  private long looked;
  private @Nullable Period period;

  public GrundyTable(HeapRules rules) {
    game = HeapGame.of(rules);
  }

  /** Uses this many threads, the caller's included, instead of one for each core. */
  public GrundyTable threads(int count) {
    threads = count;
    return this;
  }

  /** Runs the watcher, on the caller's thread, each time the table has grown a little. */
  public GrundyTable watch(Runnable next) {
    Runnable earlier = watcher;
    watcher =
        () -> {
          earlier.run();
          next.run();
        };
    return this;
  }

  public HeapGame game() {
    return game;
  }

  /** How many heaps, from 0, have been computed. */
  public long size() {
    return size;
  }

  /** The bytes that the values take. */
  public long bytes() {
    return values.bytes();
  }

  /** The least period with its least preperiod, if the table has proved them so far. */
  public Optional<Period> period() {
    return Optional.ofNullable(period);
  }

  public boolean knows(BigInteger heap) {
    return period != null || heap.compareTo(BigInteger.valueOf(size)) < 0;
  }

  /** The value of a heap that the table {@link #knows}. */
  public int value(long heap) {
    if (heap < size) {
      return values.get(heap);
    }
    return values.get(proved().reduce(heap));
  }

  /** The value of a heap that the table {@link #knows}. */
  public int value(BigInteger heap) {
    return value(heap.bitLength() < Long.SIZE ? heap.longValue() : proved().reduce(heap));
  }

  private Period proved() {
    if (period == null) {
      throw new IllegalArgumentException("the table has only " + size + " heaps and no period");
    }
    return period;
  }

  /** Grows until it knows the heaps up to {@code last}, by reaching it or by proving a period. */
  public void cover(BigInteger last, Budget budget) {
    long heaps = last.min(BigInteger.valueOf(HeapGame.FAR)).longValue() + 1;
    grow(heaps, heaps / 2, budget);
  }

  /**
   * Grows until a period is proved or there are this many heaps. Whenever those heaps are enough to
   * prove a period, it is returned. Pass {@link Long#MAX_VALUE} to go on until the budget ends.
   */
  public Optional<Period> seekPeriod(long heaps, Budget budget) {
    grow(Math.min(heaps, HeapGame.FAR), Long.MAX_VALUE, budget);
    look(budget);
    return period();
  }

  /**
   * As {@link #seekPeriod}, for as many heaps as the turn pays for. The threads' own steps would
   * differ between runs, so each heap has a fixed price.
   *
   * @throws OutOfBudget if the turn ends before there is a period or that many heaps
   */
  public void seekPeriodInTurn(long heaps, Budget turn) {
    long before = size;
    long price = game.stepsPerHeap();
    seekPeriod(Math.min(heaps, size + 1 + turn.stepsLeft() / price), turn.uncounted());
    turn.charge((size - before) * price);
    if (period == null && size < heaps) {
      turn.check();
    }
  }

  /**
   * Whether the claim is true, though perhaps not the least, by computing the heaps that its
   * theorem needs. False too for a game with no such theorem.
   */
  public boolean confirms(Period claim, Budget budget) {
    if (!game.hasPeriodTheorem() || claim.period() < 1 || claim.preperiod() < 0) {
      return false;
    }
    boolean huge = Math.max(claim.period(), claim.preperiod()) > HeapGame.FAR;
    return seekPeriod(
            huge ? HeapGame.FAR : Math.max(FIRST_LOOK, 8 + claim.heapsToProve(game)), budget)
        .filter(least -> claim.period() % least.period() == 0)
        .filter(least -> claim.preperiod() >= least.preperiod())
        .isPresent();
  }

  /** Looks for a period now and then, while there are fewer heaps than {@code lastLook}. */
  private void grow(long heaps, long lastLook, Budget budget) {
    if (period != null || size >= heaps) {
      return;
    }
    try (KernelChoice kernels = new KernelChoice(game, values, size, threads, budget)) {
      while (size < heaps && period == null) {
        // A look costs as much as the cheapest heaps do, so a mere table makes few.
        long nextLook = Math.max(FIRST_LOOK, looked + (lastLook < heaps ? 2 * looked : looked / 4));
        if (size >= nextLook && size < lastLook) {
          look(budget);
        } else {
          budget.check();
          size =
              kernels.advance(
                  size < nextLook && nextLook < lastLook ? Math.min(nextLook, heaps) : heaps);
          budget.report(Text.plain(game.name()), size, heaps < HeapGame.FAR ? heaps : 0);
          watcher.run();
        }
      }
    }
  }

  private void look(Budget budget) {
    if (period == null && looked < size && game.hasPeriodTheorem()) {
      // A repeat of this length from heap 1 on is just what Period.heapsToProve asks.
      long length = game.splits() ? (size + game.reach() + 1) / 2 : game.reach();
      period = Repeats.find(values, size, length, budget).orElse(null);
    }
    looked = size;
  }

  /**
   * A period that the last eighth of the table obeys, proved or not. It is a guess, and must never
   * be reported as more.
   */
  Optional<Period> apparentPeriod(Budget budget) {
    return Repeats.find(values, size, Math.max(FIRST_LOOK, size / 8), budget);
  }

  /** The proof of the period; or, with none, how far the table went and what it saw. */
  public Text account(Budget budget) {
    return Accounts.of(this, budget);
  }

  Values values() {
    return values;
  }

  /** Takes values that were put in place by a checkpoint. */
  void restore(long heaps) {
    size = heaps;
  }
}
