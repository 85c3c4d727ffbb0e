package dev.banshan.internal.proof.induction;

import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import java.util.ArrayList;
import java.util.List;

/**
 * One fact that a proof must show: for all integer values of the free variables, if the premise
 * holds then so does one of the ways. With no ways, the premise never holds. Neither the premise
 * nor the body of a way has a quantifier.
 *
 * @param name says which fact this is, and differs from the others of its proof
 * @param variables the free variables: the point, then such things as a move's loop variables
 */
public record Obligation(String name, List<Term.Var> variables, Prop premise, List<Way> ways) {
  /** Some integer values of the choices, of which there may be none, make the body true. */
  public record Way(List<Term.Var> choices, Prop body) {}

  /** What a counterexample satisfies. The fact holds exactly when nothing does. */
  public Prop violation() {
    List<Prop> parts = new ArrayList<>(List.of(premise));
    for (Way way : ways) {
      parts.add(Logic.not(Logic.exists(way.choices(), way.body())));
    }
    return Logic.all(parts);
  }
}
