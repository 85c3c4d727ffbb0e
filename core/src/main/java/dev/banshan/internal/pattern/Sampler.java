package dev.banshan.internal.pattern;

import dev.banshan.internal.game.Analysis;
import dev.banshan.internal.game.Budget;
import dev.banshan.internal.game.Goal;
import dev.banshan.internal.game.OutOfBudget;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Verdict;
import dev.banshan.internal.lang.Expr;
import dev.banshan.internal.lang.Exprs;
import dev.banshan.internal.search.PlainSearch;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/** Tabulates a subject on boxes of small points. */
public final class Sampler {
  /** A coordinate that never reaches this is treated as a case to split on. */
  static final int BOUNDED = 48;

  private static final int STEPS = 1200;

  private final Subject subject;
  private final PlainSearch search = new PlainSearch();
  private final int[] largest;
  private final boolean[] wide;

  /** Walks at random among the positions, to see how far each coordinate goes. */
  public Sampler(Subject subject, Budget budget) {
    this.subject = subject;
    int size = subject.names().size();
    largest = new int[size];
    wide = new boolean[size];
    Random random = new Random(1);
    List<BigInteger> point = null;
    for (int step = 0; step < STEPS * size; step++) {
      List<BigInteger> next = new ArrayList<>();
      int changed = random.nextInt(size);
      for (int d = 0; d < size; d++) {
        boolean kept = point != null && d != changed && random.nextInt(4) > 0;
        next.add(
            point != null && kept
                ? point.get(d)
                : BigInteger.valueOf(random.nextInt(2 << random.nextInt(8))));
      }
      if (subject.rules().objection(subject.position(next), budget).isEmpty()) {
        point = next;
        Arrays.setAll(largest, d -> Math.max(largest[d], next.get(d).intValue()));
      }
    }
    Set<String> state = Set.copyOf(subject.names().subList(0, subject.stateSize()));
    for (int d = 0; d < size; d++) {
      String name = subject.names().get(d);
      wide[d] =
          state.contains(name)
              || Trees.expressions(subject.tree()).stream().anyMatch(e -> limits(e, name, state));
    }
  }

  // A parameter that is compared with the state, like a target to count up to, is as large as it.
  private static boolean limits(Expr expr, String parameter, Set<String> state) {
    if (expr instanceof Expr.Compare) {
      Set<String> names = Exprs.freeVariables(expr);
      return names.contains(parameter) && !Collections.disjoint(names, state);
    }
    return Exprs.children(expr).stream().anyMatch(child -> limits(child, parameter, state));
  }

  /** The sides of a box with about so many points. */
  public int[] sides(int points) {
    int side = 4;
    while (side < points && volume(sides(side, parameterSide(side))) < points) {
      side += 1 + side / 16;
    }
    return sides(side, parameterSide(side));
  }

  private static int parameterSide(int side) {
    return 3 + (int) Math.sqrt(side);
  }

  int[] sides(int side, int parameterSide) {
    int[] sides = new int[largest.length];
    Arrays.setAll(
        sides, d -> largest[d] < BOUNDED ? largest[d] + 1 : wide[d] ? side : parameterSide);
    return sides;
  }

  private static double volume(int[] sides) {
    return Arrays.stream(sides).asDoubleStream().reduce(1, (a, b) -> a * b);
  }

  /** Empty if some position is a draw, or has no Grundy value where one is asked for. */
  public Optional<Samples> take(Claim.Kind kind, int[] box, Budget budget) {
    int[] sides = box.clone();
    Arrays.setAll(sides, d -> box[d] + (largest[d] < BOUNDED ? Samples.MARGIN : 0));
    budget.fit((long) Math.min(volume(sides) * Integer.BYTES * 4, Long.MAX_VALUE / 2));
    if (volume(sides) > 1 << 26) {
      throw new OutOfBudget("out of memory");
    }
    int[] values = new int[(int) volume(sides)];
    Arrays.fill(values, Samples.ABSENT);
    Samples empty = new Samples(subject, kind, sides, values);
    Goal goal = kind == Claim.Kind.GRUNDY ? Goal.GRUNDY : Goal.of(subject.convention());
    for (int cell = 0; cell < values.length; cell++) {
      Position position = subject.position(empty.point(cell));
      if (inside(empty.coordinates(cell), box)
          && subject.rules().objection(position, budget).isEmpty()) {
        Optional<Verdict> verdict = search.analyse(position, goal, budget).map(Analysis::verdict);
        if (verdict.isEmpty() || verdict.get().outcome() == Outcome.DRAW) {
          return Optional.empty();
        }
        BigInteger grundy = verdict.get().grundy();
        boolean lost = verdict.get().outcome() == Outcome.LOSS;
        values[cell] =
            kind == Claim.Kind.GRUNDY && grundy != null ? grundy.intValue() : lost ? 1 : 0;
      }
    }
    return Optional.of(new Samples(subject, kind, sides, values));
  }

  private static boolean inside(int[] point, int[] box) {
    for (int d = 0; d < box.length; d++) {
      if (point[d] >= box[d]) {
        return false;
      }
    }
    return true;
  }
}
