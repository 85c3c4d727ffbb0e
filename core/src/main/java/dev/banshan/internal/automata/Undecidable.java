package dev.banshan.internal.automata;

/** Automata cannot express a statement exactly. The message names the part that is in the way. */
public final class Undecidable extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public Undecidable(String message) {
    super(message, null, false, false);
  }
}
