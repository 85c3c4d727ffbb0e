package dev.banshan.internal.family;

import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/** A move line, counting from 0, with values for its loop variables. */
public record ChosenMove(int rule, Map<String, Value> loops) {
  public static ChosenMove of(int rule, Map<String, Term> loops, Function<Term, BigInteger> value) {
    Map<String, Value> values = new LinkedHashMap<>();
    loops.forEach((name, term) -> values.put(name, Value.of(value.apply(term))));
    return new ChosenMove(rule, values);
  }

  /** The move itself, if the rules allow it. */
  public Iterator<Move> made(Position from, Budget budget) {
    return from.rules() instanceof RuleGame game
        ? game.moveBy(from, rule, loops, budget)
        : Collections.emptyIterator();
  }
}
