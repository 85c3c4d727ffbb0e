package dev.banshan.internal.game;

/** Work stopped before it had an answer. The message says what ran out. */
public final class OutOfBudget extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public OutOfBudget(String message) {
    super(message, null, false, false);
  }

  public static OutOfBudget ofMemory() {
    return new OutOfBudget("out of memory");
  }

  /** Whether it was the clock or a cancellation, rather than a limit on size. */
  public boolean time() {
    return "out of time".equals(getMessage()) || "cancelled".equals(getMessage());
  }

  /** Whether it was memory that ran out, so that more time would not help. */
  public boolean memory() {
    return "out of memory".equals(getMessage());
  }
}
