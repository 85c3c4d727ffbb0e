package dev.banshan.internal.claim;

import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Integers;
import dev.banshan.internal.value.Outcomes;
import dev.banshan.internal.value.Scores;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A pattern that is a formula of the rule language.
 *
 * @param state the names that G takes when the claim is put in words
 * @param variables all that it may speak of
 */
public record Expression(List<String> state, List<Variable> variables, ClaimFormula formula)
    implements Pattern {
  public static final String TYPE = "formula";

  private static final int MOST_WORKED = 6;
  private static final List<Builtin> SUMMARIES =
      List.of(Builtin.LEN, Builtin.SUM, Builtin.XOR, Builtin.MIN, Builtin.MAX, Builtin.GCD);

  /**
   * A condition that holds at the losses, or else the code of the value, over the subject's names.
   */
  public static Expression of(Subject subject, IntegerTheory<?> theory, Expr expr) {
    return parse(subject, theory, Printer.print(expr));
  }

  /** The same from text. Throws {@link dev.banshan.internal.text.BadInput} if it is no formula. */
  public static Expression parse(Subject subject, IntegerTheory<?> theory, String text) {
    return new Expression(
        subject.names().subList(0, subject.stateSize()),
        subject.variables(),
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
    Optional<Text> phrase = phrase();
    if (theory == Outcomes.THEORY) {
      return OutcomeFormula.in(formula.expr())
          .map(OutcomeFormula::words)
          .orElseGet(() -> Text.of("claim.expression.wonDrawnLost", stored()));
    } else if (theory == Integers.THEORY) {
      return Text.of("claim.expression.valueInteger", stored());
    } else if (theory == Scores.THEORY) {
      return phrase
          .map(said -> Text.of("claim.expression.score", said))
          .orElseGet(() -> Text.plain("score(" + String.join(", ", state) + ") = " + stored()));
    } else if (phrase.isPresent()) {
      return theory == Wins.THEORY
          ? Text.of("claim.lostWhen", phrase.get())
          : Text.of("claim.expression.grundyValue", phrase.get());
    } else if (theory != Wins.THEORY) {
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

  private boolean hasLists() {
    return variables.stream().anyMatch(variable -> variable.depth() > 0);
  }

  private Optional<Text> phrase() {
    Expr expr = formula.expr();
    return !hasLists() || summaries(expr).isEmpty()
        ? Optional.empty()
        : formula.isCondition() ? Editorial.condition(expr) : Editorial.number(expr);
  }

  @Override
  public List<Text> details() {
    return phrase().stream().map(phrase -> Text.of("claim.expression.formula", stored())).toList();
  }

  @Override
  public List<Text> working(State position, Budget budget) {
    List<Text> values = new ArrayList<>();
    for (Expr summary :
        hasLists()
            ? summaries(formula.expr()).stream().limit(MOST_WORKED).toList()
            : List.<Expr>of()) {
      try {
        BigInteger value = Formula.number(summary, variables).number(position.values(), budget);
        String shown = Printer.print(summary);
        values.add(
            summary.asComparison().isEmpty()
                ? Text.symbols("{} = {}", shown, value)
                : value.signum() == 0
                    ? Text.of("claim.expression.false", shown)
                    : Text.of("claim.expression.true", shown));
      } catch (BadInput undefined) {
        // The formula does not need this one here, as with the largest entry of an empty list.
      }
    }
    return values.isEmpty()
        ? List.of()
        : List.of(Text.of("claim.expression.here", Text.list("text.and", values)));
  }

  @Override
  public List<BitColumns> columns(State position, Budget budget) {
    List<BitColumns> all = new ArrayList<>();
    for (Expr xor : xors(formula.expr()).distinct().limit(MOST_WORKED).toList()) {
      Expr call =
          xor.asCall(Builtin.XOR).isPresent()
              ? xor
              : Exprs.call(Builtin.XOR, Exprs.list(operands(xor).toList()));
      try {
        List<BigInteger> terms = Formula.number(call, variables).terms(position.values(), budget);
        all.add(BitColumns.ofNumbers(Printer.print(xor), terms, BigInteger.TWO));
      } catch (BadInput undefined) {
        // As in the working, the formula does not need this one here.
      }
    }
    return all;
  }

  /** The outermost xors, of a list or of a few numbers, that lie in no loop. */
  private static Stream<Expr> xors(Expr expr) {
    if (expr.asBinary(Operator.XOR).isPresent()
        || expr.asCall(Builtin.XOR).filter(call -> call.arguments().size() == 1).isPresent()) {
      return Stream.of(expr);
    }
    return expr.asComprehension().isPresent()
        ? Stream.empty()
        : Exprs.children(expr).stream().flatMap(Expression::xors);
  }

  private static Stream<Expr> operands(Expr expr) {
    return expr.asBinary(Operator.XOR).isPresent()
        ? Exprs.children(expr).stream().flatMap(Expression::operands)
        : Stream.of(expr);
  }

  /** The outermost sums, counts, extremes, "any" and "all" of lists in an expression. */
  static List<Expr> summaries(Expr expr) {
    boolean quantifies =
        expr.asComparison()
            .filter(it -> it.right().equals(Exprs.num(0)) && Exprs.counted(it.left()).isPresent())
            .isPresent();
    boolean summarises =
        SUMMARIES.stream()
            .anyMatch(
                kind -> expr.asCall(kind).filter(call -> call.arguments().size() == 1).isPresent());
    return quantifies || summarises
        ? List.of(expr)
        : expr.asComprehension().isPresent()
            ? List.of()
            : Exprs.children(expr).stream()
                .flatMap(child -> summaries(child).stream())
                .distinct()
                .toList();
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
