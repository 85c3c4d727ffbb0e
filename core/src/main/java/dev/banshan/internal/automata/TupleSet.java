package dev.banshan.internal.automata;

import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;

/** The natural values of some unknowns that an automaton accepts: track i reads unknown i. */
record TupleSet(List<Unknown> unknowns, Automaton automaton) {
  /** Gives an automaton's tracks to unknowns, which may repeat. */
  static TupleSet of(Automaton automaton, List<Unknown> arguments, Budget budget) {
    List<Unknown> distinct = List.copyOf(new TreeSet<>(arguments));
    return new TupleSet(distinct, new TupleSet(arguments, automaton).over(distinct, budget));
  }

  /** The automaton with one track for each of the given unknowns, which include its own. */
  Automaton over(List<Unknown> tracks, Budget budget) {
    return tracks.equals(unknowns)
        ? automaton
        : Operations.rewire(automaton, wiring(tracks), tracks.size(), budget);
  }

  boolean isEmpty() {
    return automaton.isEmpty();
  }

  TupleSet and(TupleSet other, Budget budget) {
    List<Unknown> both = unknownsOf(List.of(this, other));
    return new TupleSet(
        both,
        Operations.intersect(
            automaton, wiring(both), other.automaton, other.wiring(both), both.size(), budget));
  }

  TupleSet or(TupleSet other, Budget budget) {
    if (isEmpty() || other.isEmpty()) {
      return isEmpty() ? other : this;
    }
    List<Unknown> both = unknownsOf(List.of(this, other));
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
    return new TupleSet(unknowns, Operations.relabel(automaton, label -> 1 - label, budget));
  }

  /** The values of the other unknowns for which some value of this one is accepted. */
  TupleSet without(Unknown unknown, Budget budget) {
    List<Unknown> rest = new ArrayList<>(unknowns);
    return rest.remove(unknown)
        ? new TupleSet(rest, Projection.without(automaton, unknowns.indexOf(unknown), budget))
        : this;
  }

  static List<Unknown> unknownsOf(Collection<TupleSet> sets) {
    TreeSet<Unknown> all = new TreeSet<>();
    sets.forEach(set -> all.addAll(set.unknowns));
    return List.copyOf(all);
  }

  private int[] wiring(List<Unknown> tracks) {
    int[] wiring = unknowns.stream().mapToInt(tracks::indexOf).toArray();
    if (!tracks.containsAll(unknowns)) {
      throw new IllegalArgumentException("no track for one of " + unknowns);
    }
    return wiring;
  }
}
