package dev.banshan.internal.sum;

import dev.banshan.internal.lang.bounds.LinearExpr;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.logic.Linear;
import dev.banshan.internal.text.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where a position's heaps are: one at each index of a list that passes a filter. The expressions
 * are over the index, the entry there, and the subject's variables.
 *
 * @param values those of the heap's variables
 * @param sole the entry of every heap, where the filter leaves only one
 */
record HeapList(
    String list, String index, String entry, Expr filter, List<Expr> values, Optional<Expr> sole) {
  /** A term in the heap's variables for each heap, as a list. */
  Expr.Comprehension of(Expr term, List<String> variables) {
    Map<String, Expr> meaning = new HashMap<>();
    for (int i = 0; i < variables.size(); i++) {
      meaning.put(variables.get(i), values.get(i));
    }
    Expr.Comprehension passed =
        Nests.of(collected(Exprs.substitute(term, meaning)), Nests.given(List.of(), filter));
    boolean byIndex = Nests.mentions(passed, List.of(index));
    Expr.Comprehension body =
        byIndex ? Nests.substitute(passed, Map.of(entry, read()), List.of()) : passed;
    Clause loop =
        byIndex ? Nests.loop(index, Nests.indices(list)) : Nests.loop(entry, Exprs.variable(list));
    return Nests.of(body.item(), Nests.join(List.of(loop), body.clauses()));
  }

  /** Collects like terms around the length, from which a heap's place may be counted. */
  private Expr collected(Expr expr) {
    Linear<Expr> form = LinearExpr.of(expr);
    return form.terms().containsKey(Nests.length(list))
        ? Nests.written(form)
        : Exprs.mapChildren(expr, this::collected);
  }

  Expr read() {
    return Exprs.index(Exprs.variable(list), Exprs.variable(index));
  }

  /** Whether each entry is a heap, unless it is negative. */
  boolean dropsNegative() {
    return filter.equals(Exprs.ge(Exprs.variable(entry), Exprs.num(0)));
  }

  /** The xor of a term over the heaps, as a phrase. */
  Text xor(Expr term, List<String> variables) {
    Expr.Comprehension all = of(term, variables);
    String item = Printer.print(all.item());
    Text over =
        Nests.bound(all.clauses()).contains(index)
            ? Text.of("sum.heapList.indices", index, list)
            : Text.of("sum.heapList.entries", entry, list);
    if (all.clauses().size() > 1 && !dropsNegative()) {
      over =
          Text.of(
              "sum.heapList.with",
              over,
              Printer.print(Nests.conditions(all.clauses().subList(1, all.clauses().size()))));
    }
    return item.equals(entry)
        ? Text.of("sum.heapList.xorEntries", list)
        : Text.of("sum.heapList.xorOver", item, over);
  }
}
