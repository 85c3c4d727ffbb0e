package dev.banshan.internal.sum;

/** The rules do not have the shape that a reduction needs, or a premise could not be shown. */
final class NoSum extends RuntimeException {
  private static final long serialVersionUID = 1L;

  NoSum() {
    super(null, null, false, false);
  }

  static void require(boolean holds) {
    if (!holds) {
      throw new NoSum();
    }
  }
}
