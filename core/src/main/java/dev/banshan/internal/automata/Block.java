package dev.banshan.internal.automata;

import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/**
 * "There are integers for which all these hold", with as few variables as equations allow. Each
 * variable that is saved halves the tables: "some k with 1 ≤ k ≤ a and L(a − k)" becomes "some z
 * below a with L(z)".
 */
final class Block {
  private final Set<Term.Var> bound = new TreeSet<>();
  private final Set<Term.Var> outer;
  private List<Prop> conjuncts = new ArrayList<>();

  /** The free variables of the formula are taken to be natural. */
  Block(Prop formula, Budget budget) {
    outer = Contents.free(formula);
    gather(formula);
    while (dropImpossible(budget) || solveOne()) {
      budget.tick(conjuncts.size());
      List<Prop> again = conjuncts;
      conjuncts = new ArrayList<>();
      again.forEach(this::gather);
    }
    bound.retainAll(Contents.free(body()));
    for (int i = 0; i < conjuncts.size(); i++) {
      if (conjuncts.get(i) instanceof Prop.Any) {
        budget.tick(conjuncts.size());
        moveInside(i);
      }
    }
  }

  /** Unknowns that only one list of alternatives uses are quantified in each alternative. */
  private void moveInside(int index) {
    Set<Term.Var> own = new TreeSet<>(bound);
    for (int i = 0; i < conjuncts.size(); i++) {
      if (i != index) {
        own.removeAll(Contents.free(conjuncts.get(i)));
      }
    }
    conjuncts.set(index, NormalForm.exists(List.copyOf(own), conjuncts.get(index)));
    bound.removeAll(own);
  }

  /** The variables that are quantified here. They are new, and known nowhere else. */
  List<Term.Var> bound() {
    return List.copyOf(bound);
  }

  /** The automata among the conjuncts read bare variables. */
  Prop body() {
    return Logic.all(conjuncts);
  }

  private void gather(Prop formula) {
    for (Prop part : Logic.conjuncts(formula)) {
      if (part instanceof Prop.Exists exists) {
        Map<Term.Var, Term> renamed = new HashMap<>();
        exists.variables().forEach(variable -> renamed.put(variable, fresh()));
        gather(NormalForm.of(exists.body(), renamed));
      } else if (part instanceof Prop.Has has && has.property() instanceof Automaton automaton) {
        List<Term> arguments = has.arguments().stream().map(this::named).toList();
        conjuncts.add(automaton.of(arguments));
      } else {
        conjuncts.add(part);
      }
    }
  }

  private Term named(Term sum) {
    if (sum instanceof Term.Var) {
      return sum;
    }
    Term name = fresh();
    conjuncts.add(NormalForm.of(Logic.equal(name, sum)));
    return name;
  }

  private Term fresh() {
    Term.Var variable = Term.Var.fresh();
    bound.add(variable);
    return variable;
  }

  /** Removes the alternatives that plainly contradict the other conjuncts, if there are any. */
  private boolean dropImpossible(Budget budget) {
    List<Prop> plain = conjuncts.stream().filter(part -> !(part instanceof Prop.Any)).toList();
    if (plain.size() == conjuncts.size()) {
      return false;
    }
    Set<Term> naturals = Signs.naturals(Logic.all(plain), outer);
    boolean dropped = false;
    for (int i = 0; i < conjuncts.size(); i++) {
      if (conjuncts.get(i) instanceof Prop.Any any) {
        budget.tick((long) any.parts().size() * plain.size());
        List<Prop> possible =
            any.parts().stream().filter(part -> !Signs.clashes(part, plain, naturals)).toList();
        dropped |= possible.size() < any.parts().size();
        conjuncts.set(i, Logic.any(possible));
      }
    }
    return dropped;
  }

  /** Removes one variable that an equation gives outright, unless an automaton needs it by name. */
  private boolean solveOne() {
    Set<Term.Var> read = new HashSet<>();
    conjuncts.stream()
        .filter(part -> part instanceof Prop.Has has && has.property() instanceof Automaton)
        .forEach(part -> read.addAll(Contents.free(part)));
    for (Prop part : conjuncts) {
      if (!(part instanceof Prop.Zero equation)) {
        continue;
      }
      for (Term.Var variable : bound) {
        BigInteger coefficient = Logic.linear(equation.term()).coefficient(variable);
        if (!coefficient.abs().equals(BigInteger.ONE)) {
          continue;
        }
        Term value = Logic.plus(variable, coefficient.negate(), equation.term());
        if (!read.contains(variable) || value instanceof Term.Var) {
          conjuncts.replaceAll(other -> NormalForm.of(other, Map.of(variable, value)));
          bound.remove(variable);
          return true;
        }
      }
    }
    return false;
  }
}
