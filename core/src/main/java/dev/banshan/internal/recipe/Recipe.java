package dev.banshan.internal.recipe;

import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Place;
import java.util.List;
import java.util.Map;

/**
 * How a program computes a pattern, in no language yet.
 *
 * @param value a condition for a loss, or a Grundy value, over the subject's names. An {@link
 *     Expr.Apply} in it calls a {@link Routine}, or looks into one of the tables.
 * @param constants numbers that routines read, by name
 * @param steps what comes before the value, and gives it further names
 */
public record Recipe(
    Expr value, List<Table> tables, Map<String, Integer> constants, List<Statement> steps) {
  /** The variable of a function that is passed to a routine. */
  public static final String ARGUMENT = "#m";

  public Recipe(Expr value) {
    this(value, List.of(), Map.of());
  }

  public Recipe(Expr value, List<Table> tables, Map<String, Integer> constants) {
    this(value, tables, constants, List.of());
  }

  /** The same tables and steps with another value, such as this one inside a loop over a list. */
  public Recipe with(Expr other) {
    return new Recipe(other, tables, constants, steps);
  }

  public static Expr entry(Table table, Expr index) {
    return new Expr.Apply(table.name(), List.of(index), Place.NOWHERE);
  }

  /**
   * Calls a routine on n and a function f of {@link #ARGUMENT}. The tree holds f as the list {@code
   * [f(m) for m in 0..n]}, which bounds it, and a program writes it as a lambda.
   */
  public static Expr call(Routine routine, Expr n, Expr f) {
    Clause each =
        new Clause.For(ARGUMENT, new Expr.Range(Exprs.num(0), n, Place.NOWHERE), Place.NOWHERE);
    Expr function = new Expr.Comprehension(f, List.of(each), Place.NOWHERE);
    return routine.of(n, function);
  }
}
