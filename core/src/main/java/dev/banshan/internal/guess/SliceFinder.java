package dev.banshan.internal.guess;

import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Repetition;
import dev.banshan.internal.guess.sample.Finder;
import dev.banshan.internal.guess.sample.Samples;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Where all coordinates but one are bounded, guesses a period along that one for each case. */
public final class SliceFinder implements Finder {
  private static final int MOST_CASES = 100;

  @Override
  public Optional<Pattern> find(Samples samples, Budget budget) {
    int[] free =
        IntStream.range(0, samples.dimensions()).filter(d -> !samples.isBounded(d)).toArray();
    if (free.length != 1 || samples.dimensions() == 1) {
      return Optional.empty();
    }
    int axis = free[0];
    boolean grundy = samples.theory() == Nimbers.THEORY;
    List<String> names = samples.subject().names();
    Map<Expr, List<Expr>> cases = new LinkedHashMap<>();
    for (int cell = 0; cell < samples.cells() && cases.size() <= MOST_CASES; cell++) {
      budget.tick();
      int[] point = samples.coordinates(cell);
      int[] line = point[axis] == 0 ? line(samples, point, axis) : new int[0];
      if (IntStream.of(line).allMatch(value -> value == Samples.ABSENT)) {
        continue;
      }
      Optional<Repetition> found = Repetition.of(line, grundy);
      if (found.isEmpty()) {
        return Optional.empty();
      }
      Expr heap = Exprs.variable(names.get(axis));
      List<Expr> here =
          IntStream.range(0, point.length)
              .filter(d -> d != axis)
              .mapToObj(d -> Exprs.eq(Exprs.variable(names.get(d)), Exprs.num(point[d])))
              .toList();
      Expr formula = grundy ? found.get().formula(heap) : found.get().ones(heap);
      cases.computeIfAbsent(formula, key -> new ArrayList<>()).add(Exprs.and(here));
    }
    if (cases.isEmpty() || cases.size() > MOST_CASES) {
      return Optional.empty();
    }
    Expr whole = grundy ? values(cases) : losses(cases);
    return Optional.of(
        Expression.of(samples.subject(), samples.theory(), Formula.fold(whole, budget)));
  }

  private static int[] line(Samples samples, int[] start, int axis) {
    int[] point = start.clone();
    int[] line = new int[samples.side(axis)];
    for (; point[axis] < line.length; point[axis]++) {
      line[point[axis]] = samples.at(point);
    }
    return line;
  }

  private static Expr losses(Map<Expr, List<Expr>> cases) {
    if (cases.size() == 1) {
      return cases.keySet().iterator().next();
    }
    cases.remove(Exprs.FALSE);
    return Exprs.or(
        cases.entrySet().stream()
            .map(each -> Exprs.and(Exprs.or(each.getValue()), each.getKey()))
            .toList());
  }

  private static Expr values(Map<Expr, List<Expr>> cases) {
    List<Map.Entry<Expr, List<Expr>>> all = new ArrayList<>(cases.entrySet());
    Expr whole = all.get(all.size() - 1).getKey();
    for (int i = all.size() - 2; i >= 0; i--) {
      whole = Exprs.conditional(Exprs.or(all.get(i).getValue()), all.get(i).getKey(), whole);
    }
    return whole;
  }
}
