package dev.banshan.internal.lang.plan;

import dev.banshan.internal.lang.bounds.Defined;
import dev.banshan.internal.lang.bounds.Domain;
import dev.banshan.internal.lang.bounds.Interval;
import dev.banshan.internal.lang.bounds.Ranges;
import dev.banshan.internal.lang.bounds.Trend;
import dev.banshan.internal.lang.bounds.VariableBounds;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.RuleFile;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What can be told about the expressions of one move rule, given the steps before them. */
public final class Knowledge {
  private static final Set<Builtin> RISING_LISTS =
      Set.of(Builtin.DIVISORS, Builtin.FACTORS, Builtin.FIBS, Builtin.PRIMES, Builtin.POWERS);
  private static final Set<Builtin> COSTLY = Set.of(Builtin.GCD, Builtin.IS_PRIME);
  private static final Interval CHEAP_EXPONENTS = Interval.of(0, 64);

  private final Map<String, Expr> definitions = new HashMap<>();
  private VariableBounds bounds;

  /** What holds at any position that exists. */
  public Knowledge(RuleFile file) {
    bounds = Domain.atPositions(file, Map.of());
  }

  /** Takes note of the variable that a step binds. A test teaches nothing, as it may be moved. */
  public void learn(Step step) {
    if (step instanceof Step.Loop loop) {
      bounds = bounds.inLoop(loop.name(), loop.source());
    } else if (step instanceof Step.Let let) {
      bounds = bounds.defining(let.name(), let.value());
      definitions.put(let.name(), let.value());
    }
  }

  /** Whether the entries of a list never fall. */
  static boolean rises(Expr list) {
    return list.asRange().isPresent() || calls(list, RISING_LISTS);
  }

  private static boolean calls(Expr expr, Set<Builtin> functions) {
    return expr instanceof Expr.Call call && functions.contains(call.function());
  }

  /** Whether a number or condition is cheap and has a value everywhere, so that it can be moved. */
  public boolean isSafe(Expr expr) {
    return Collections.disjoint(Exprs.freeVariables(expr), definitions.keySet())
        && isCheap(expr, bounds.ranges(expr))
        && Defined.always(expr, bounds);
  }

  /** Whether it does plain arithmetic, and looks at no list but for the length of a variable. */
  private static boolean isCheap(Expr expr, Ranges ranges) {
    List<Expr> operands = Exprs.children(expr);
    if (expr.asCall(Builtin.LEN).isPresent()) {
      return operands.get(0).asName().isPresent();
    }
    return ranges.depth(expr) == 0
        && !calls(expr, COSTLY)
        && (expr.asBinary(Operator.POW).isEmpty()
            || ranges.of(operands.get(1)).within(CHEAP_EXPONENTS))
        && operands.stream().allMatch(operand -> isCheap(operand, ranges));
  }

  boolean isNatural(Expr number) {
    return bounds.of(number).natural();
  }

  /** The variables that it depends on, through any definitions. */
  Set<String> uses(Expr expr) {
    return Exprs.freeVariables(Exprs.substitute(expr, definitions));
  }

  /** How it moves as the variable grows, wherever it has a value. */
  public Trend trend(Expr expr, String variable) {
    return Trend.of(Exprs.substitute(expr, definitions), variable, bounds);
  }
}
