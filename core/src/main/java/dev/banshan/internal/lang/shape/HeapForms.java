package dev.banshan.internal.lang.shape;

import static java.math.BigInteger.ONE;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.bounds.Defined;
import dev.banshan.internal.lang.bounds.LinearExpr;
import dev.banshan.internal.lang.bounds.LinearFacts;
import dev.banshan.internal.lang.bounds.VariableBounds;
import dev.banshan.internal.lang.eval.Interpreter;
import dev.banshan.internal.lang.eval.Scope;
import dev.banshan.internal.lang.plan.Step;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Limits;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.logic.Linear;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;

/** Turns expressions into exactly equivalent linear forms and conditions, or declines. */
public final class HeapForms {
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

  public static void require(boolean holds) {
    if (!holds) {
      throw new Declined();
    }
  }

  /** Lets later expressions use the name. */
  void define(Step.Let let, Scope scope) {
    definitions.put(let.name(), folded(let.value(), scope));
  }

  /** A form in the variables that the scope leaves open. */
  Linear<Expr> linear(Expr expr, Scope scope) {
    Linear<Expr> form = LinearExpr.of(folded(expr, scope));
    require(form.terms().keySet().stream().allMatch(term -> term.asName().isPresent()));
    return form;
  }

  void add(Expr condition, Scope scope, LinearFacts conditions) {
    for (Expr part : Exprs.conjuncts(condition)) {
      if (!conditions.possible()) {
        return;
      } else if (scope.binds(part)) {
        conditions.addNonzero(Linear.of(interpreter.holds(part, scope) ? 1 : 0));
      } else {
        addComparison(part, scope, conditions);
      }
    }
  }

  private void addComparison(Expr condition, Scope scope, LinearFacts conditions) {
    Expr plain = condition instanceof Expr.Not not ? not.operand() : condition;
    Expr.Compare e = plain.asComparison().orElseThrow(Declined::new);
    Relation relation =
        condition.asComparison().isPresent() ? e.relation() : e.relation().negated();
    if (relation == Relation.NE) {
      conditions.addNonzero(linear(Exprs.sub(e.left(), e.right()), scope));
    } else {
      LinearExpr.facts(relation, folded(e.left(), scope), folded(e.right(), scope))
          .forEach(fact -> add(fact, conditions));
    }
  }

  /** Adds a fact, opening any min, max or quotient that a conjunction of facts can express. */
  private void add(Linear<Expr> fact, LinearFacts conditions) {
    interpreter.tick();
    for (Expr term : fact.terms().keySet()) {
      BigInteger factor = fact.coefficient(term);
      Linear<Expr> rest = fact.without(term);
      Expr.Call call = term.asCall(factor.signum() > 0 ? Builtin.MIN : Builtin.MAX).orElse(null);
      if (call != null) {
        require(call.arguments().size() > 1 && conditions.facts().size() < Limits.NESTING);
        for (Expr argument : call.arguments()) {
          add(rest.plus(LinearExpr.of(argument).times(factor)), conditions);
        }
        return;
      }
      Expr.Binary e = term.asBinary(Operator.DIV).orElse(null);
      if (e != null) {
        // For d > 0: r + ⌊e/d⌋ ≥ 0 is d·r + e ≥ 0, and r - ⌊e/d⌋ ≥ 0 is d·r + d - 1 - e ≥ 0.
        BigInteger d = e.right().asNumber().orElseThrow(Declined::new);
        require(d.signum() > 0 && factor.abs().equals(ONE));
        Linear<Expr> opened = rest.times(d).plus(LinearExpr.of(e.left()).times(factor));
        add(factor.signum() > 0 ? opened : opened.plus(d.subtract(ONE)), conditions);
        return;
      }
      require(term.asName().isPresent());
    }
    conditions.add(fact);
  }

  /**
   * A number with all that the scope decides worked out. Declines what has to do with lists, and
   * what may fail, since a linear form drops the terms that cancel.
   */
  private Expr folded(Expr expr, Scope scope) {
    Expr folded = substituted(expr, scope);
    require(Defined.always(folded, VariableBounds.NONE));
    return folded;
  }

  private Expr substituted(Expr expr, Scope scope) {
    if (scope.binds(expr)) {
      require(interpreter.value(expr, scope) instanceof Value.Int);
      return Exprs.num(interpreter.number(expr, scope));
    } else if (expr.asName().isPresent()) {
      return definitions.getOrDefault(expr.asName().get(), expr);
    }
    require(
        expr instanceof Expr.Binary
            || expr instanceof Expr.Negate
            || expr.asCall(Builtin.MIN).or(() -> expr.asCall(Builtin.MAX)).isPresent());
    return Exprs.mapChildren(expr, child -> substituted(child, scope));
  }
}
