package dev.banshan.internal.check;

import java.util.Objects;

/**
 * A contest problem: the positions that it may ask about, their answers, and how both are written.
 *
 * @param mostTotal the greatest sum of lengths over the tests of one input
 */
record Problem(Space space, Oracle oracle, Protocol protocol, int mostTotal) {
  Problem(Space space, Oracle oracle, Protocol protocol, StatementBounds bounds) {
    this(
        space,
        oracle,
        protocol,
        Objects.requireNonNullElse(
            bounds.mostTotal(),
            Math.max(ConstraintReader.USUAL_LENGTH, space.constraints().longest())));
  }
}
