package dev.banshan.internal.guess;

import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Periodic;
import dev.banshan.internal.claim.Repetition;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.guess.sample.Finder;
import dev.banshan.internal.guess.sample.Samples;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.work.Budget;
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
    boolean grundy = samples.theory() == Nimbers.THEORY;
    Expr heap = Exprs.variable(subject.names().get(0));
    return Repetition.of(IntStream.range(0, samples.cells()).map(samples::value).toArray(), grundy)
        .map(
            found ->
                grundy
                    ? Periodic.of(subject, found)
                    : Expression.of(subject, samples.theory(), found.ones(heap)));
  }
}
