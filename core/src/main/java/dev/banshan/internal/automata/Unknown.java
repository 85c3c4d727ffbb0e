package dev.banshan.internal.automata;

import java.util.concurrent.atomic.AtomicLong;

/** An integer variable. Each is equal only to itself, so none can be captured by another's name. */
public final class Unknown implements Comparable<Unknown> {
  private static final AtomicLong MADE = new AtomicLong();

  private final long serial = MADE.incrementAndGet();

  /** Older ones come first. */
  @Override
  public int compareTo(Unknown other) {
    return Long.compare(serial, other.serial);
  }

  @Override
  public String toString() {
    return "x" + serial;
  }
}
