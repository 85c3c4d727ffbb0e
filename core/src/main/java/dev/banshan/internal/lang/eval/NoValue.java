package dev.banshan.internal.lang.eval;

import dev.banshan.internal.text.Text;

/** An operation that has no value. The interpreter adds the place. */
final class NoValue extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Text reason;
  private final boolean pastLimit;

  private NoValue(Text reason, boolean pastLimit) {
    super(null, null, false, false);
    this.reason = reason;
    this.pastLimit = pastLimit;
  }

  /** A mistake in the rules, such as a division by zero. */
  static NoValue mistake(Text reason) {
    return new NoValue(reason, false);
  }

  /** A value that exists, but is too large to work out. */
  static NoValue pastLimit(Text reason) {
    return new NoValue(reason, true);
  }

  Text reason() {
    return reason;
  }

  boolean isPastLimit() {
    return pastLimit;
  }
}
