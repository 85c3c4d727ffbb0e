package dev.banshan.internal.lang.syntax;

import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Walks and rewrites the expressions of rules and of guesses. */
public final class Trees {
  private Trees() {}

  /** The outermost expressions that say how the game is played. */
  public static List<Expr> expressions(RuleFile tree) {
    List<Expr> all = new ArrayList<>();
    map(
        tree,
        expr -> {
          all.add(expr);
          return expr;
        });
    return all;
  }

  /** The rules with each of those put through a function, and with no opening. */
  public static RuleFile map(RuleFile tree, UnaryOperator<Expr> f) {
    List<MoveRule> moves = new ArrayList<>();
    for (MoveRule move : tree.moves()) {
      List<MoveRule.Part> parts = new ArrayList<>();
      for (MoveRule.Part part : move.target()) {
        List<Expr> state = part.state().stream().map(f).toList();
        parts.add(new MoveRule.Part(state, Exprs.mapClauses(part.clauses(), f), part.place()));
      }
      moves.add(new MoveRule(parts, null, Exprs.mapClauses(move.clauses(), f), move.place()));
    }
    return new RuleFile(
        tree.name(),
        tree.state(),
        tree.parameters(),
        tree.convention(),
        List.of(),
        tree.wheres().stream().map(f).toList(),
        null,
        tree.endings().stream()
            .map(end -> new RuleFile.Ending(end.wins(), f.apply(end.condition())))
            .toList(),
        moves);
  }

  /** Works out the parts that mention no variable. */
  public static Expr fold(Expr whole, Budget budget) {
    Expr expr = Exprs.mapChildren(whole, child -> fold(child, budget));
    if (expr instanceof Expr.And and && and.left() instanceof Expr.Bool left) {
      return left.value() ? and.right() : left;
    } else if (expr instanceof Expr.And and && and.right().equals(Exprs.TRUE)) {
      return and.left();
    } else if (expr instanceof Expr.Or or && or.left() instanceof Expr.Bool left) {
      return left.value() ? left : or.right();
    } else if (expr instanceof Expr.Or or && or.right().equals(Exprs.FALSE)) {
      return or.left();
    } else if (expr instanceof Expr.Conditional e && e.condition() instanceof Expr.Bool test) {
      return test.value() ? e.then() : e.otherwise();
    } else if (!Exprs.children(expr).stream().allMatch(Expr.Num.class::isInstance)) {
      return expr;
    }
    try {
      if (expr instanceof Expr.Compare) {
        return Formula.condition(expr, List.of()).holds(List.of(), budget)
            ? Exprs.TRUE
            : Exprs.FALSE;
      }
      return expr instanceof Expr.Binary || expr instanceof Expr.Negate
          ? Exprs.num(Formula.number(expr, List.of()).number(List.of(), budget))
          : expr;
    } catch (BadInput undefined) {
      return expr;
    }
  }
}
