package dev.banshan.internal.sum;

import dev.banshan.internal.lang.syntax.RuleError;
import java.util.Optional;
import java.util.function.Supplier;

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

  static <T> Optional<T> attempt(Supplier<T> derivation) {
    try {
      return Optional.of(derivation.get());
    } catch (NoSum | RuleError unsuited) {
      // A heap's rules are read like any others, and may be past a limit of the language.
      return Optional.empty();
    }
  }
}
