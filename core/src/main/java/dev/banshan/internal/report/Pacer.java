package dev.banshan.internal.report;

/** Says when a slow table's buffered lines have waited long enough to be shown. */
final class Pacer {
  private static final long GAP_NANOS = 500_000_000L;

  private long last = System.nanoTime();

  boolean due() {
    long now = System.nanoTime();
    boolean due = now - last >= GAP_NANOS;
    last = due ? now : last;
    return due;
  }
}
