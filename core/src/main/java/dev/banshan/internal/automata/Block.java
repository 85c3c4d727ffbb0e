package dev.banshan.internal.automata;

import dev.banshan.internal.automata.Condition.Accepts;
import dev.banshan.internal.automata.Condition.Any;
import dev.banshan.internal.automata.Condition.Compare;
import dev.banshan.internal.automata.Condition.Exists;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * "There are integers for which all these hold", with as few unknowns as equations allow. Each
 * unknown that is saved halves the tables: "some k with 1 ≤ k ≤ a and L(a − k)" becomes "some z
 * below a with L(z)".
 */
final class Block {
  private final Set<Unknown> bound = new TreeSet<>();
  private final Set<Unknown> outer;
  private List<Condition> conjuncts = new ArrayList<>();

  /** The free unknowns of the condition are taken to be natural. */
  Block(Condition condition) {
    outer = Conditions.free(condition);
    gather(condition);
    while (dropImpossible() || solveOne()) {
      List<Condition> again = conjuncts;
      conjuncts = new ArrayList<>();
      again.forEach(this::gather);
    }
    bound.retainAll(Conditions.free(body()));
    for (int i = 0; i < conjuncts.size(); i++) {
      if (conjuncts.get(i) instanceof Any) {
        moveInside(i);
      }
    }
  }

  /** Unknowns that only one list of alternatives uses are quantified in each alternative. */
  private void moveInside(int index) {
    Set<Unknown> own = new TreeSet<>(bound);
    for (int i = 0; i < conjuncts.size(); i++) {
      if (i != index) {
        own.removeAll(Conditions.free(conjuncts.get(i)));
      }
    }
    conjuncts.set(index, Conditions.exists(List.copyOf(own), conjuncts.get(index)));
    bound.removeAll(own);
  }

  /** The unknowns that are quantified here. They are new, and known nowhere else. */
  List<Unknown> bound() {
    return List.copyOf(bound);
  }

  /** The conjuncts that are {@link Accepts} read bare unknowns. */
  Condition body() {
    return Conditions.all(conjuncts);
  }

  private void gather(Condition condition) {
    for (Condition part : Conditions.conjuncts(condition)) {
      if (part instanceof Exists exists) {
        Map<Unknown, Linear> renamed = new HashMap<>();
        exists.unknowns().forEach(unknown -> renamed.put(unknown, fresh()));
        gather(Conditions.substitute(exists.body(), renamed));
      } else if (part instanceof Accepts accepts) {
        List<Linear> arguments = new ArrayList<>();
        accepts.arguments().forEach(argument -> arguments.add(named(argument)));
        conjuncts.add(Conditions.accepts(accepts.automaton(), arguments));
      } else {
        conjuncts.add(part);
      }
    }
  }

  private Linear named(Linear sum) {
    if (sum.asUnknown().isPresent()) {
      return sum;
    }
    Linear name = fresh();
    conjuncts.add(Conditions.equal(name, sum));
    return name;
  }

  private Linear fresh() {
    Unknown unknown = new Unknown();
    bound.add(unknown);
    return Linear.of(unknown);
  }

  /** Removes the alternatives that plainly contradict the other conjuncts, if there are any. */
  private boolean dropImpossible() {
    List<Condition> plain = conjuncts.stream().filter(part -> !(part instanceof Any)).toList();
    if (plain.size() == conjuncts.size()) {
      return false;
    }
    Set<Unknown> naturals = Signs.naturals(Conditions.all(plain), outer);
    boolean dropped = false;
    for (int i = 0; i < conjuncts.size(); i++) {
      if (conjuncts.get(i) instanceof Any any) {
        List<Condition> possible =
            any.parts().stream().filter(part -> !Signs.clashes(part, plain, naturals)).toList();
        dropped |= possible.size() < any.parts().size();
        conjuncts.set(i, Conditions.any(possible));
      }
    }
    return dropped;
  }

  /** Removes one unknown that an equation gives outright, unless an automaton needs it by name. */
  private boolean solveOne() {
    Set<Unknown> read = new HashSet<>();
    conjuncts.stream()
        .filter(Accepts.class::isInstance)
        .forEach(part -> read.addAll(Conditions.free(part)));
    for (Condition part : conjuncts) {
      if (!(part instanceof Compare equation && equation.exact())) {
        continue;
      }
      for (Unknown unknown : equation.sum().unknowns()) {
        BigInteger coefficient = equation.sum().coefficient(unknown);
        if (!bound.contains(unknown) || !coefficient.abs().equals(BigInteger.ONE)) {
          continue;
        }
        Linear value = Linear.of(unknown).minus(equation.sum().times(coefficient));
        if (!read.contains(unknown) || value.asUnknown().isPresent()) {
          conjuncts.replaceAll(other -> Conditions.substitute(other, Map.of(unknown, value)));
          bound.remove(unknown);
          return true;
        }
      }
    }
    return false;
  }
}
