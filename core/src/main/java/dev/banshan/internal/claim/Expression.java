package dev.banshan.internal.claim;

import dev.banshan.internal.game.State;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * A pattern that is a formula of the rule language.
 *
 * @param state the names that G takes when the claim is put in words
 */
public record Expression(List<String> state, ClaimFormula formula) implements Pattern {
  public static final String TYPE = "formula";

  /** A condition that holds at the losses, or a Grundy value, over the subject's names. */
  public static Expression of(Subject subject, IntegerTheory<?> theory, Expr expr) {
    return parse(subject, theory, Printer.print(expr));
  }

  /** The same from text. Throws {@link dev.banshan.internal.text.BadInput} if it is no formula. */
  public static Expression parse(Subject subject, IntegerTheory<?> theory, String text) {
    return new Expression(
        subject.names().subList(0, subject.stateSize()),
        new ClaimFormula(theory, text, subject.variables()));
  }

  @Override
  public BigInteger at(State position, Budget budget) {
    return formula.at(position.values(), budget);
  }

  @Override
  public Optional<Expr> expression() {
    return Optional.of(formula.expr());
  }

  @Override
  public Text words(IntegerTheory<?> theory) {
    if (theory != Wins.THEORY) {
      return Text.symbols("G({}) = {}", String.join(", ", state), stored());
    } else if (formula.expr() instanceof Expr.Bool always) {
      return always.value()
          ? Text.of("claim.expression.everyPositionLost")
          : Text.of("claim.noLoss");
    } else if (formula.expr() instanceof Expr.Not not) {
      return Text.of("claim.expression.wonExactlyWhen", Printer.print(not.operand()));
    }
    return Text.of("claim.lostWhen", stored());
  }

  /** A number plus an offset, as a person would write it. */
  public static Expr shifted(Expr expr, int offset) {
    Optional<BigInteger> number = expr.asNumber();
    if (number.isPresent()) {
      return Exprs.num(number.get().add(BigInteger.valueOf(offset)));
    }
    return offset == 0
        ? expr
        : offset > 0 ? Exprs.add(expr, Exprs.num(offset)) : Exprs.sub(expr, Exprs.num(-offset));
  }

  @Override
  public String type() {
    return TYPE;
  }

  @Override
  public String stored() {
    return formula.toString();
  }
}
