package dev.banshan.internal.automata;

import dev.banshan.internal.logic.Term;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;

/** The natural values of some variables that an automaton accepts: track i reads variable i. */
record TupleSet(List<Term.Var> variables, Automaton automaton) {
  /** Gives an automaton's tracks to variables, which may repeat. */
  static TupleSet of(Automaton automaton, List<Term.Var> arguments, Budget budget) {
    List<Term.Var> distinct = List.copyOf(new TreeSet<>(arguments));
    return new TupleSet(distinct, new TupleSet(arguments, automaton).over(distinct, budget));
  }

  /** The automaton with one track for each of the given variables, which include its own. */
  Automaton over(List<Term.Var> tracks, Budget budget) {
    return tracks.equals(variables)
        ? automaton
        : Operations.rewire(automaton, wiring(tracks), tracks.size(), budget);
  }

  boolean isEmpty() {
    return automaton.isEmpty();
  }

  TupleSet and(TupleSet other, Budget budget) {
    List<Term.Var> both = variablesOf(List.of(this, other));
    return new TupleSet(
        both,
        Operations.intersect(
            automaton, wiring(both), other.automaton, other.wiring(both), both.size(), budget));
  }

  TupleSet or(TupleSet other, Budget budget) {
    if (isEmpty() || other.isEmpty()) {
      return isEmpty() ? other : this;
    }
    List<Term.Var> both = variablesOf(List.of(this, other));
    return new TupleSet(
        both,
        Operations.combine(
            automaton,
            wiring(both),
            other.automaton,
            other.wiring(both),
            both.size(),
            (left, right) -> left | right,
            budget));
  }

  TupleSet not(Budget budget) {
    return new TupleSet(variables, Operations.relabel(automaton, label -> 1 - label, budget));
  }

  /** The values of the other variables for which some value of this one is accepted. */
  TupleSet without(Term.Var variable, Budget budget) {
    List<Term.Var> rest = new ArrayList<>(variables);
    return rest.remove(variable)
        ? new TupleSet(rest, Projection.without(automaton, variables.indexOf(variable), budget))
        : this;
  }

  static List<Term.Var> variablesOf(Collection<TupleSet> sets) {
    TreeSet<Term.Var> all = new TreeSet<>();
    sets.forEach(set -> all.addAll(set.variables));
    return List.copyOf(all);
  }

  private int[] wiring(List<Term.Var> tracks) {
    int[] wiring = variables.stream().mapToInt(tracks::indexOf).toArray();
    if (!tracks.containsAll(variables)) {
      throw new IllegalArgumentException("no track for one of " + variables);
    }
    return wiring;
  }
}
