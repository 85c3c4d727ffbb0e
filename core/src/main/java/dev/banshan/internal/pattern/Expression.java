package dev.banshan.internal.pattern;

import dev.banshan.internal.game.Budget;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.Expr;
import dev.banshan.internal.lang.Formula;
import dev.banshan.internal.lang.Printer;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A pattern that is a formula of the rule language. */
public final class Expression implements Pattern {
  public static final String TYPE = "formula";

  private final Subject subject;
  private final Claim.Kind kind;
  private final Formula formula;

  private Expression(Subject subject, Claim.Kind kind, Formula formula) {
    this.subject = subject;
    this.kind = kind;
    this.formula = formula;
  }

  /** A condition that holds at the losses, or a Grundy value, over the subject's names. */
  public static Expression of(Subject subject, Claim.Kind kind, Expr expr) {
    return parse(subject, kind, Printer.print(expr));
  }

  /** The same from text. Throws {@link dev.banshan.internal.math.BadInput} if it is no formula. */
  public static Expression parse(Subject subject, Claim.Kind kind, String text) {
    return new Expression(
        subject,
        kind,
        kind == Claim.Kind.LOSING
            ? Formula.condition(text, subject.variables())
            : Formula.number(text, subject.variables()));
  }

  @Override
  public BigInteger at(List<BigInteger> point, Budget budget) {
    List<Value> values = point.stream().map(Value::of).toList();
    if (kind == Claim.Kind.GRUNDY) {
      return formula.number(values, budget);
    }
    return formula.holds(values, budget) ? BigInteger.ONE : BigInteger.ZERO;
  }

  @Override
  public Optional<Expr> expression() {
    return Optional.of(formula.expr());
  }

  @Override
  public String words(Claim.Kind asked) {
    if (kind == Claim.Kind.GRUNDY) {
      List<String> state = subject.names().subList(0, subject.stateSize());
      return "G(" + String.join(", ", state) + ") = " + stored();
    } else if (formula.expr() instanceof Expr.Bool always) {
      return always.value() ? "every position is lost" : "no position is lost";
    } else if (formula.expr() instanceof Expr.Not not) {
      return "won exactly when " + Printer.print(not.operand());
    }
    return "lost exactly when " + stored();
  }

  @Override
  public String type() {
    return TYPE;
  }

  @Override
  public String stored() {
    return Printer.print(formula.expr());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Expression that && formula.expr().equals(that.formula.expr());
  }

  @Override
  public int hashCode() {
    return formula.expr().hashCode();
  }
}
