package dev.banshan.internal.emit;

import dev.banshan.internal.lang.bounds.Defined;
import dev.banshan.internal.lang.bounds.Interval;
import dev.banshan.internal.lang.bounds.LinearExpr;
import dev.banshan.internal.lang.bounds.Ranges;
import dev.banshan.internal.lang.bounds.VariableBounds;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Place;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.logic.Linear;
import dev.banshan.internal.recipe.Statement;
import dev.banshan.internal.recipe.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * What is known of the variables at one place in a program. Immutable.
 *
 * @param tables the program's, which bound the entries that are looked up
 * @param changing the variables that are assigned, with bounds on all their values
 * @param facts forms that are not negative, and as lone terms other conditions that hold
 */
record Known(
    List<Table> tables,
    Map<String, Held> variables,
    Map<String, Interval> changing,
    List<Linear<Expr>> facts) {
  private static final int MOST_FACTS = 16;

  /** A number, or a list of this depth, with bounds on every number in it. */
  record Held(int depth, Interval bounds) {
    static Held of(Expr value, Ranges ranges) {
      return new Held(ranges.depth(value), ranges.of(value));
    }

    /** A list that has the same depth and bounds for its entries. */
    private Expr samples() {
      Expr list = Exprs.list(List.of(Exprs.num(bounds.least()), Exprs.num(bounds.most())));
      for (int level = 0; level < depth; level++) {
        list = Exprs.list(List.of(list));
      }
      return list;
    }
  }

  Known(List<Table> tables, Map<String, Held> variables) {
    this(tables, variables, Map.of(), List.of());
  }

  Held get(String name) {
    return Objects.requireNonNull(variables.get(name));
  }

  Known with(String name, Held held) {
    Map<String, Held> more = new HashMap<>(variables);
    more.put(name, new Held(held.depth, changing.getOrDefault(name, held.bounds)));
    return new Known(tables, more, changing, facts);
  }

  boolean readsList(Expr expr) {
    return Exprs.freeVariables(expr).stream().anyMatch(name -> get(name).depth > 0);
  }

  Known changing(Map<String, Interval> assigned) {
    return new Known(tables, variables, assigned, facts);
  }

  /**
   * Adds an expression to the ranges. They take a list for a variable only from a loop around it.
   */
  Held measure(Expr expr, Ranges ranges) {
    Map<String, Interval> numbers = new HashMap<>();
    List<Clause> lists = new ArrayList<>();
    for (String name : Exprs.freeVariables(expr)) {
      Held held = get(name);
      if (held.depth == 0) {
        numbers.put(name, held.bounds);
      } else {
        lists.add(new Clause.For(name, held.samples(), Place.NOWHERE));
      }
    }
    ranges.add(new Expr.Comprehension(expr, lists, Place.NOWHERE), numbers);
    return Held.of(expr, ranges);
  }

  Ranges ranges(Expr expr) {
    Ranges ranges = ProgramRanges.of(tables);
    measure(expr, ranges);
    return ranges;
  }

  Held of(Expr expr) {
    return Held.of(expr, ranges(expr));
  }

  /** Conditions that all hold, tested in order, just where an expression has a value. */
  List<Expr> defined(Expr expr) {
    VariableBounds bounds = VariableBounds.NONE;
    for (String name : Exprs.freeVariables(expr)) {
      bounds = bounds.inLoop(name, get(name).samples());
    }
    return Defined.conditions(expr, bounds);
  }

  /** What is known after a statement, outside any loop of its own. */
  Known after(Statement step) {
    if (step instanceof Statement.Let let) {
      return with(let.name(), of(let.value()));
    }
    return step instanceof Statement.Require test ? assuming(test.condition()) : this;
  }

  /** What is known in the passes that get through a clause. */
  Known inside(Clause clause) {
    if (clause instanceof Clause.For each) {
      Held list = of(each.source());
      return with(each.name(), new Held(Math.max(0, list.depth - 1), list.bounds)).noting(clause);
    }
    return assuming(((Clause.If) clause).condition());
  }

  private Known assuming(Expr condition) {
    Known known = this;
    // The second round carries a bound back along a chain such as l <= r <= 100.
    for (int round = 0; round < 2; round++) {
      for (Expr part : Exprs.conjuncts(condition)) {
        known = isSteady(part) ? known.narrowed(part) : known;
      }
    }
    return known.noting(condition, true);
  }

  private boolean isSteady(Expr expr) {
    return changing.isEmpty() || Collections.disjoint(Exprs.freeVariables(expr), changing.keySet());
  }

  private Known narrowed(Expr condition) {
    Known known = this;
    for (String name : Exprs.freeVariables(condition)) {
      List<Clause> passing =
          get(name).depth == 0 ? List.of(new Clause.If(condition)) : everyEntry(name, condition);
      if (!passing.isEmpty()) {
        Expr probe = Exprs.variable(passing.get(0) instanceof Clause.For each ? each.name() : name);
        Interval left = of(new Expr.Comprehension(probe, passing, Place.NOWHERE)).bounds;
        known = left.isEmpty() ? known : known.with(name, new Held(get(name).depth, left));
      }
    }
    return known;
  }

  /**
   * Clauses that every entry of a list gets through if the condition holds; none if it says no such
   * thing.
   */
  private List<Clause> everyEntry(String name, Expr condition) {
    Expr list = Exprs.variable(name);
    Expr.Comprehension all = Quantifiers.all(condition).orElse(null);
    if (all != null
        && all.clauses().size() == 1
        && all.clauses().get(0) instanceof Clause.For each
        && each.source().equals(list)
        && get(name).depth == 1) {
      return List.of(each, new Clause.If(all.item()));
    }
    return condition
        .asComparison()
        .filter(
            test -> test.left().equals(Exprs.call(Builtin.MIN, list)) && !test.relation().holds(-1))
        .map(
            test ->
                List.<Clause>of(
                    new Clause.For("#x", list, Place.NOWHERE),
                    new Clause.If(Exprs.ge(Exprs.variable("#x"), test.right()))))
        .orElse(List.of());
  }

  /** With the linear facts of a clause, and the same bounds. */
  Known noting(Clause clause) {
    if (clause instanceof Clause.For each) {
      Expr name = Exprs.variable(each.name());
      return each.source()
          .asRange()
          .map(
              range ->
                  noting(
                      Exprs.and(Exprs.le(range.first(), name), Exprs.le(name, range.last())), true))
          .orElse(this);
    }
    return noting(((Clause.If) clause).condition(), true);
  }

  /** With the linear facts that follow where a condition holds or fails, and the same bounds. */
  Known noting(Expr condition, boolean holds) {
    List<Expr> parts =
        holds
            ? Exprs.conjuncts(condition)
            : condition.asOr().map(Exprs::children).orElse(List.of(condition));
    if (parts.size() > 1) {
      Known known = this;
      for (Expr part : parts) {
        known = known.noting(part, holds);
      }
      return known;
    } else if (condition.asNot().isPresent()) {
      return noting(condition.asNot().get().operand(), !holds);
    }
    Expr.Compare test = condition.asComparison().orElse(null);
    List<Linear<Expr>> more = new ArrayList<>(facts);
    if (test != null) {
      Relation relation = holds ? test.relation() : test.relation().negated();
      boolean above = relation == Relation.NE && implies(Relation.GE, test);
      more.addAll(LinearExpr.facts(above ? Relation.GT : relation, test.left(), test.right()));
    } else if (holds) {
      more.add(Linear.term(condition));
    }
    return isSteady(condition)
        ? new Known(
            tables,
            variables,
            changing,
            more.subList(Math.max(0, more.size() - MOST_FACTS), more.size()))
        : this;
  }

  /** Whether this very condition, which is no comparison, was noted. */
  boolean holds(Expr condition) {
    return facts.contains(Linear.term(condition));
  }

  /**
   * Whether one or two of the facts show that the sides of a comparison of numbers stand in a
   * relation.
   */
  boolean implies(Relation relation, Expr.Compare sides) {
    return relation != Relation.NE
        && LinearExpr.facts(relation, sides.left(), sides.right()).stream()
            .allMatch(goal -> follows(goal, 0, 2));
  }

  private boolean follows(Linear<Expr> goal, int from, int most) {
    boolean plain =
        goal.constant().signum() >= 0
            && goal.terms().entrySet().stream()
                .allMatch(
                    term ->
                        term.getValue().signum() > 0
                            && term.getKey().asCall(Builtin.LEN).isPresent());
    return plain
        || (most > 0
            && IntStream.range(from, facts.size())
                .anyMatch(i -> follows(goal.minus(facts.get(i)), i + 1, most - 1)));
  }
}
