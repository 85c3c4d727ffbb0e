package dev.banshan.internal.value;

import java.util.List;

/** Where theories are registered. */
public final class Theories {
  /** Those that an answer adds where a short search gives them, in a game that is won or lost. */
  public static final List<Theory<?>> EXTRA = List.of(Turns.THEORY);

  private Theories() {}
}
