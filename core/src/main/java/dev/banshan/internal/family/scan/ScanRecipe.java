package dev.banshan.internal.family.scan;

import static dev.banshan.internal.lang.syntax.Exprs.add;
import static dev.banshan.internal.lang.syntax.Exprs.index;
import static dev.banshan.internal.lang.syntax.Exprs.num;
import static dev.banshan.internal.lang.syntax.Exprs.sub;
import static dev.banshan.internal.lang.syntax.Exprs.variable;

import dev.banshan.internal.family.LocalLogic;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Place;
import dev.banshan.internal.recipe.Recipe;
import dev.banshan.internal.recipe.Statement;
import dev.banshan.internal.recipe.Table;
import dev.banshan.internal.value.Wins;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A scan as a program: a table of steps, and one loop. */
final class ScanRecipe {
  private static final String STATE = "#state";
  private static final Expr PLACE = variable("#i");

  private ScanRecipe() {}

  static Recipe of(RowScan scan) {
    WordAutomaton automaton = scan.automaton();
    Table next =
        new Table(
            "NEXT",
            "For each state, the state that each class of number leads to.",
            new IntArrayList(automaton.next().stream().flatMap(List::stream).toList()),
            scan.classes().letters());
    Table values =
        new Table("VALUES", "The value of each state.", new IntArrayList(automaton.labels()), 0);
    UnaryOperator<Expr> step =
        number ->
            Recipe.entry(
                next,
                add(
                    Exprs.mul(variable(STATE), num(scan.classes().letters())),
                    scan.classes().letter(number)));
    List<String> numbers = new ArrayList<>(scan.names());
    List<Statement> steps = new ArrayList<>();
    Expr row = view(scan.view(), variable(numbers.remove(scan.list())), steps);
    steps.add(new Statement.Let(STATE, num(0)));
    numbers.forEach(
        name -> steps.add(new Statement.Assign(STATE, null, step.apply(variable(name)))));
    steps.add(
        new Statement.Loop(
            List.of(new Clause.For("#x", row, Place.NOWHERE)),
            List.of(new Statement.Assign(STATE, null, step.apply(variable("#x"))))));
    Expr value = Recipe.entry(values, variable(STATE));
    return new Recipe(
        scan.theory() == Wins.THEORY ? Exprs.ne(value, num(0)) : value,
        List.of(next, values),
        Map.of(),
        steps);
  }

  /** The numbers that are read. The lengths of runs are the gaps between their ends. */
  private static Expr view(RowView view, Expr list, List<Statement> steps) {
    Expr row = view.sorted() ? let("#sorted", Exprs.call(Builtin.SORTED, list), steps) : list;
    Expr after = add(PLACE, num(1));
    if (view.measure() == RowView.Measure.RUNS) {
      Clause last =
          new Clause.If(
              Exprs.or(
                  Exprs.eq(after, Exprs.call(Builtin.LEN, row)),
                  Exprs.ne(index(row, PLACE), index(row, after))));
      row =
          let(
              "#ends",
              new Expr.Comprehension(after, List.of(places(row), last), Place.NOWHERE),
              steps);
    }
    if (view.measure() != RowView.Measure.ENTRIES) {
      Expr before =
          Exprs.conditional(Exprs.gt(PLACE, num(0)), index(row, sub(PLACE, num(1))), num(0));
      row =
          let(
              "#gaps",
              new Expr.Comprehension(
                  sub(index(row, PLACE), before), List.of(places(row)), Place.NOWHERE),
              steps);
    }
    return view.reversed() ? new Expr.Slice(row, null, null, num(-1), Place.NOWHERE) : row;
  }

  private static Clause places(Expr row) {
    return new Clause.For("#i", LocalLogic.indexes(row), Place.NOWHERE);
  }

  private static Expr let(String name, Expr value, List<Statement> steps) {
    steps.add(new Statement.Let(name, value));
    return variable(name);
  }
}
