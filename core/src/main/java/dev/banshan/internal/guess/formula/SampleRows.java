package dev.banshan.internal.guess.formula;

import dev.banshan.internal.guess.sample.Samples;
import dev.banshan.internal.lang.syntax.Exprs;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The positions of a table that a formula is fitted to: all of them, or a fair part. */
final class SampleRows {
  final Samples samples;
  final int[] cells;
  final int[] values;

  SampleRows(Samples samples, int[] cells) {
    this.samples = samples;
    this.cells = cells;
    values = IntStream.of(cells).map(samples::value).toArray();
  }

  /** About so many. Losses are rare and exceptions lie near the axes, so those are favoured. */
  static SampleRows of(Samples samples, int wanted) {
    int[] all = IntStream.range(0, samples.cells()).filter(c -> samples.value(c) >= 0).toArray();
    if (all.length <= wanted) {
      return new SampleRows(samples, all);
    }
    double[] weights = new double[all.length];
    double[] totals = new double[2];
    for (int i = 0; i < all.length; i++) {
      weights[i] = 1;
      for (int coordinate : samples.coordinates(all[i])) {
        weights[i] /= coordinate + 3;
      }
      totals[Math.min(1, samples.value(all[i]))] += weights[i];
    }
    Random random = new Random(1);
    IntStream.Builder kept = IntStream.builder();
    for (int i = 0; i < all.length; i++) {
      double share = weights[i] / totals[Math.min(1, samples.value(all[i]))] / 2;
      if (random.nextDouble() < share * wanted) {
        kept.add(all[i]);
      }
    }
    return new SampleRows(samples, kept.build().toArray());
  }

  SampleRows with(int[] more) {
    return new SampleRows(
        samples,
        IntStream.concat(IntStream.of(cells), IntStream.of(more)).distinct().sorted().toArray());
  }

  /** Each coordinate as a feature. */
  List<Feature> coordinates() {
    int[][] columns = new int[samples.dimensions()][cells.length];
    for (int row = 0; row < cells.length; row++) {
      int[] point = samples.coordinates(cells[row]);
      for (int d = 0; d < point.length; d++) {
        columns[d][row] = point[d];
      }
    }
    List<Feature> features = new ArrayList<>();
    for (int d = 0; d < columns.length; d++) {
      Feature.Use use = samples.isBounded(d) ? Feature.Use.FINITE : Feature.Use.COORDINATE;
      String name = samples.subject().names().get(d);
      features.add(new Feature(Exprs.variable(name), 1, use, columns[d], null));
    }
    return features;
  }
}
