package dev.banshan.internal.lang.shape;

import static java.math.BigInteger.ONE;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.eval.Interpreter;
import dev.banshan.internal.lang.eval.Scope;
import dev.banshan.internal.lang.plan.Failures;
import dev.banshan.internal.lang.plan.LinearExpr;
import dev.banshan.internal.lang.plan.Step;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Limits;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Relation;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns expressions into exactly equivalent linear forms and conditions, or declines. */
final class HeapForms {
  /** The rules have some other shape. */
  static final class Declined extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Declined() {
      super(null, null, false, false);
    }
  }

  private final Interpreter interpreter;
  private final Map<String, Expr> definitions = new HashMap<>();

  HeapForms(Interpreter interpreter) {
    this.interpreter = interpreter;
  }

  static void require(boolean holds) {
    if (!holds) {
      throw new Declined();
    }
  }

  /** Lets later expressions use the name. */
  void define(Step.Let let, Scope scope) {
    definitions.put(let.name(), folded(let.value(), scope));
  }

  /** A form in the variables that the scope leaves open. */
  LinearExpr linear(Expr expr, Scope scope) {
    LinearExpr form = LinearExpr.of(folded(expr, scope));
    require(form.terms().keySet().stream().allMatch(Expr.Var.class::isInstance));
    return form;
  }

  void add(Expr condition, Scope scope, LinearFacts conditions) {
    if (!conditions.possible()) {
      return;
    }
    if (scope.binds(condition)) {
      conditions.addNonzero(
          LinearExpr.of(interpreter.holds(condition, scope) ? ONE : BigInteger.ZERO));
    } else if (condition instanceof Expr.And e) {
      add(e.left(), scope, conditions);
      add(e.right(), scope, conditions);
    } else if (condition instanceof Expr.Not not && not.operand() instanceof Expr.Compare e) {
      add(Exprs.compare(e.relation().negated(), e.left(), e.right()), scope, conditions);
    } else if (condition instanceof Expr.Compare e && e.relation() == Relation.NE) {
      conditions.addNonzero(linear(Exprs.sub(e.left(), e.right()), scope));
    } else if (condition instanceof Expr.Compare e) {
      Expr left = folded(e.left(), scope);
      Expr right = folded(e.right(), scope);
      for (LinearExpr fact :
          LinearExpr.facts(new Expr.Compare(e.relation(), left, right, e.place()))) {
        add(fact, conditions);
      }
    } else {
      throw new Declined();
    }
  }

  /** Adds a fact, opening any min, max or quotient that a conjunction of facts can express. */
  private void add(LinearExpr fact, LinearFacts conditions) {
    interpreter.tick();
    for (Expr term : fact.terms().keySet()) {
      BigInteger factor = fact.coefficient(term);
      LinearExpr rest = fact.without(term);
      if (term instanceof Expr.Call call) {
        require(call.function() == (factor.signum() > 0 ? Builtin.MIN : Builtin.MAX));
        require(call.arguments().size() > 1 && conditions.facts().size() < Limits.NESTING);
        for (Expr argument : call.arguments()) {
          add(rest.plus(LinearExpr.of(argument).times(factor)), conditions);
        }
        return;
      }
      if (term instanceof Expr.Binary e
          && e.operator() == Operator.DIV
          && e.right() instanceof Expr.Num divisor) {
        // For d > 0: r + ⌊e/d⌋ ≥ 0 is d·r + e ≥ 0, and r - ⌊e/d⌋ ≥ 0 is d·r + d - 1 - e ≥ 0.
        BigInteger d = divisor.value();
        require(d.signum() > 0 && factor.abs().equals(ONE));
        LinearExpr opened = rest.times(d).plus(LinearExpr.of(e.left()).times(factor));
        add(factor.signum() > 0 ? opened : opened.plus(d.subtract(ONE)), conditions);
        return;
      }
      require(term instanceof Expr.Var);
    }
    conditions.add(fact);
  }

  /**
   * A number with all that the scope decides worked out. Declines what has to do with lists, and
   * what may fail, since a linear form drops the terms that cancel.
   */
  private Expr folded(Expr expr, Scope scope) {
    if (expr instanceof Expr.Var name && definitions.containsKey(name.name())) {
      return definitions.get(name.name());
    }
    if (scope.binds(expr)) {
      require(interpreter.value(expr, scope) instanceof Value.Int);
      return Exprs.num(interpreter.number(expr, scope));
    }
    require(
        expr instanceof Expr.Var
            || expr instanceof Expr.Binary
            || expr instanceof Expr.Negate
            || (expr instanceof Expr.Call call
                && List.of(Builtin.MIN, Builtin.MAX).contains(call.function())));
    Expr folded = Exprs.mapChildren(expr, child -> folded(child, scope));
    require(Failures.ANYWHERE.isDefined(folded));
    return folded;
  }
}
