package dev.banshan.internal.work;

import dev.banshan.internal.text.Text;

/** Work stopped before it had an answer. */
public final class OutOfBudget extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** What ran out. */
  public enum Lack {
    /** The steps of one turn. A longer turn may finish. */
    STEPS,
    /** The time of the whole run, or it was cancelled. */
    TIME,
    MEMORY,
    /** A fixed limit on size, which more time or memory would not lift. */
    LIMIT
  }

  private final Lack lack;
  private final transient Text text;

  /** Work that met a fixed limit. */
  public OutOfBudget(Text limit) {
    this(Lack.LIMIT, limit);
  }

  OutOfBudget(Lack lack, Text text) {
    super(null, null, false, false);
    this.lack = lack;
    this.text = text;
  }

  public static OutOfBudget ofMemory() {
    return new OutOfBudget(Lack.MEMORY, Text.of("work.outOfMemory"));
  }

  public Lack lack() {
    return lack;
  }

  /** Whether more steps or more time might have finished the work. */
  public boolean time() {
    return lack == Lack.TIME || lack == Lack.STEPS;
  }

  public boolean memory() {
    return lack == Lack.MEMORY;
  }

  /** What ran out, as a phrase. */
  public Text text() {
    return text;
  }

  @Override
  public String getMessage() {
    return text.toString();
  }
}
