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

  /** Whether it was memory that ran out, so that more time would not help. */
  public boolean memory() {
    return String.valueOf(getMessage()).contains("memory");
  }
}
