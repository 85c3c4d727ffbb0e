package dev.banshan.internal.check;

import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Names for what a statement bounds. A list's own name stands for each of its entries. */
final class MeasureNames {
  private MeasureNames() {}

  static String length(String list) {
    return "len(" + list + ")";
  }

  /** The length of each row. */
  static String width(String list) {
    return length(list + "[0]");
  }

  static String sum(String list) {
    return "sum(" + list + ")";
  }

  /** The measures of the lists, by the expressions that give them. */
  static Map<Expr, String> of(List<Variable> variables) {
    Map<Expr, String> names = new LinkedHashMap<>();
    for (Variable variable : variables) {
      Expr list = Exprs.variable(variable.name());
      if (variable.depth() > 0) {
        names.put(Exprs.call(Builtin.LEN, list), length(variable.name()));
      }
      if (variable.depth() == 1) {
        names.put(Exprs.call(Builtin.SUM, list), sum(variable.name()));
      } else if (variable.depth() > 1) {
        names.put(Exprs.call(Builtin.LEN, Exprs.index(list, Exprs.num(0))), width(variable.name()));
      }
    }
    return names;
  }
}
