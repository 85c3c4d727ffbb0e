package dev.banshan.internal.automata;

import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Linear;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;

/**
 * Turns a formula into the automaton of the natural values that satisfy it (Büchi and Bruyère):
 * "and" is a product, "not" a complement, and "there is" a projection. The result is exact; the
 * cost is bounded only by the budget.
 */
public final class AutomatonBuilder {
  /** Simplifying a block goes over each of its formulas several times. */
  private static final long STEPS_PER_NODE = 50;

  private final Numeration numeration;
  private final Budget budget;
  private final Map<List<Object>, Automaton> atoms = new HashMap<>();

  public AutomatonBuilder(Numeration numeration, Budget budget) {
    this.numeration = numeration;
    this.budget = budget;
  }

  /**
   * Returns the automaton that accepts the natural values of the tracks at which the formula holds.
   * Its terms must be sums of variables, its atoms comparisons, {@link Multiple multiples} and
   * automata, and its free variables among the tracks.
   *
   * @throws Undecidable if the formula needs another numeration, or holds an exponent
   */
  public Automaton automaton(Prop formula, List<Term.Var> tracks) {
    return satisfying(NormalForm.of(formula)).over(tracks, budget);
  }

  /** All free variables are natural here. */
  private TupleSet satisfying(Prop formula) {
    budget.check();
    if (formula instanceof Prop.Zero || formula instanceof Prop.NotNegative) {
      return compare(formula);
    } else if (formula instanceof Prop.Has has && has.property() instanceof Multiple multiple) {
      return multiple(has, multiple.modulus());
    } else if (formula instanceof Prop.Not not) {
      return satisfying(not.operand()).not(budget);
    } else if (formula instanceof Prop.Any any) {
      TupleSet union = constant(false);
      for (Prop part : any.parts()) {
        union = union.or(satisfying(part), budget);
      }
      return union;
    } else if (formula instanceof Prop.Has has && !(has.property() instanceof Automaton)) {
      throw new Undecidable(Text.of("automata.automatonBuilder.powerUnknownExponent"));
    }
    return block(new Block(formula, budget));
  }

  private TupleSet block(Block block) {
    Prop body = block.body();
    budget.tick(STEPS_PER_NODE * size(body));
    List<Term.Var> bound = block.bound();
    Set<Term.Var> outer = Contents.free(body);
    bound.forEach(outer::remove);
    return bySign(body, bound, outer);
  }

  /** Splits on the sign of each bound variable that might be negative: x, or else −1 − x. */
  private TupleSet bySign(Prop body, List<Term.Var> bound, Set<Term.Var> given) {
    Set<Term> naturals = Signs.naturals(body, given);
    for (Term.Var variable : bound) {
      if (!naturals.contains(variable)) {
        Prop mirrored = NormalForm.of(body, Map.of(variable, Logic.complement(variable)));
        Set<Term.Var> more = new HashSet<>(given);
        more.add(variable);
        return bySign(body, bound, more).or(bySign(mirrored, bound, more), budget);
      }
    }
    return eliminate(Logic.conjuncts(body), bound);
  }

  /** Projects the bound variables away one by one, each as soon as the fewest tracks allow. */
  private TupleSet eliminate(List<Prop> conjuncts, List<Term.Var> bound) {
    List<Prop> cheapFirst = new ArrayList<>(conjuncts);
    cheapFirst.sort(Comparator.comparing(AutomatonBuilder::size));
    List<TupleSet> sets = new ArrayList<>();
    for (Prop part : cheapFirst) {
      TupleSet set =
          part instanceof Prop.Has has && has.property() instanceof Automaton automaton
              ? accepts(automaton, has)
              : satisfying(part);
      if (set.isEmpty() || !absorb(sets, set)) {
        return constant(false);
      }
    }
    List<Term.Var> left = new ArrayList<>(bound);
    while (!left.isEmpty()) {
      Term.Var next = left.stream().min(Comparator.comparing(x -> cost(reading(sets, x)))).get();
      left.remove(next);
      List<Term.Var> tracks = TupleSet.variablesOf(reading(sets, next));
      List<TupleSet> joined = reading(sets, next);
      sets.removeAll(joined);
      // Sets on one of the same tracks cost little, and often bound it.
      sets.stream()
          .filter(set -> set.variables().size() == 1 && tracks.containsAll(set.variables()))
          .forEach(joined::add);
      TupleSet rest = intersect(joined).without(next, budget);
      if (rest.isEmpty() || !absorb(sets, rest)) {
        return constant(false);
      }
    }
    return intersect(sets);
  }

