package dev.banshan.internal.automata;

import dev.banshan.internal.text.Text;

/** Automata cannot express a statement exactly. */
public final class Undecidable extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final transient Text text;

  public Undecidable(Text text) {
    super(null, null, false, false);
    this.text = text;
  }

  /** The part that is in the way, as a phrase. */
  public Text text() {
    return text;
  }

  @Override
  public String getMessage() {
    return text.toString();
  }
}
