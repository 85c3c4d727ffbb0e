package dev.banshan.internal.proof.list;

import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;

/** A fact about all lists that follows by induction on an interval. */
interface ListLemma {
  /**
   * The fact, in which the given new variable is an index that breaks the step of the induction if
   * any does.
   */
  Prop fact(Term.Var exception);
}
