package dev.banshan.internal.check;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.bounds.Interval;
import dev.banshan.internal.lang.bounds.VariableBounds;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.lang.syntax.RuleError;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Conditions solved for one {@link MeasureNames measure} at a time, so that a test can be drawn to
 * meet them: {@code k + 1 <= len(a)} is an upper bound on k and a lower one on the length.
 */
final class Aims {
  private record Aim(String measure, boolean upper, Formula bound, List<Variable> needs) {}

  private static final String ENTRY = "an entry";

  private final List<Variable> variables;
  private final Map<Expr, String> measures;
  private final List<Aim> aims = new ArrayList<>();

  /** What each entry of a list must meet, besides its bounds. */
  private final Map<String, List<Formula>> filters = new HashMap<>();

  /** The conditions are checked trees over the variables. */
  Aims(List<Variable> variables, List<Expr> conditions) {
    this.variables = variables;
    measures = MeasureNames.of(variables);
    conditions.forEach(condition -> read(condition, Map.of()));
  }

  /** {@code each} has the measures that a loop around the condition ranges over. */
  private void read(Expr condition, Map<Expr, String> each) {
    for (Expr part : Exprs.conjuncts(condition)) {
      part.asComparison()
          .ifPresent(
              test -> {
                Relation relation = test.relation();
                Expr gap = Exprs.num(relation.holds(0) ? 0 : 1);
                if (!relation.holds(1)) {
                  solve(test.left(), true, Exprs.sub(test.right(), gap), each);
                  solve(test.right(), false, Exprs.add(test.left(), gap), each);
                }
                if (!relation.holds(-1)) {
                  solve(test.left(), false, Exprs.add(test.right(), gap), each);
                  solve(test.right(), true, Exprs.sub(test.left(), gap), each);
                }
                if (relation == Relation.EQ && test.right().equals(Exprs.num(0))) {
                  Exprs.counted(test.left()).ifPresent(loop -> readAll(loop, each));
                }
              });
    }
  }

  /** Takes in a loop whose item is true at no pass. */
  private void readAll(Expr.Comprehension loop, Map<Expr, String> outer) {
    Expr holds = loop.item().asNot().map(Expr.Not::operand).orElseGet(() -> Exprs.not(loop.item()));
    Map<Expr, String> each = new HashMap<>(outer);
    for (Clause clause : loop.clauses()) {
      if (!(clause instanceof Clause.For pass)) {
        return;
      }
      Expr item = Exprs.variable(pass.name());
      for (Variable list : variables) {
        Expr whole = Exprs.variable(list.name());
        boolean indices =
            pass.source()
                .asRange()
                .filter(
                    range ->
                        range.first().equals(Exprs.num(0))
                            && range
                                .last()
                                .equals(Exprs.sub(Exprs.call(Builtin.LEN, whole), Exprs.num(1))))
                .isPresent();
        Expr entry = indices ? Exprs.index(whole, item) : item;
        boolean own = indices || pass.source().equals(whole);
        if (own && list.depth() == 2) {
          each.put(Exprs.call(Builtin.LEN, entry), MeasureNames.width(list.name()));
        } else if (own
            ? list.depth() == 1
            : MeasureNames.width(list.name())
                .equals(each.get(Exprs.call(Builtin.LEN, pass.source())))) {
          each.put(entry, list.name());
          for (Expr part : Exprs.conjuncts(holds)) {
            filter(list.name(), named(part, Map.of(entry, ENTRY)));
          }
        }
      }
    }
    read(holds, each);
  }

  private void filter(String list, Expr test) {
    boolean bound =
        test.asComparison()
            .filter(
                it ->
                    it.relation() != Relation.NE
                        && List.of(it.left(), it.right()).contains(Exprs.variable(ENTRY)))
            .isPresent();
    if (!bound && Exprs.freeVariables(test).equals(Set.of(ENTRY))) {
      filters
          .computeIfAbsent(list, name -> new ArrayList<>())
          .add(Formula.condition(test, List.of(Variable.number(ENTRY))));
    }
  }

