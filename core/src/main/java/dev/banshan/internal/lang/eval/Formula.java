package dev.banshan.internal.lang.eval;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.check.Checker;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Parser;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.lang.syntax.RuleError;
import dev.banshan.internal.lang.syntax.Source;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.List;

/**
 * A checked expression over given variables, such as a claim or a user's guess. Making one and
 * evaluating it throw {@link RuleError} for a mistake. Immutable.
 */
public final class Formula {
  private static final String NAME = "formula";

  private final Source source;
  private final List<Variable> variables;
  private final Expr expr;
  private final int lists;

  private Formula(Source source, Expr written, List<Variable> variables, boolean condition) {
    Checker checker = new Checker(source);
    Checker.Names names = checker.line(variables);
    this.source = source;
    this.variables = List.copyOf(variables);
    this.expr = condition ? checker.condition(written, names) : checker.number(written, names);
    this.lists = checker.lists();
  }

  public static Formula condition(String text, List<Variable> variables) {
    Source source = new Source(NAME, text);
    return new Formula(source, Parser.expression(source), variables, true);
  }

  public static Formula number(String text, List<Variable> variables) {
    Source source = new Source(NAME, text);
    return new Formula(source, Parser.expression(source), variables, false);
  }

  public static Formula condition(Expr expr, List<Variable> variables) {
    return new Formula(new Source(NAME, ""), expr, variables, true);
  }

  public static Formula number(Expr expr, List<Variable> variables) {
    return new Formula(new Source(NAME, ""), expr, variables, false);
  }

  /** The checked tree. */
  public Expr expr() {
    return expr;
  }

  /** The truth of a condition, given a value for each variable. */
  public boolean holds(List<Value> values, Budget budget) {
    return new Interpreter(source, lists, budget).holds(expr, Scope.EMPTY.with(variables, values));
  }

  /** The value of a number, given a value for each variable. */
  public BigInteger number(List<Value> values, Budget budget) {
    return new Interpreter(source, lists, budget).number(expr, Scope.EMPTY.with(variables, values));
  }

  /** The entries of the one list that this formula, a call such as {@code xor(a)}, is about. */
  public List<BigInteger> terms(List<Value> values, Budget budget) {
    return new Interpreter(source, lists, budget)
        .value(Exprs.children(expr).get(0), Scope.EMPTY.with(variables, values)).items().stream()
            .map(Value::number)
            .toList();
  }

  @Override
  public String toString() {
    return Printer.print(expr);
  }

  /** Works out the arithmetic and the comparisons that mention no variable. */
  public static Expr fold(Expr whole, Budget budget) {
    Expr expr = Exprs.mapChildren(whole, child -> fold(child, budget));
    List<Expr> parts = Exprs.children(expr);
    if (expr instanceof Expr.And || expr instanceof Expr.Or) {
      Expr neutral = expr instanceof Expr.And ? Exprs.TRUE : Exprs.FALSE;
      Expr left = parts.get(0);
      if (left.equals(neutral)) {
        return parts.get(1);
      }
      return left.asTruth().isPresent() || parts.get(1).equals(neutral) || parts.get(1).equals(left)
          ? left
          : expr;
    } else if (expr.asConditional().isPresent()) {
      return parts.get(0).asTruth().map(holds -> parts.get(holds ? 1 : 2)).orElse(expr);
    } else if (expr.asBinary(Operator.ADD)
        .or(() -> expr.asBinary(Operator.SUB))
        .filter(sum -> sum.right().equals(Exprs.num(0)))
        .isPresent()) {
      return parts.get(0);
    } else if (!parts.stream().allMatch(part -> part.asNumber().isPresent())) {
      return expr;
    }
    try {
      if (expr.asComparison().isPresent()) {
        return condition(expr, List.of()).holds(List.of(), budget) ? Exprs.TRUE : Exprs.FALSE;
      }
      return expr instanceof Expr.Binary || expr instanceof Expr.Negate
          ? Exprs.num(number(expr, List.of()).number(List.of(), budget))
          : expr;
    } catch (RuleError undefined) {
      return expr;
    }
  }
}
