package dev.banshan.internal.guess.formula;

import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.guess.sample.Finder;
import dev.banshan.internal.guess.sample.Samples;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Guesses formulas made of congruences, inequalities, min, max and xor. Losses are covered by a few
 * regions; Grundy values by a few regions with a term for each.
 */
public final class FormulaFinder implements Finder {
  private static final int ROWS = 6000;
  private static final int MOST_DIMENSIONS = 8;
  private static final int REFITS = 4;
  private static final int MOST_MISFITS = 300;
  private static final int MOST_CHECKED = 150_000;
  private static final int MOST_REGIONS = 30;
  private static final int MOST_CASES = 8;
  private static final int SEEDS = 3;

  @Override
  public Optional<Pattern> find(Samples samples, Budget budget) {
    SampleRows rows = SampleRows.of(samples, ROWS);
    if (rows.cells.length == 0 || samples.dimensions() > MOST_DIMENSIONS) {
      return Optional.empty();
    }
    for (int round = 0; round < REFITS; round++) {
      List<Feature> features = Features.of(rows, budget);
      Optional<Expr> guess =
          samples.theory() == Wins.THEORY
              ? losses(rows, features, budget)
              : values(rows, features, budget);
      if (guess.isEmpty()) {
        break;
      }
      Pattern pattern = Expression.of(samples.subject(), samples.theory(), guess.get());
      int[] misfits = misfits(pattern, samples, budget);
      if (misfits.length == 0) {
        return Optional.of(pattern);
      }
      rows = rows.with(misfits);
    }
    return Optional.empty();
  }

  private static int[] misfits(Pattern pattern, Samples samples, Budget budget) {
    return IntStream.range(0, Math.min(samples.cells(), MOST_CHECKED))
        .filter(cell -> !samples.fits(pattern, cell, budget))
        .limit(MOST_MISFITS)
        .toArray();
  }

  private static Optional<Expr> losses(SampleRows rows, List<Feature> features, Budget budget) {
    Regions regions = new Regions(features, budget);
    long[] lost = Bits.where(rows.values.length, row -> rows.values[row] == 1);
    long[] won = Bits.where(rows.values.length, row -> rows.values[row] == 0);
    Optional<List<Region>> direct = cover(regions, lost, won, MOST_REGIONS);
    int size = direct.map(List::size).orElse(MOST_REGIONS / 3);
    Optional<List<Region>> opposite =
        size > 2 ? cover(regions, won, lost, size - 1) : Optional.empty();
    if (opposite.isPresent()
        && (direct.isEmpty() || 3 * cost(opposite.get()) < 2 * cost(direct.get()))) {
      return Optional.of(Exprs.not(union(opposite.get())));
    }
    return direct.map(FormulaFinder::union);
  }

  private static int cost(List<Region> cover) {
    return cover.stream().mapToInt(Region::cost).sum();
  }

  private static Expr union(List<Region> cover) {
    return Exprs.or(cover.stream().map(Region::expr).toList());
  }

  private static Optional<List<Region>> cover(
      Regions regions, long[] wanted, long[] forbidden, int most) {
    List<Region> cover = new ArrayList<>();
    long[] left = wanted;
    while (!Bits.isEmpty(left)) {
      long[] open = left;
      int count = Bits.count(left);
      Optional<Region> best = Optional.empty();
      int covered = 0;
      for (int i = 0; i < SEEDS && covered < count; i++) {
        Optional<Region> next = regions.around(seed(left, i), left, forbidden);
        if (next.isPresent()
            && (best.isEmpty() || merit(next.get(), open) > merit(best.get(), open))) {
          best = next;
          covered = Bits.count(next.get().meet(open));
        }
      }
      // Later regions are seldom larger, so a small one shows that there will be too many.
      if (best.isEmpty() || covered * (most - cover.size()) < count) {
        return Optional.empty();
      }
      cover.add(best.get());
      left = Bits.and(left, Bits.not(best.get().meet(left)));
    }
    for (Region region : List.copyOf(cover)) {
      long[] only = region.meet(wanted);
      for (Region other : cover) {
        only = other.equals(region) ? only : Bits.and(only, Bits.not(other.meet(only)));
      }
      if (Bits.isEmpty(only)) {
        cover.remove(region);
      }
    }
    return Optional.of(cover);
  }

  private static double merit(Region region, long[] wanted) {
    return Regions.merit(Bits.count(region.meet(wanted)), region.cost());
  }

  // Spread through the rows, the first of them far from the exceptions near the origin.
  private static int seed(long[] rows, int which) {
    double place = (0.83 + which * 0.618) % 1;
    return Bits.select(rows, (int) (place * Bits.count(rows)));
  }

  /** A term with the rows, of those not yet explained, where it gives the value. */
  private static final class Fit {
    final Feature feature;
    final int offset;
    final long[] rows;
    final double merit;

    Fit(Feature feature, int seed, int[] values, long[] left) {
      this.feature = feature;
      offset = values[seed] - feature.values[seed];
      int shift = offset;
      rows =
          Bits.and(
              left, Bits.where(values.length, row -> feature.values[row] + shift == values[row]));
      merit = Regions.merit(Bits.count(rows), feature.cost + Math.abs(Integer.signum(offset)));
    }

    Expr expr() {
      return Expression.shifted(feature.expr, offset);
    }
  }

  private record Case(Region region, Fit fit) {}

  private static Optional<Expr> values(SampleRows rows, List<Feature> features, Budget budget) {
    List<Feature> terms = new ArrayList<>(List.of(features.get(0).number(0)));
    features.stream().filter(feature -> feature.use != Feature.Use.SIGN).forEach(terms::add);
    long[] left = Bits.where(rows.values.length, row -> true);
    Regions regions = null;
    List<Case> cases = new ArrayList<>();
    while (!Bits.isEmpty(left)) {
      long[] open = left;
      int needed = Math.max(1, Bits.count(left) / Math.max(1, MOST_CASES - cases.size()));
      List<Case> rivals = new ArrayList<>();
      for (int i = 0; i < SEEDS; i++) {
        budget.tick((long) terms.size() * rows.values.length / 25);
        int seed = seed(left, i);
        Fit fit =
            terms.stream()
                .filter(
                    term -> term.cost == 0 || Math.abs(rows.values[seed] - term.values[seed]) <= 2)
                .map(term -> new Fit(term, seed, rows.values, open))
                .max(Comparator.comparingDouble(each -> each.merit))
                .orElseThrow();
        long[] wrong = Bits.and(left, Bits.not(fit.rows));
        if (Bits.isEmpty(wrong)) {
          rivals = List.of(new Case(new Region(List.of()), fit));
          break;
        } else if (Bits.count(fit.rows) >= needed) {
          regions = regions == null ? new Regions(features, budget) : regions;
          Optional<Region> region = regions.around(seed, fit.rows, wrong);
          if (region.isPresent()) {
            rivals.add(new Case(region.get(), fit));
          }
        }
      }
      Optional<Case> best =
          rivals.stream().max(Comparator.comparingDouble(c -> merit(c.region(), open)));
      if (best.isEmpty() || Bits.count(best.get().region().meet(left)) < needed) {
        return Optional.empty();
      }
      cases.add(best.get());
      left = Bits.and(left, Bits.not(best.get().region().meet(left)));
    }
    Expr whole = cases.get(cases.size() - 1).fit().expr();
    for (int i = cases.size() - 2; i >= 0; i--) {
      whole = Exprs.conditional(cases.get(i).region().expr(), cases.get(i).fit().expr(), whole);
    }
    return Optional.of(whole);
  }
}
