package dev.banshan.internal.emit;

import dev.banshan.internal.lang.bounds.Interval;
import dev.banshan.internal.lang.bounds.Ranges;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.recipe.Routine;
import dev.banshan.internal.recipe.Table;
import java.util.List;
import java.util.Optional;

/** Bounds on the numbers of a program, which looks into tables and calls routines. */
final class ProgramRanges {
  private ProgramRanges() {}

  /** Ranges that have taken in nothing yet. */
  static Ranges of(List<Table> tables) {
    return new Ranges(
        (name, arguments) ->
            table(tables, name)
                .map(table -> Interval.of(0, table.largest()))
                .orElseGet(() -> Routine.named(name).result(arguments)));
  }

  static Optional<Table> table(List<Table> tables, String name) {
    return tables.stream().filter(table -> table.name().equals(name)).findFirst();
  }

  /** Bounds on everything that a C++ program computes, inside its helpers too. */
  static Interval hull(Ranges ranges, List<Table> tables) {
    Interval hull = Interval.of(0, 0);
    for (Expr node : ranges.nodes()) {
      List<Interval> operands = Exprs.children(node).stream().map(ranges::of).toList();
      hull = hull.hull(ranges.of(node));
      if (node.asRange().isPresent()) {
        hull = hull.hull(ranges.of(node).plus(Interval.of(0, 1)));
      } else if (node instanceof Expr.Slice) {
        hull = hull.hull(Interval.INT);
      } else if (node instanceof Expr.Call call) {
        hull = hull.hull(working(call.function(), Interval.upTo(operands.get(0).size())));
      } else if (node instanceof Expr.Apply apply && table(tables, apply.helper()).isEmpty()) {
        hull = hull.hull(Routine.named(apply.helper()).working(operands));
      }
    }
    return hull;
  }

  private static Interval working(Builtin function, Interval size) {
    return switch (function) {
      // Products modulo n, and a step of Pollard's rho.
      case IS_PRIME, FACTORS, DIVISORS, PRIMES -> size.times(size).plus(size).plus(Interval.COUNT);
      case FIBS -> size.times(Interval.of(0, 3));
      default -> Interval.of(0, 0);
    };
  }
}
