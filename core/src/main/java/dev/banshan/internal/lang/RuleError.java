package dev.banshan.internal.lang;

import dev.banshan.internal.math.BadInput;

/**
 * A mistake in a rule file or a formula. The message is {@code FILE:LINE:COLUMN: reason}, and below
 * it the line and a caret.
 */
public final class RuleError extends BadInput {
  private static final long serialVersionUID = 1L;

  private final String reason;
  private final int line;
  private final int column;

  RuleError(String message, String reason, Place place) {
    super(message);
    this.reason = reason;
    this.line = place.line();
    this.column = place.column();
  }

  /** What is wrong, without the place. */
  public String reason() {
    return reason;
  }

  /** From 1; 0 for an expression that was built in code. */
  public int line() {
    return line;
  }

  /** From 1, in UTF-16 units, with a tab as one. */
  public int column() {
    return column;
  }
}
