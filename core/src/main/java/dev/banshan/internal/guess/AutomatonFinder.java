package dev.banshan.internal.guess;

import dev.banshan.internal.automata.Automaton;
import dev.banshan.internal.automata.Learner;
import dev.banshan.internal.automata.Numeration;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.digits.AutomatonPattern;
import dev.banshan.internal.claim.digits.AutomatonPattern.Reading;
import dev.banshan.internal.guess.sample.Finder;
import dev.banshan.internal.guess.sample.Samples;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.work.Budget;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * Learns an automaton over binary or Fibonacci digits. Losses and bounded Grundy values are the
 * labels of its states. Larger values get a track of their own, which holds the value, or 2 to its
 * power where values grow like the number of digits.
 */
public final class AutomatonFinder implements Finder {
  private static final int MOST_DIMENSIONS = 6;
  private static final int MOST_STATES = 1500;
  private static final int MOST_STATES_WITH_VALUES = 150;

  /** An automaton must say far less than the table does, or it is only a copy of it. */
  private static final int CELLS_PER_STATE = 12;

  private static final int MOST_LABEL = 255;
  private static final int MOST_EXPONENT = 30;

  /** With a track for the value, only a corner of the table is learnt from. */
  private static final long MOST_CELLS_WITH_VALUES = 1 << 20;

  private static final int CELLS_RECHECKED = 2000;

  @Override
  public Optional<Pattern> find(Samples samples, Budget budget) {
    if (samples.dimensions() > MOST_DIMENSIONS) {
      return Optional.empty();
    }
    boolean[] closed = new boolean[samples.dimensions()];
    for (int d = 0; d < closed.length; d++) {
      closed[d] = samples.isBounded(d);
    }
    int largest = IntStream.range(0, samples.cells()).map(samples::value).max().orElse(0);
    Optional<Pattern> found =
        largest <= MOST_LABEL ? labelled(samples, closed, budget) : Optional.empty();
    if (found.isPresent() || samples.theory() != Nimbers.THEORY) {
      return found;
    }
    if (largest <= MOST_EXPONENT) {
      found = valued(samples, closed, Numeration.BINARY, Reading.EXPONENT, budget);
    }
    return found
        .or(() -> valued(samples, closed, Numeration.BINARY, Reading.VALUE, budget))
        .or(() -> valued(samples, closed, Numeration.FIBONACCI, Reading.VALUE, budget));
  }

  /** The smaller of the automata in the two numerations. */
  private static Optional<Pattern> labelled(Samples samples, boolean[] closed, Budget budget) {
    Learner.Box box = new Learner.Box(lasts(samples), closed, values(samples));
    int most = Math.min(MOST_STATES, samples.cells() / CELLS_PER_STATE);
    Optional<Automaton> binary = Learner.learn(Numeration.BINARY, box, most, budget);
    int fewer = binary.map(automaton -> automaton.states() - 2).orElse(most);
    return Learner.learn(Numeration.FIBONACCI, box, fewer, budget)
        .or(() -> binary)
        .map(found -> AutomatonPattern.of(samples.subject(), Reading.LABEL, found, budget));
  }

  private static Optional<Pattern> valued(
      Samples samples, boolean[] closed, Numeration numeration, Reading reading, Budget budget) {
    int dimensions = samples.dimensions();
    long[] last = Arrays.copyOf(lasts(samples), dimensions + 1);
    while (true) {
      // Values past the largest coordinate are seldom met, and dear to rule out.
      long widest = Arrays.stream(last, 0, dimensions).max().orElse(0);
      last[dimensions] = 2 * widest + 1;
      if (Arrays.stream(last).reduce(1, (all, one) -> Math.min(1L << 31, all * (one + 1)))
          <= MOST_CELLS_WITH_VALUES) {
        break;
      }
      for (int d = 0; d < dimensions; d++) {
        last[d] = Math.min(last[d], widest / 2);
      }
    }
    boolean[] stillClosed = new boolean[dimensions + 1];
    for (int d = 0; d < dimensions; d++) {
      stillClosed[d] = closed[d] && last[d] == samples.largest(d);
    }
    ToIntFunction<long[]> values = values(samples);
    ToIntFunction<long[]> label =
        point -> {
          int value = values.applyAsInt(point);
          return point[dimensions] == (reading == Reading.VALUE ? value : 1L << value) ? 1 : 0;
        };
    Learner.Box box = new Learner.Box(last, stillClosed, label);
    int most = Math.min(MOST_STATES_WITH_VALUES, samples.cells() / CELLS_PER_STATE);
    return Learner.learn(numeration, box, most, budget)
        .<Pattern>map(found -> AutomatonPattern.of(samples.subject(), reading, found, budget))
        .filter(pattern -> fitsElsewhere(pattern, samples, budget));
  }

  /** Tries cells from all over the table, since only a corner was learnt from. */
  private static boolean fitsElsewhere(Pattern pattern, Samples samples, Budget budget) {
    int stride = samples.cells() / CELLS_RECHECKED | 1;
    for (int cell = samples.cells() - 1; cell >= 0; cell -= stride) {
      if (!samples.fits(pattern, cell, budget)) {
        return false;
      }
    }
    return true;
  }

  private static long[] lasts(Samples samples) {
    return IntStream.range(0, samples.dimensions())
        .mapToLong(d -> samples.isBounded(d) ? samples.largest(d) : samples.side(d) - 1L)
        .toArray();
  }

  /** The table by points, with 0 where there is no position. */
  private static ToIntFunction<long[]> values(Samples samples) {
    return point -> {
      long cell = 0;
      for (int d = samples.dimensions() - 1; d >= 0; d--) {
        cell = cell * samples.side(d) + point[d];
      }
      return Math.max(0, samples.value((int) cell));
    };
  }
}