  /** Takes in that {@code side} is at most, or at least, {@code bound}. */
  private void solve(Expr side, boolean upper, Expr bound, Map<Expr, String> each) {
    Optional.ofNullable(each.getOrDefault(side, measures.get(side)))
        .or(() -> variable(side, 0))
        .or(
            () ->
                side.asCall(upper ? Builtin.MAX : Builtin.MIN)
                    .filter(call -> call.arguments().size() == 1)
                    .flatMap(call -> variable(call.arguments().get(0), 1)))
        .ifPresent(measure -> add(measure, upper, named(bound, measures)));
    side.asBinary(Operator.ADD)
        .ifPresent(
            sum -> {
              solve(sum.left(), upper, Exprs.sub(bound, sum.right()), each);
              solve(sum.right(), upper, Exprs.sub(bound, sum.left()), each);
            });
    side.asBinary(Operator.SUB)
        .ifPresent(
            difference -> {
              solve(difference.left(), upper, Exprs.add(bound, difference.right()), each);
              solve(difference.right(), !upper, Exprs.sub(difference.left(), bound), each);
            });
    side.asBinary(Operator.MUL)
        .ifPresent(
            product -> {
              divide(product.left(), product.right(), upper, bound, each);
              divide(product.right(), product.left(), upper, bound, each);
            });
    side.asBinary(Operator.DIV)
        .filter(quotient -> quotient.right().asNumber().filter(by -> by.signum() > 0).isPresent())
        .ifPresent(
            quotient ->
                solve(
                    quotient.left(),
                    upper,
                    upper
                        ? Exprs.sub(
                            Exprs.mul(Exprs.add(bound, Exprs.num(1)), quotient.right()),
                            Exprs.num(1))
                        : Exprs.mul(bound, quotient.right()),
                    each));
    side.asCall(Builtin.ABS)
        .filter(call -> upper)
        .ifPresent(
            call -> {
              solve(call.arguments().get(0), true, bound, each);
              solve(call.arguments().get(0), false, Exprs.negate(bound), each);
            });
  }

  /** A factor that is not positive bounds nothing, and so is made a division by zero. */
  private void divide(Expr side, Expr factor, boolean upper, Expr bound, Map<Expr, String> each) {
    Expr by =
        factor.asNumber().filter(number -> number.signum() > 0).isPresent()
            ? factor
            : Exprs.call(Builtin.MAX, factor, Exprs.num(0));
    solve(
        side,
        upper,
        Exprs.div(upper ? bound : Exprs.add(bound, Exprs.sub(by, Exprs.num(1))), by),
        each);
  }

  private Optional<String> variable(Expr expr, int depth) {
    return expr.asName()
        .filter(
            name -> variables.stream().anyMatch(v -> v.name().equals(name) && v.depth() == depth));
  }

  private static Expr named(Expr expr, Map<Expr, String> names) {
    String name = names.get(expr);
    return name != null
        ? Exprs.variable(name)
        : Exprs.mapChildren(expr, child -> named(child, names));
  }

  private void add(String measure, boolean upper, Expr bound) {
    Set<String> free = Exprs.freeVariables(bound);
    List<Variable> needs =
        Stream.concat(variables.stream(), measures.values().stream().map(Variable::number))
            .filter(variable -> free.contains(variable.name()))
            .toList();
    if (needs.size() == free.size()) {
      aims.add(new Aim(measure, upper, Formula.number(bound, needs), needs));
    }
  }

  /** A span cut down by the bounds that can be worked out from the values so far. */
  Space.Span narrow(String measure, Space.Span span, Map<String, Value> known, Budget budget) {
    Space.Span left = span;
    for (Aim aim : aims) {
      if (aim.measure().equals(measure)
          && aim.needs().stream().allMatch(v -> known.containsKey(v.name()))) {
        try {
          left =
              left.cut(
                  aim.upper(),
                  aim.bound()
                      .number(aim.needs().stream().map(v -> known.get(v.name())).toList(), budget));
        } catch (RuleError undefined) {
          // Then it bounds nothing.
        }
      }
    }
    return left;
  }

  /** Carries the spans one link along each chain such as {@code 2 <= k <= len(a)}. */
  void propagate(Map<String, Space.Span> spans) {
    for (Aim aim : aims) {
      Expr bound = aim.bound().expr();
      if (aim.needs().stream().allMatch(v -> v.depth() == 0) && isSum(bound)) {
        Map<String, Interval> known = new HashMap<>();
        spans.forEach((name, span) -> known.put(name, new Interval(span.least(), span.most())));
        Interval reach = VariableBounds.of(known).of(bound);
        if (reach.bounded()) {
          spans.computeIfPresent(
              aim.measure(),
              (name, span) -> span.cut(aim.upper(), aim.upper() ? reach.most() : reach.least()));
        }
      }
    }
  }

  /** Whether it has no quotient by a variable, which bounds nothing where that is 0. */
  private static boolean isSum(Expr expr) {
    return expr.asBinary(Operator.DIV)
            .filter(quotient -> quotient.right().asNumber().isEmpty())
            .isEmpty()
        && Exprs.children(expr).stream().allMatch(Aims::isSum);
  }

  /** Whether a number meets the conditions that are on every entry of a list. */
  boolean suits(String list, BigInteger entry, Budget budget) {
    try {
      for (Formula filter : filters.getOrDefault(list, List.of())) {
        if (!filter.holds(List.of(Value.of(entry)), budget)) {
          return false;
        }
      }
      return true;
    } catch (RuleError undefined) {
      return false;
    }
  }
}
