package dev.banshan.internal.lang;

/** An operation that has no value. The interpreter adds the place; compiled code only gives up. */
final class Fault extends ArithmeticException {
  private static final long serialVersionUID = 1L;

  private final boolean pastLimit;

  private Fault(String reason, boolean pastLimit) {
    super(reason);
    this.pastLimit = pastLimit;
  }

  /** A mistake in the rules, such as a division by zero. */
  static Fault mistake(String reason) {
    return new Fault(reason, false);
  }

  /** A value that exists, but is too large to work out. */
  static Fault pastLimit(String reason) {
    return new Fault(reason, true);
  }

  boolean isPastLimit() {
    return pastLimit;
  }

  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }
}
