package dev.banshan.internal.emit;

import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * An expression in which the smaller number, the larger one and their distance have names, if they
 * are used more than once.
 *
 * @param definitions the new variables, over the old ones
 */
record Locals(Map<String, Expr> definitions, Expr value) {
  private static final Map<Builtin, String> NAMES =
      Map.of(Builtin.MIN, "#low", Builtin.MAX, "#high", Builtin.ABS, "#gap");

  static Locals of(Expr expr, Set<String> variables) {
    List<Expr.Call> calls = new ArrayList<>();
    collect(expr, variables, calls);
    Map<String, Expr> definitions = new LinkedHashMap<>();
    Map<Expr, Expr> names = new HashMap<>();
    for (Expr.Call call : calls) {
      String name = Objects.requireNonNull(NAMES.get(call.function()));
      if (!definitions.containsKey(name) && Collections.frequency(calls, call) > 1) {
        definitions.put(name, call);
        names.put(call, Exprs.variable(name));
      }
    }
    return new Locals(definitions, replace(expr, names));
  }

  private static void collect(Expr expr, Set<String> variables, List<Expr.Call> calls) {
    if (expr instanceof Expr.Call call
        && NAMES.containsKey(call.function())
        && variables.containsAll(Exprs.freeVariables(call))
        && call.arguments().stream().allMatch(Locals::isSum)) {
      calls.add(call);
    } else {
      Exprs.children(expr).forEach(child -> collect(child, variables, calls));
    }
  }

  /**
   * A sum is cheap and cannot fail, so it may be computed ahead of the conditions that guard it.
   */
  private static boolean isSum(Expr expr) {
    return expr.asBinary(Operator.ADD)
        .or(() -> expr.asBinary(Operator.SUB))
        .map(sum -> isSum(sum.left()) && isSum(sum.right()))
        .orElse(expr.asNumber().isPresent() || expr.asName().isPresent());
  }

  private static Expr replace(Expr expr, Map<Expr, Expr> names) {
    // Only calls are hashed, since hashing every subtree would be quadratic.
    Expr name = expr instanceof Expr.Call ? names.get(expr) : null;
    return name != null ? name : Exprs.mapChildren(expr, child -> replace(child, names));
  }
}
