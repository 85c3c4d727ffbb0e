package dev.banshan.internal.game;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * The time and memory that a piece of work may use. Every loop calls {@link #tick}, and every large
 * table calls {@link #fit} before it grows. Threads may share one.
 */
public final class Budget {
  /** Hears how long work is going. Called often, so it must be cheap. */
  public interface Listener {
    /** {@code total} is 0 when it is not known. */
    void report(String label, long done, long total);
  }

  private static final long FOR_EVER = Long.MAX_VALUE / 4;
  private static final int TICKS_PER_CHECK = 512;
  private static final long HEAP = Runtime.getRuntime().maxMemory();

  private final long deadline;
  private final long bytes;
  private final AtomicBoolean cancelled;
  private final Listener listener;
  // Races between threads lose a few ticks at worst.
  private int ticks;

  private Budget(long deadline, long bytes, AtomicBoolean cancelled, Listener listener) {
    this.deadline = deadline;
    this.bytes = bytes;
    this.cancelled = cancelled;
    this.listener = listener;
  }

  /** No deadline, and most of the heap. */
  public static Budget unlimited() {
    return new Budget(
        System.nanoTime() + FOR_EVER, HEAP / 10 * 6, new AtomicBoolean(), (label, done, all) -> {});
  }

  public static Budget of(Duration time) {
    return unlimited().atMost(time);
  }

  /** A part of this budget that ends after the given time, if this has not ended first. */
  public Budget atMost(Duration time) {
    return time.compareTo(left()) >= 0
        ? this
        : new Budget(System.nanoTime() + time.toNanos(), bytes, cancelled, listener);
  }

  /** A part of this budget with the given share of the time that is left. */
  public Budget share(double share) {
    return atMost(Duration.ofNanos((long) (left().toNanos() * share)));
  }

  public Budget withMemory(long limit) {
    return new Budget(deadline, Math.min(bytes, limit), cancelled, listener);
  }

  public Budget withListener(Listener other) {
    return new Budget(deadline, bytes, cancelled, other);
  }

  /** Ends this budget, the one it was cut from, and all their parts. Safe from any thread. */
  public void cancel() {
    cancelled.set(true);
  }

  public Duration left() {
    return Duration.ofNanos(cancelled.get() ? 0 : Math.max(0, deadline - System.nanoTime()));
  }

  public boolean spent() {
    return cancelled.get() || deadline - System.nanoTime() <= 0;
  }

  /** The most bytes that one table may hold. */
  public long memory() {
    return bytes;
  }

  /** Counts a step of up to a few microseconds. Longer steps call {@link #check}. */
  public void tick() {
    if (++ticks >= TICKS_PER_CHECK) {
      ticks = 0;
      check();
    }
  }

  /** Throws {@link OutOfBudget} if the time is up or the work was cancelled. */
  public void check() {
    if (spent()) {
      throw new OutOfBudget(cancelled.get() ? "cancelled" : "out of time");
    }
  }

  /** Throws {@link OutOfBudget} unless a table may hold this many bytes in all. */
  public void fit(long total) {
    if (total < 0 || total > bytes) {
      throw OutOfBudget.ofMemory();
    }
  }

  public void report(String label, long done, long total) {
    listener.report(label, done, total);
  }
}
