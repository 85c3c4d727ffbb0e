package dev.banshan.internal.lang.syntax;

import org.jspecify.annotations.Nullable;

/**
 * Where a piece of syntax was written, counting from 1. All places are equal, so that two trees are
 * equal exactly when they have the same structure.
 */
public record Place(int line, int column) {
  /** The place of syntax that was built in code. */
  public static final Place NOWHERE = new Place(0, 0);

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Place;
  }

  @Override
  public int hashCode() {
    return 0;
  }
}
