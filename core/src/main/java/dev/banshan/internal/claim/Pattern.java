package dev.banshan.internal.claim;

import dev.banshan.internal.game.State;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.logic.StateFunction;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * The body of a claim: a function of the states of a {@link Subject}, cheap at any size. Immutable,
 * and equal to another exactly when they are stored alike.
 */
public interface Pattern extends StateFunction {
  /** What a table of values holds where there is no position. */
  int ABSENT = -1;

  /** The value at a position that exists; the theory says what it means. */
  @Override
  BigInteger at(State state, Budget budget);

  /**
   * The same function in the rule language, over the subject's names: a condition that holds where
   * the position is lost, or a number in any other theory. A prover then proves this, not {@link
   * #at}, so the two must agree everywhere.
   */
  default Optional<Expr> expression() {
    return Optional.empty();
  }

  /**
   * The condition under which the pattern says that there is no position. {@link #expression} may
   * give any value there, so a prover must show that the rules have no such position either.
   */
  default Optional<Expr> holes() {
    return Optional.empty();
  }

  /** One line, in lower case and with no full stop: "lost exactly when ...", "G(n) = ...". */
  Text words(IntegerTheory<?> theory);

  /** Further lines that the words refer to, such as a table or an automaton's drawing. */
  default List<Text> details() {
    return List.of();
  }

  /** How the value comes from this state's own numbers, a sentence each. */
  default List<Text> working(State state, Budget budget) {
    return List.of();
  }

  /** The xors in that working, and whatever else it counts by binary places. */
  default List<BitColumns> columns(State state, Budget budget) {
    return List.of();
  }

  /** The name under which a certificate stores this type of pattern. */
  String type();

  /** Its stored form: one line, which the type's reader turns back into an equal pattern. */
  String stored();
}
