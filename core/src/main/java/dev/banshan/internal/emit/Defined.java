package dev.banshan.internal.emit;

import static dev.banshan.internal.lang.syntax.Exprs.num;

import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Place;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Where an expression has a value. Elsewhere the interpreter reports an error, while a program
 * might go on with a wrong number.
 */
final class Defined {
  private final Ranges ranges = new Ranges(List.of());

  private Defined() {}

  /** Conditions that cannot fail if they are tested in order, without those that bounds ensure. */
  static List<Expr> conditions(Expr expr, Map<String, Interval> bounds) {
    Defined defined = new Defined();
    defined.ranges.add(expr, bounds);
    return defined.of(expr);
  }

  private List<Expr> of(Expr expr) {
    if (expr instanceof Expr.Comprehension loop) {
      return ofLoop(loop);
    }
    List<Expr> all = new ArrayList<>();
    if (expr instanceof Expr.And and) {
      all.addAll(of(and.left()));
      all.addAll(unless(Exprs.not(and.left()), and.right()));
    } else if (expr instanceof Expr.Or or) {
      all.addAll(of(or.left()));
      all.addAll(unless(or.left(), or.right()));
    } else if (expr instanceof Expr.Conditional choice) {
      all.addAll(of(choice.condition()));
      all.addAll(unless(Exprs.not(choice.condition()), choice.then()));
      all.addAll(unless(choice.condition(), choice.otherwise()));
    } else {
      Exprs.children(expr).forEach(child -> all.addAll(of(child)));
      all.addAll(own(expr));
    }
    return all;
  }

  private List<Expr> unless(Expr skipped, Expr expr) {
    List<Expr> needed = of(expr);
    return needed.isEmpty() ? needed : List.of(Exprs.or(skipped, Exprs.and(needed)));
  }

  /** Each clause, and then the item, must have a value in every pass of the clauses before it. */
  private List<Expr> ofLoop(Expr.Comprehension loop) {
    List<Expr> all = new ArrayList<>();
    List<Clause> clauses = loop.clauses();
    for (int i = 0; i <= clauses.size(); i++) {
      List<Expr> needed =
          of(
              i == clauses.size()
                  ? loop.item()
                  : clauses.get(i) instanceof Clause.For each
                      ? each.source()
                      : ((Clause.If) clauses.get(i)).condition());
      if (i == 0 || needed.isEmpty()) {
        all.addAll(needed);
      } else {
        Expr failure = Exprs.conditional(Exprs.and(needed), num(0), num(1));
        Expr failures = new Expr.Comprehension(failure, clauses.subList(0, i), Place.NOWHERE);
        all.add(Exprs.eq(Exprs.call(Builtin.SUM, failures), num(0)));
      }
    }
    return all;
  }

  /** What a node asks of its operands. */
  private List<Expr> own(Expr expr) {
    if (expr instanceof Expr.Binary binary) {
      Operator operator = binary.operator();
      return operator == Operator.DIV || operator == Operator.MOD
          ? notZero(binary.right())
          : operator == Operator.POW ? atLeast(binary.right(), 0) : List.of();
    } else if (expr instanceof Expr.Index index) {
      return inside(index.list(), index.index());
    } else if (expr instanceof Expr.Slice slice && slice.step() != null) {
      return notZero(slice.step());
    } else if (expr instanceof Expr.Call call) {
      return ofCall(call.function(), call.arguments());
    }
    return List.of();
  }

  private List<Expr> ofCall(Builtin function, List<Expr> arguments) {
    Expr first = arguments.get(0);
    return switch (function) {
      case ISQRT, DIVISORS -> atLeast(first, 0);
      case POWERS -> atLeast(first, 2);
      case DIGITS -> {
        List<Expr> both = new ArrayList<>(atLeast(first, 0));
        arguments.stream().skip(1).forEach(base -> both.addAll(atLeast(base, 2)));
        yield both;
      }
      case PUT -> inside(first, arguments.get(1));
      case MIN, MAX ->
          arguments.size() == 1
              ? List.of(Exprs.gt(Exprs.call(Builtin.LEN, first), num(0)))
              : List.of();
      default -> List.of();
    };
  }

  private List<Expr> atLeast(Expr number, int least) {
    return ranges.of(number).least().compareTo(BigInteger.valueOf(least)) >= 0
        ? List.of()
        : List.of(Exprs.ge(number, num(least)));
  }

  private List<Expr> notZero(Expr number) {
    return Interval.of(0, 0).within(ranges.of(number))
        ? List.of(Exprs.ne(number, num(0)))
        : List.of();
  }

  private List<Expr> inside(Expr list, Expr index) {
    Expr length =
        list instanceof Expr.ListOf items
            ? num(items.items().size())
            : Exprs.call(Builtin.LEN, list);
    Expr below = Exprs.lt(index, length);
    return ranges.of(index).natural()
        ? List.of(below)
        : List.of(below, Exprs.ge(index, Exprs.negate(length)));
  }
}
