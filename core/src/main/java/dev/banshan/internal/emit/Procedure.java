package dev.banshan.internal.emit;

import dev.banshan.internal.emit.Known.Held;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.bounds.Interval;
import dev.banshan.internal.lang.bounds.Ranges;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.recipe.Routine;
import dev.banshan.internal.recipe.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * A function of a program, ready to be written.
 *
 * @param known what holds of its parameters, and of the variables that it assigns
 */
record Procedure(Routine routine, List<Variable> parameters, List<Statement> body, Known known) {
  private static final int ROUNDS_BEFORE_WIDENING = 3;

  /**
   * Polishes a body, and adds its expressions to the ranges.
   *
   * @param fixedWidth whether numbers can overflow, so that a variable with no bound must be
   *     checked
   */
  static Procedure of(
      Routine routine,
      List<Variable> parameters,
      List<Statement> steps,
      Known given,
      Ranges ranges,
      boolean fixedWidth) {
    Known unsure = given.changing(changing(steps, given));
    List<Statement> body =
        Locals.of(
            Hoisting.of(Polish.of(steps, unsure), unsure),
            Set.copyOf(parameters.stream().map(Variable::name).toList()));
    if (fixedWidth) {
      body = checked(body, unsure.changing());
    }
    Known known = given.changing(changing(body, given));
    measure(body, known, ranges, new HashMap<>());
    return new Procedure(routine, parameters, body, known);
  }

  private static List<Statement> checked(List<Statement> steps, Map<String, Interval> changing) {
    List<Statement> checked = new ArrayList<>();
    for (Statement step : steps) {
      if (step instanceof Statement.Assign set
          && !Objects.requireNonNull(changing.get(set.name())).bounded()) {
        checked.add(new Statement.Assign(set.name(), set.index(), Routine.CHECKED.of(set.value())));
      } else {
        checked.add(
            step instanceof Statement.Loop loop
                ? new Statement.Loop(loop.clauses(), checked(loop.body(), changing))
                : step);
      }
    }
    return checked;
  }

  /** Bounds on each assigned variable that no run of the steps leaves. */
  private static Map<String, Interval> changing(List<Statement> steps, Known given) {
    Map<String, Interval> bounds = new HashMap<>();
    assigned(steps).forEach(name -> bounds.put(name, Interval.of(0, 0)));
    for (int round = 0; !bounds.isEmpty(); round++) {
      Map<String, Interval> found = new HashMap<>();
      measure(steps, given.changing(bounds), ProgramRanges.of(given.tables()), found);
      if (found.entrySet().stream()
          .allMatch(
              one -> one.getValue().within(Objects.requireNonNull(bounds.get(one.getKey()))))) {
        return found;
      }
      boolean widens = round >= ROUNDS_BEFORE_WIDENING;
      found.forEach(
          (name, values) ->
              bounds.merge(
                  name,
                  values,
                  (old, seen) ->
                      seen.within(old) || !widens
                          ? old.hull(seen)
                          : old.hull(seen).natural() ? Interval.NATURAL : Interval.ALL));
    }
    return bounds;
  }

  private static Stream<String> assigned(List<Statement> steps) {
    return steps.stream()
        .flatMap(
            step ->
                step instanceof Statement.Loop loop
                    ? assigned(loop.body())
                    : step instanceof Statement.Assign set
                        ? Stream.of(set.name())
                        : Stream.empty());
  }

  /** Adds the steps to the ranges, and the values that assigned variables take to {@code found}. */
  private static void measure(
      List<Statement> steps, Known given, Ranges ranges, Map<String, Interval> found) {
    Known known = given;
    for (Statement step : steps) {
      Known here = known;
      if (step instanceof Statement.Loop loop) {
        for (Clause clause : loop.clauses()) {
          here.measure(
              clause instanceof Clause.For each ? each.source() : ((Clause.If) clause).condition(),
              ranges);
          here = here.inside(clause);
        }
        measure(loop.body(), here, ranges, found);
      } else {
        Known outer = here;
        step.map(
            expr -> {
              outer.measure(expr, ranges);
              return expr;
            });
      }
      if (step instanceof Statement.Assign set) {
        found.merge(set.name(), ranges.of(set.value()), Interval::hull);
      } else if (step instanceof Statement.Let let && known.changing().containsKey(let.name())) {
        found.merge(let.name(), ranges.of(let.value()), Interval::hull);
      }
      known = known.after(step);
    }
  }

  /** What a routine is given wherever the ranges have a call of it. */
  static Map<String, Held> arguments(Routine routine, List<Variable> parameters, Ranges ranges) {
    Map<String, Held> given = new HashMap<>();
    for (Expr node : ranges.nodes()) {
      List<Expr> arguments = Exprs.children(node);
      if (arguments.size() == parameters.size()
          && node.equals(routine.of(arguments.toArray(Expr[]::new)))) {
        for (int i = 0; i < arguments.size(); i++) {
          Variable parameter = parameters.get(i);
          given.merge(
              parameter.name(),
              new Held(parameter.depth(), ranges.of(arguments.get(i))),
              (a, b) -> new Held(a.depth(), a.bounds().hull(b.bounds())));
        }
      }
    }
    return given;
  }

  String code(Dialect dialect) {
    return dialect.function(routine, parameters, () -> code(body, dialect));
  }

  private String code(List<Statement> steps, Dialect dialect) {
    StringJoiner lines = new StringJoiner("\n");
    for (Statement step : steps) {
      if (step instanceof Statement.Let let) {
        lines.add(
            dialect.let(
                let.name(),
                let.value(),
                known.changing().getOrDefault(let.name(), dialect.ranges.of(let.value()))));
      } else if (step instanceof Statement.Assign set) {
        lines.add(dialect.assign(set));
      } else if (step instanceof Statement.Loop loop) {
        lines.add(dialect.nest(loop.clauses(), () -> code(loop.body(), dialect)));
      } else if (step instanceof Statement.Require test) {
        lines.add(dialect.require(test));
      } else if (step instanceof Statement.Output line) {
        Expr parts = line.parts();
        lines.add(
            dialect.print(
                parts == null
                    ? Code.atom(Prose.quoted(line.words()))
                    : Code.call(dialect.helper("stateText"), dialect.code(parts))));
        if (line.last()) {
          lines.add(dialect.statement("return"));
        }
      } else {
        lines.add(dialect.body(((Statement.Return) step).value()));
      }
    }
    return lines.toString();
  }
}
