package dev.banshan.internal.pattern;

import dev.banshan.internal.game.Budget;
import dev.banshan.internal.lang.Expr;
import dev.banshan.internal.lang.Exprs;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Guesses the least period of a game of one heap, with a saltus where Grundy values keep rising.
 */
public final class PeriodFinder implements Finder {
  @Override
  public Optional<Pattern> find(Samples samples, Budget budget) {
    if (samples.dimensions() != 1) {
      return Optional.empty();
    }
    Subject subject = samples.subject();
    boolean grundy = samples.kind() == Claim.Kind.GRUNDY;
    Expr heap = Exprs.variable(subject.names().get(0));
    return Repetition.of(IntStream.range(0, samples.cells()).map(samples::value).toArray(), grundy)
        .map(
            found ->
                grundy
                    ? Periodic.of(subject, found)
                    : Expression.of(subject, samples.kind(), found.ones(heap)));
  }
}
