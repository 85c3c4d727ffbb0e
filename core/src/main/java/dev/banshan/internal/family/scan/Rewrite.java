package dev.banshan.internal.family.scan;

import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import java.util.List;
import java.util.Map;

/**
 * What happens to the rows of one shape where the premise holds, and some choices meet the guard.
 *
 * @param rule for a move, its line, counting from 0
 * @param source the shape, without marks
 * @param loops the value of each loop variable of a move
 * @param numbers the numbers of the subject after a move
 * @param target the row after a move, which keeps some stretches of the source, in their order
 */
record Rewrite(
    Effect effect,
    int rule,
    List<Piece> source,
    Prop premise,
    Prop guard,
    List<Term.Var> choices,
    Map<String, Term> loops,
    List<Term> numbers,
    List<Piece> target) {
  enum Effect {
    /** There is no such position, or the claim does not speak of it. */
    OUTSIDE,
    WON,
    LOST,
    MOVE
  }

  /** One that is no move. */
  Rewrite(Effect effect, List<Piece> source, Prop premise, Prop guard) {
    this(effect, -1, source, premise, guard, List.of(), Map.of(), List.of(), List.of());
  }
}
