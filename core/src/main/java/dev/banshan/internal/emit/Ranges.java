package dev.banshan.internal.emit;

import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Bounds on every node of some expressions, by interval arithmetic. They say where a machine's
 * {@code /} and {@code %} already floor, and how wide the integers of a C++ program must be.
 */
final class Ranges {
  /** A number has depth 0. The bounds of a list are those of the numbers in it. */
  private record Shape(int depth, Interval bounds) {
    Shape hull(Shape other) {
      return new Shape(Math.max(depth, other.depth), bounds.hull(other.bounds));
    }

    Shape deeper(int by) {
      return new Shape(depth + by, bounds);
    }
  }

  private static final Shape CONDITION = new Shape(0, Interval.of(0, 1));

  private final List<Table> tables;
  private final IdentityHashMap<Expr, Shape> shapes = new IdentityHashMap<>();
  private Interval hull = Interval.of(0, 0);

  Ranges(List<Table> tables) {
    this.tables = tables;
  }

  /** Takes in an expression over numbers with these bounds, and returns its own. */
  Interval add(Expr expr, Map<String, Interval> numbers) {
    Map<String, Shape> scope = new HashMap<>();
    numbers.forEach((name, bounds) -> scope.put(name, new Shape(0, bounds)));
    return visit(expr, scope).bounds();
  }

  Interval of(Expr node) {
    return Objects.requireNonNull(shapes.get(node)).bounds();
  }

  int depth(Expr node) {
    return Objects.requireNonNull(shapes.get(node)).depth();
  }

  /** The truth of a comparison that is the same for all inputs, as many are below 2^63. */
  Optional<Boolean> settled(Expr condition) {
    if (!(condition instanceof Expr.Compare compare)) {
      return Optional.empty();
    }
    Interval gap = of(compare.left()).apply(Operator.SUB, of(compare.right()));
    Set<Boolean> truths =
        IntStream.rangeClosed(gap.least().signum(), gap.most().signum())
            .mapToObj(compare.relation()::holds)
            .collect(Collectors.toSet());
    return truths.size() == 1 ? truths.stream().findFirst() : Optional.empty();
  }

  /** Bounds on everything that is computed, inside helpers too. */
  Interval hull() {
    return hull;
  }

  private Shape visit(Expr expr, Map<String, Shape> scope) {
    Shape shape = shape(expr, scope);
    shapes.merge(expr, shape, Shape::hull);
    hull = hull.hull(shape.bounds());
    return shape;
  }

  private Shape shape(Expr expr, Map<String, Shape> scope) {
    if (expr instanceof Expr.Num number) {
      return new Shape(0, new Interval(number.value(), number.value()));
    } else if (expr instanceof Expr.Var variable) {
      return Objects.requireNonNull(scope.get(variable.name()));
    } else if (expr instanceof Expr.Comprehension loop) {
      return comprehension(loop, new HashMap<>(scope));
    }
    List<Shape> parts = Exprs.children(expr).stream().map(child -> visit(child, scope)).toList();
    if (expr instanceof Expr.Negate) {
      return new Shape(0, parts.get(0).bounds().negate());
    } else if (expr instanceof Expr.Binary binary) {
      return parts.get(0).depth() > 0
          ? union(parts)
          : new Shape(0, parts.get(0).bounds().apply(binary.operator(), parts.get(1).bounds()));
    } else if (expr instanceof Expr.Conditional choice) {
      return union(Stream.of(choice.then(), choice.otherwise()).map(shapes::get).toList());
    } else if (expr instanceof Expr.ListOf) {
      return union(parts).deeper(1);
    } else if (expr instanceof Expr.Range) {
      hull = hull.hull(union(parts).bounds().plus(Interval.of(0, 1)));
      return union(parts).deeper(1);
    } else if (expr instanceof Expr.Index) {
      return parts.get(0).deeper(-1);
    } else if (expr instanceof Expr.Slice) {
      hull = hull.hull(Interval.INT);
      return parts.get(0);
    } else if (expr instanceof Expr.Call call) {
      return isLogarithm(call)
          ? new Shape(0, bits(parts.get(0).bounds()))
          : call(call.function(), parts);
    } else if (expr instanceof Expr.Apply apply) {
      return apply(apply.helper(), parts.stream().map(Shape::bounds).toList());
    }
    return CONDITION;
  }

  private Shape comprehension(Expr.Comprehension loop, Map<String, Shape> scope) {
    for (Clause clause : loop.clauses()) {
      if (clause instanceof Clause.For each) {
        scope.put(each.name(), visit(each.source(), scope).deeper(-1));
      } else if (clause instanceof Clause.If test) {
        visit(test.condition(), scope);
      }
    }
    return visit(loop.item(), scope).deeper(1);
  }

  private Shape apply(String name, List<Interval> arguments) {
    for (Table table : tables) {
      if (table.name().equals(name)) {
        return new Shape(0, Interval.of(0, table.largest()));
      }
    }
    Routine routine = Routine.named(name);
    hull = hull.hull(routine.working(arguments));
    return new Shape(0, routine.result(arguments));
  }

  private Shape call(Builtin function, List<Shape> arguments) {
    Interval first = arguments.get(0).bounds();
    Interval natural = Interval.upTo(union(arguments).bounds().size());
    Stream<Interval> all = arguments.stream().map(Shape::bounds);
    if (function == Builtin.IS_PRIME
        || function == Builtin.FACTORS
        || function == Builtin.DIVISORS
        || function == Builtin.PRIMES) {
      // Products modulo n, and a step of Pollard's rho.
      hull = hull.hull(natural.times(natural).plus(natural).plus(Interval.COUNT));
    } else if (function == Builtin.FIBS) {
      hull = hull.hull(natural.times(Interval.of(0, 3)));
    }
    return switch (function) {
      case MIN -> new Shape(0, all.reduce(first, Interval::min));
      case MAX -> new Shape(0, all.reduce(first, Interval::max));
      case ABS, GCD -> new Shape(0, natural);
      case ISQRT -> new Shape(0, first.bounded() ? Interval.upTo(first.size().sqrt()) : natural);
      case LEN -> new Shape(0, Interval.COUNT);
      case POPCOUNT -> new Shape(0, bits(first));
      case SUM -> new Shape(0, first.times(Interval.COUNT));
      case IS_PRIME -> CONDITION;
      case SORTED -> arguments.get(0);
      case PUT -> arguments.get(0).hull(arguments.get(2));
      case DIGITS, DIVISORS, FACTORS, FIBS, PRIMES, POWERS -> new Shape(1, natural);
    };
  }

  /** Whether it counts the digits or the factors of a number. */
  private static boolean isLogarithm(Expr.Call call) {
    return call.function() == Builtin.LEN
        && call.arguments().get(0) instanceof Expr.Call list
        && (list.function() == Builtin.DIGITS || list.function() == Builtin.FACTORS);
  }

  private static Interval bits(Interval number) {
    return number.bounded() ? Interval.of(0, number.size().bitLength()) : Interval.COUNT;
  }

  private static Shape union(List<Shape> parts) {
    return parts.stream().reduce(Shape::hull).orElse(new Shape(0, Interval.of(0, 0)));
  }
}
