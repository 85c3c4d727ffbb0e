package dev.banshan.internal.lang.eval;

import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.plan.Plan;
import dev.banshan.internal.lang.plan.Planner;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.MoveRule;
import dev.banshan.internal.lang.syntax.RuleFile;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the moves of one rule, on exact integers. Immutable. */
public final class MoveGenerator {
  private final List<Variable> variables;
  private final Plan plan;
  private final Wording wording;

  public MoveGenerator(RuleFile tree, MoveRule rule) {
    variables = tree.signature().variables();
    plan = Planner.plan(tree, rule);
    wording = new Wording(tree, rule);
  }

  public Plan plan() {
    return plan;
  }

  /** In the order of the rule's clauses, each only when it is asked for. */
  public Iterator<Move> moves(Position from, Interpreter interpreter) {
    Passes passes =
        new Passes(interpreter, plan.steps(), Scope.EMPTY.with(variables, from.values()));
    Expr gain = plan.gain();
    return Lazy.from(
        () -> {
          for (Scope pass = passes.next(); pass != null; pass = passes.next()) {
            List<Position> to = target(from, pass, interpreter);
            if (to != null) {
              BigInteger gained = gain == null ? BigInteger.ZERO : interpreter.number(gain, pass);
              return new Move(wording.text(from, to, gained), to, gained);
            }
          }
          return null;
        });
  }

  /** The sum that a pass leaves, or null if a part of it does not exist. */
  private @Nullable List<Position> target(Position from, Scope pass, Interpreter interpreter) {
    List<Position> to = new ArrayList<>(plan.parts().size());
    // Holds a sum of many parts to the limits of a list.
    ListBuilder states = null;
    for (Plan.Part part : plan.parts()) {
      if (part.steps().isEmpty()) {
        to.add(from.withState(interpreter.values(part.state(), pass)));
        continue;
      }
      states = states == null ? interpreter.newList() : states;
      Passes many = new Passes(interpreter, part.steps(), pass);
      for (Scope one = many.next(); one != null; one = many.next()) {
        for (Expr need : part.needs()) {
          if (!interpreter.holds(need, one)) {
            return null;
          }
        }
        List<Value> state = interpreter.values(part.state(), one);
        try {
          states.add(Value.of(state));
        } catch (NoValue fault) {
          throw interpreter.explain(fault, plan.place(), pass);
        }
        to.add(from.withState(state));
      }
    }
    return to;
  }
}
