package dev.banshan.internal.lang.eval;

/** An operation that has no value. The interpreter adds the place; compiled code only gives up. */
public final class NoValue extends ArithmeticException {
  private static final long serialVersionUID = 1L;

  private final boolean pastLimit;

  private NoValue(String reason, boolean pastLimit) {
    super(reason);
    this.pastLimit = pastLimit;
  }

  /** A mistake in the rules, such as a division by zero. */
  public static NoValue mistake(String reason) {
    return new NoValue(reason, false);
  }

  /** A value that exists, but is too large to work out. */
  static NoValue pastLimit(String reason) {
    return new NoValue(reason, true);
  }

  boolean isPastLimit() {
    return pastLimit;
  }

  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }
}
