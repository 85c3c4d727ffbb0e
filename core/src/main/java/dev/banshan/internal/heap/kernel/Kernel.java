package dev.banshan.internal.heap.kernel;

/** One method of filling a table. It is dropped after any exception. */
interface Kernel extends AutoCloseable {
  /**
   * Does a short stretch of work, never at or past {@code target}, which does not fall between
   * calls. Returns how many heaps are now exact; what is stored beyond them may be a guess.
   */
  long advance(long target);

  /** Whether the table has changed enough that the method should be chosen afresh. */
  boolean stale();

  /** Waits until no other thread reads the table on this kernel's behalf. */
  @Override
  default void close() {}
}
