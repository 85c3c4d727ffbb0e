package dev.banshan.internal.lang;

import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.eval.Interpreter;
import dev.banshan.internal.lang.eval.Scope;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.MoveRule;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A rule file's moves and values by the definitions: every range walked in full, and recursion. */
public final class NaiveRules {
  private final RuleGame game;
  private final Budget budget = Budget.unlimited();
  private final Interpreter interpreter;
  private final Map<Position, Integer> values = new HashMap<>();

  public NaiveRules(RuleGame game) {
    this.game = game;
    this.interpreter = game.interpreter(budget);
  }

  public boolean exists(Position position) {
    return position.state().stream()
            .allMatch(v -> v instanceof Value.Seq || v.number().signum() >= 0)
        && game.objection(position, budget).isEmpty();
  }

  /** The sums that the moves leave, in the order of the rules. */
  public List<List<Position>> options(Position from) {
    List<List<Position>> options = new ArrayList<>();
    for (MoveRule rule : game.tree().moves()) {
      run(
          rule.clauses(),
          Scope.EMPTY.with(game.signature().variables(), from.values()),
          pass -> {
            List<Position> parts = new ArrayList<>();
            for (MoveRule.Part part : rule.target()) {
              run(
                  part.clauses(),
                  pass,
                  one -> parts.add(from.withState(interpreter.values(part.state(), one))));
            }
            if (parts.stream().allMatch(this::exists)) {
              options.add(parts);
            }
          });
    }
    return options;
  }

  private void run(List<Clause> clauses, Scope scope, Consumer<Scope> body) {
    if (clauses.isEmpty()) {
      body.accept(scope);
    } else if (clauses.get(0) instanceof Clause.For each) {
      for (Value item : interpreter.value(each.source(), scope).items()) {
        run(clauses.subList(1, clauses.size()), scope.with(each.name(), item), body);
      }
    } else if (interpreter.holds(((Clause.If) clauses.get(0)).condition(), scope)) {
      run(clauses.subList(1, clauses.size()), scope, body);
    }
  }

  /** The Grundy value, or in a misère game 1 for a win and 0 for a loss. Play must end. */
  public int value(Position position) {
    Integer value = values.get(position);
    if (value == null) {
      value =
          game.ending(position, budget)
              .map(ending -> ending == Outcome.WIN ? 1 : 0)
              .orElseGet(() -> fromOptions(options(position)));
      values.put(position, value);
    }
    return value;
  }

  private int fromOptions(List<List<Position>> options) {
    if (game.convention() == Convention.MISERE) {
      boolean wins = options.stream().anyMatch(to -> !to.isEmpty() && value(to.get(0)) == 0);
      return wins || options.isEmpty() ? 1 : 0;
    }
    BitSet seen = new BitSet();
    options.forEach(to -> seen.set(to.stream().mapToInt(this::value).reduce(0, (a, b) -> a ^ b)));
    return seen.nextClearBit(0);
  }

  /** The positions whose numbers are all at most {@code last}, with any parameter set to k. */
  public List<Position> box(int last, long k) {
    List<Position> positions = new ArrayList<>();
    int numbers = game.signature().state().size();
    for (int cell = 0; cell < Math.pow(last + 1, numbers); cell++) {
      long[] point = new long[game.signature().variables().size()];
      Arrays.fill(point, k);
      for (int i = 0, rest = cell; i < numbers; i++, rest /= last + 1) {
        point[i] = rest % (last + 1);
      }
      positions.add(Position.of(game, point));
    }
    return positions;
  }
}
