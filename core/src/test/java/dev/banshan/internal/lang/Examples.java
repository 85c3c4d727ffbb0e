package dev.banshan.internal.lang;

import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.eval.Interpreter;
import dev.banshan.internal.lang.eval.Scope;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Parser;
import dev.banshan.internal.lang.syntax.Source;
import dev.banshan.internal.search.FastSearch;
import dev.banshan.internal.search.PlainSearch;
import dev.banshan.internal.work.Budget;
import java.util.List;

/** Short ways to write games and positions in tests. */
public final class Examples {
  private Examples() {}

  /** A game from its lines. */
  public static RuleGame game(String... lines) {
    return RuleGame.parse("test.game", String.join("\n", lines) + "\n");
  }

  /** A position from its values as a list of the rule language has them: {@code "4, [2, 3]"}. */
  public static Position at(Ruleset rules, String values) {
    return new Position(rules, values(values));
  }

  static List<Value> values(String values) {
    Source source = new Source("values", "[" + values + "]");
    Interpreter interpreter = new Interpreter(source, 0, Budget.unlimited());
    List<Expr> items = ((Expr.ListOf) Parser.expression(source)).items();
    return interpreter.values(items, Scope.EMPTY);
  }

  /** The verdict of the fast search, or where it declines, of the plain one. */
  public static Verdict verdict(Position position, Goal goal) {
    Budget budget = Budget.unlimited();
    return new FastSearch((RuleGame) position.rules())
        .analyse(position, goal, budget)
        .or(() -> new PlainSearch().analyse(position, goal, budget))
        .orElseThrow()
        .verdict();
  }
}