  /** Adds a set, merged with any on the same variables. Returns false if nothing is left of it. */
  private boolean absorb(List<TupleSet> sets, TupleSet set) {
    for (int i = 0; i < sets.size(); i++) {
      if (sets.get(i).variables().equals(set.variables())) {
        sets.set(i, sets.get(i).and(set, budget));
        return !sets.get(i).isEmpty();
      }
    }
    sets.add(set);
    return true;
  }

  private static List<TupleSet> reading(List<TupleSet> sets, Term.Var variable) {
    List<TupleSet> reading = new ArrayList<>(sets);
    reading.removeIf(set -> !set.variables().contains(variable));
    return reading;
  }

  /** Roughly the logarithm of the size of the product. */
  private static int cost(List<TupleSet> sets) {
    return 3 * TupleSet.variablesOf(sets).size()
        + sets.stream().mapToInt(s -> BigInteger.valueOf(s.automaton().states()).bitLength()).sum();
  }

  private TupleSet intersect(List<TupleSet> sets) {
    List<TupleSet> smallFirst = new ArrayList<>(sets);
    smallFirst.sort(Comparator.comparing(set -> cost(List.of(set))));
    return smallFirst.stream()
        .reduce((all, set) -> all.isEmpty() ? all : all.and(set, budget))
        .orElseGet(() -> constant(true));
  }

  private static int size(Prop formula) {
    return 1 + Contents.parts(formula).stream().mapToInt(AutomatonBuilder::size).sum();
  }

  private TupleSet accepts(Automaton automaton, Prop.Has atom) {
    if (!automaton.numeration().equals(numeration)) {
      throw new Undecidable(
          Text.of(
              "automata.automatonBuilder.digitsTogether",
              automaton.numeration().words(),
              numeration.words()));
    } else if (!atom.arguments().stream().allMatch(Term.Var.class::isInstance)) {
      return satisfying(atom);
    }
    return TupleSet.of(
        automaton.largestLabel() <= 1
            ? automaton
            : Operations.relabel(automaton, Integer::signum, budget),
        atom.arguments().stream().map(Term.Var.class::cast).toList(),
        budget);
  }

  private TupleSet compare(Prop atom) {
    if (Signs.isImpossible(atom) || Signs.isImpossible(Logic.not(atom))) {
      return constant(!Signs.isImpossible(atom));
    }
    boolean exact = atom instanceof Prop.Zero;
    return atom(
        atom,
        Logic.linear(Contents.subject(atom)).negated(),
        exact,
        (coefficients, bound) ->
            ArithmeticAutomata.linear(numeration, coefficients, bound, exact, budget));
  }

  private TupleSet multiple(Prop atom, BigInteger modulus) {
    return atom(
        atom,
        Logic.linear(Contents.subject(atom)),
        modulus,
        (coefficients, rest) ->
            ArithmeticAutomata.congruence(
                numeration, coefficients, rest.mod(modulus), modulus, budget));
  }

  /**
   * The same few atoms come back again and again, on other variables.
   *
   * @param build takes the coefficients of the sum, and its constant moved to the other side
   */
  private TupleSet atom(
      Prop atom,
      Linear<Term> sum,
      Object kind,
      BiFunction<List<BigInteger>, BigInteger, Automaton> build) {
    List<Term.Var> variables = List.copyOf(Contents.free(atom));
    List<BigInteger> coefficients = variables.stream().map(sum::coefficient).toList();
    return new TupleSet(
        variables,
        atoms.computeIfAbsent(
            List.of(coefficients, sum.constant(), kind),
            key -> build.apply(coefficients, sum.constant().negate())));
  }

  private TupleSet constant(boolean truth) {
    return new TupleSet(List.of(), ArithmeticAutomata.constant(numeration, truth, budget));
  }
}
