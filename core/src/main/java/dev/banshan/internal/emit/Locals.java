package dev.banshan.internal.emit;

import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.recipe.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Names the smaller number, the larger one and their distance, where a result uses them more than
 * once.
 */
final class Locals {
  private static final Map<Builtin, String> NAMES =
      Map.of(Builtin.MIN, "#low", Builtin.MAX, "#high", Builtin.ABS, "#gap");

  private Locals() {}

  static List<Statement> of(List<Statement> body, Set<String> variables) {
    List<Statement> steps = new ArrayList<>(body);
    if (!(steps.remove(steps.size() - 1) instanceof Statement.Return result)) {
      return body;
    }
    List<Expr.Call> calls = new ArrayList<>();
    collect(result.value(), variables, calls);
    Set<Builtin> named = new HashSet<>();
    Map<Expr, Expr> names = new HashMap<>();
    for (Expr.Call call : calls) {
      String name = Objects.requireNonNull(NAMES.get(call.function()));
      if (Collections.frequency(calls, call) > 1 && named.add(call.function())) {
        steps.add(new Statement.Let(name, call));
        names.put(call, Exprs.variable(name));
      }
    }
    steps.add(result.map(value -> replace(value, names)));
    return steps;
  }

  private static Optional<Expr.Call> candidate(Expr expr) {
    return expr.asCall(Builtin.MIN)
        .or(() -> expr.asCall(Builtin.MAX))
        .filter(call -> call.arguments().size() > 1)
        .or(() -> expr.asCall(Builtin.ABS));
  }

  private static void collect(Expr expr, Set<String> variables, List<Expr.Call> calls) {
    candidate(expr)
        .filter(
            call ->
                variables.containsAll(Exprs.freeVariables(call))
                    && call.arguments().stream().allMatch(Locals::isSum))
        .ifPresentOrElse(
            calls::add,
            () -> Exprs.children(expr).forEach(child -> collect(child, variables, calls)));
  }

  /**
   * A sum is cheap and cannot fail, so it may be computed ahead of the conditions that guard it.
   */
  static boolean isSum(Expr expr) {
    return expr.asBinary(Operator.ADD)
        .or(() -> expr.asBinary(Operator.SUB))
        .map(sum -> isSum(sum.left()) && isSum(sum.right()))
        .orElse(expr.asNumber().isPresent() || expr.asName().isPresent());
  }

  private static Expr replace(Expr expr, Map<Expr, Expr> names) {
    // Only calls are hashed, since hashing every subtree would be quadratic.
    return candidate(expr)
        .map(names::get)
        .orElseGet(() -> Exprs.mapChildren(expr, child -> replace(child, names)));
  }
}
