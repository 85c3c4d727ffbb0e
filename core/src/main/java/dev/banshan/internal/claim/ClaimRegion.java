package dev.banshan.internal.claim;

import dev.banshan.internal.game.State;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.util.List;

/** The positions that a claim speaks of: those that meet every condition, tried in order. */
public record ClaimRegion(List<ClaimFormula> conditions) {
  public static final ClaimRegion ALL = new ClaimRegion(List.of());

  public ClaimRegion {
    conditions = List.copyOf(conditions);
  }

  /** Throws {@code BadInput} unless each text is a condition over the subject's names. */
  public static ClaimRegion parse(Subject subject, List<String> conditions) {
    return new ClaimRegion(
        conditions.stream()
            .map(text -> new ClaimFormula(Wins.THEORY, text, subject.variables()))
            .toList());
  }

  public boolean isAll() {
    return conditions.isEmpty();
  }

  /** A state at which a condition has no value is outside. */
  public boolean holds(State state, Budget budget) {
    try {
      return conditions.stream()
          .allMatch(condition -> condition.at(state.values(), budget).signum() != 0);
    } catch (BadInput undefined) {
      return false;
    }
  }

  public List<Expr> exprs() {
    return conditions.stream().map(ClaimFormula::expr).toList();
  }

  /** What {@link #parse} reads back. */
  public List<String> stored() {
    return conditions.stream().map(ClaimFormula::toString).toList();
  }

  /** As one condition of the rule language. */
  public String formula() {
    return Printer.print(Exprs.and(exprs()));
  }

  /** A phrase to follow "where". */
  public Text words() {
    return Text.list(
        "text.andWhen",
        conditions.stream()
            .map(
                condition -> {
                  Expr expr = condition.expr();
                  String written =
                      expr.asOr().isPresent() || expr.asConditional().isPresent()
                          ? "(" + condition + ")"
                          : condition.toString();
                  return Editorial.condition(expr)
                      .filter(phrase -> expr.asOr().isEmpty())
                      .orElse(Text.plain(written));
                })
            .toList());
  }
}
