package dev.banshan.internal.emit;

import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Place;
import java.util.List;
import java.util.Map;

/**
 * How a program computes a pattern, in no language yet.
 *
 * @param value a condition for a loss, or a Grundy value, over the subject's names. An {@link
 *     Expr.Apply} in it calls a {@link Routine}, or looks into one of the tables.
 * @param constants numbers that routines read, by name
 */
record Recipe(Expr value, List<Table> tables, Map<String, Integer> constants) {
  Recipe(Expr value) {
    this(value, List.of(), Map.of());
  }

  static Expr entry(Table table, Expr index) {
    return new Expr.Apply(table.name(), List.of(index), Place.NOWHERE);
  }
}
