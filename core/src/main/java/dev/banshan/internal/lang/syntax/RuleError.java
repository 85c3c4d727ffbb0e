package dev.banshan.internal.lang.syntax;

import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;

/**
 * A mistake in a rule file or a formula. The message is {@code FILE:LINE:COLUMN: reason}, and below
 * it the line and a caret.
 */
public final class RuleError extends BadInput {
  private static final long serialVersionUID = 1L;

  private final transient Text reason;
  private final int line;
  private final int column;

  RuleError(Text message, Text reason, Place place) {
    super(message);
    this.reason = reason;
    this.line = place.line();
    this.column = place.column();
  }

  /** What is wrong, without the place. */
  public Text reason() {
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
