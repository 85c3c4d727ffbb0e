package dev.banshan.internal.guess.formula;

import dev.banshan.internal.guess.sample.Samples;
import dev.banshan.internal.value.Wins;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The constant moduli worth trying: the distances at which losses recur along axes and diagonals.
 */
final class Moduli {
  private static final int MOST = 8;
  private static final int LONGEST = 128;
  private static final int MOST_LOSSES = 1500;

  private Moduli() {}

  static Set<Integer> of(SampleRows rows) {
    Samples samples = rows.samples;
    int lost = samples.theory() == Wins.THEORY ? 1 : 0;
    int[] cells = IntStream.of(rows.cells).filter(cell -> samples.value(cell) == lost).toArray();
    List<int[]> losses = new ArrayList<>();
    for (int i = 0; i < cells.length; i += 1 + cells.length / MOST_LOSSES) {
      losses.add(samples.coordinates(cells[i]));
    }
    Set<Integer> moduli = new LinkedHashSet<>(List.of(2, 3, 4));
    int size = Math.min(samples.subject().stateSize(), 4);
    for (int direction = 1; direction < 1 << size && moduli.size() < MOST; direction++) {
      int period = period(samples, losses, direction, lost);
      if (period > 1) {
        moduli.add(period);
      }
    }
    for (int modulus : List.copyOf(moduli)) {
      if (modulus > 4 && modulus % 2 == 0 && moduli.size() < MOST) {
        moduli.add(modulus / 2);
      }
    }
    return moduli;
  }

  /** The step along a direction, a set of coordinates, that most often leads from loss to loss. */
  private static int period(Samples samples, List<int[]> losses, int direction, int lost) {
    int best = 0;
    double bestShare = 0.5;
    for (int step = 1; step <= LONGEST; step++) {
      int inside = 0;
      int again = 0;
      for (int[] loss : losses) {
        int[] there = loss.clone();
        for (int d = 0; d < there.length; d++) {
          there[d] += step * (direction >> d & 1);
        }
        int value = samples.at(there);
        inside += value == Samples.ABSENT ? 0 : 1;
        again += value == lost ? 1 : 0;
      }
      if (inside * 4 < losses.size() || inside == 0) {
        break;
      } else if (again > (bestShare + 0.02) * inside) {
        best = step;
        bestShare = (double) again / inside;
      }
    }
    return best;
  }
}
