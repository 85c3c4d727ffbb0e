package dev.banshan.internal.automata;

import dev.banshan.internal.automata.Condition.Accepts;
import dev.banshan.internal.automata.Condition.Any;
import dev.banshan.internal.automata.Condition.Compare;
import dev.banshan.internal.automata.Condition.Exponent;
import dev.banshan.internal.automata.Condition.Multiple;
import dev.banshan.internal.automata.Condition.Not;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Turns a condition into the automaton of the natural values that satisfy it (Büchi and Bruyère):
 * "and" is a product, "not" a complement, and "there is" a projection. The result is exact; the
 * cost is bounded only by the budget.
 */
public final class AutomatonBuilder {
  private final Numeration numeration;
  private final Budget budget;
  private final Map<List<Object>, Automaton> atoms = new HashMap<>();

  public AutomatonBuilder(Numeration numeration, Budget budget) {
    this.numeration = numeration;
    this.budget = budget;
  }

  /**
   * Returns the automaton that accepts the natural values of the tracks at which the condition
   * holds. Every free unknown must be among the tracks.
   *
   * @throws Undecidable if the condition needs another numeration, or holds an exponent
   */
  public Automaton automaton(Condition condition, List<Unknown> tracks) {
    return satisfying(condition).over(tracks, budget);
  }

  /** All free unknowns are natural here. */
  private TupleSet satisfying(Condition condition) {
    budget.check();
    if (condition instanceof Compare compare) {
      return compare(compare);
    } else if (condition instanceof Multiple multiple) {
      return multiple(multiple);
    } else if (condition instanceof Not not) {
      return satisfying(not.part()).not(budget);
    } else if (condition instanceof Any any) {
      TupleSet union = constant(false);
      for (Condition part : any.parts()) {
        union = union.or(satisfying(part), budget);
      }
      return union;
    } else if (condition instanceof Exponent) {
      throw new Undecidable("a power with an unknown exponent");
    }
    return block(new Block(condition));
  }

  private TupleSet block(Block block) {
    Condition body = block.body();
    List<Unknown> bound = block.bound();
    Set<Unknown> outer = Conditions.free(body);
    bound.forEach(outer::remove);
    return bySign(body, bound, outer);
  }

  /** Splits on the sign of each bound unknown that might be negative: x, or else −1 − x. */
  private TupleSet bySign(Condition body, List<Unknown> bound, Set<Unknown> given) {
    Set<Unknown> naturals = Signs.naturals(body, given);
    for (Unknown unknown : bound) {
      if (!naturals.contains(unknown)) {
        Linear x = Linear.of(unknown);
        Condition mirrored = Conditions.substitute(body, Map.of(unknown, x.mirrored()));
        Set<Unknown> more = new HashSet<>(given);
        more.add(unknown);
        return bySign(body, bound, more).or(bySign(mirrored, bound, more), budget);
      }
    }
    return eliminate(Conditions.conjuncts(body), bound);
  }

  /** Projects the bound unknowns away one by one, each as soon as the fewest tracks allow. */
  private TupleSet eliminate(List<Condition> conjuncts, List<Unknown> bound) {
    List<Condition> cheapFirst = new ArrayList<>(conjuncts);
    cheapFirst.sort(Comparator.comparing(AutomatonBuilder::size));
    List<TupleSet> sets = new ArrayList<>();
    for (Condition part : cheapFirst) {
      TupleSet set = part instanceof Accepts accepts ? accepts(accepts) : satisfying(part);
      if (set.isEmpty() || !absorb(sets, set)) {
        return constant(false);
      }
    }
    List<Unknown> left = new ArrayList<>(bound);
    while (!left.isEmpty()) {
      Unknown next = left.stream().min(Comparator.comparing(x -> cost(reading(sets, x)))).get();
      left.remove(next);
      List<Unknown> tracks = TupleSet.unknownsOf(reading(sets, next));
      List<TupleSet> joined = reading(sets, next);
      sets.removeAll(joined);
      // Sets on one of the same tracks cost little, and often bound it.
      sets.stream()
          .filter(set -> set.unknowns().size() == 1 && tracks.containsAll(set.unknowns()))
          .forEach(joined::add);
      TupleSet rest = intersect(joined).without(next, budget);
      if (rest.isEmpty() || !absorb(sets, rest)) {
        return constant(false);
      }
    }
    return intersect(sets);
  }

  /** Adds a set, merged with any on the same unknowns. Returns false if nothing is left of it. */
  private boolean absorb(List<TupleSet> sets, TupleSet set) {
    for (int i = 0; i < sets.size(); i++) {
      if (sets.get(i).unknowns().equals(set.unknowns())) {
        sets.set(i, sets.get(i).and(set, budget));
        return !sets.get(i).isEmpty();
      }
    }
    sets.add(set);
    return true;
  }

  private static List<TupleSet> reading(List<TupleSet> sets, Unknown unknown) {
    List<TupleSet> reading = new ArrayList<>(sets);
    reading.removeIf(set -> !set.unknowns().contains(unknown));
    return reading;
  }

  /** Roughly the logarithm of the size of the product. */
  private static int cost(List<TupleSet> sets) {
    return 3 * TupleSet.unknownsOf(sets).size()
        + sets.stream().mapToInt(s -> BigInteger.valueOf(s.automaton().states()).bitLength()).sum();
  }

  private TupleSet intersect(List<TupleSet> sets) {
    List<TupleSet> smallFirst = new ArrayList<>(sets);
    smallFirst.sort(Comparator.comparing(set -> cost(List.of(set))));
    return smallFirst.stream()
        .reduce((all, set) -> all.isEmpty() ? all : all.and(set, budget))
        .orElseGet(() -> constant(true));
  }

  private static int size(Condition condition) {
    return 1 + Conditions.parts(condition).stream().mapToInt(AutomatonBuilder::size).sum();
  }

  private TupleSet accepts(Accepts accepts) {
    if (accepts.automaton().numeration() != numeration) {
      throw new Undecidable("binary and Fibonacci digits together");
    }
    List<Unknown> arguments = new ArrayList<>();
    accepts.arguments().forEach(argument -> argument.asUnknown().ifPresent(arguments::add));
    if (arguments.size() < accepts.arguments().size()) {
      return satisfying(accepts);
    }
    Automaton set =
        accepts.automaton().largestLabel() <= 1
            ? accepts.automaton()
            : Operations.relabel(accepts.automaton(), Integer::signum, budget);
    return TupleSet.of(set, arguments, budget);
  }

  private TupleSet compare(Compare compare) {
    if (Signs.isImpossible(compare) || Signs.isCertain(compare)) {
      return constant(Signs.isCertain(compare));
    }
    List<BigInteger> coefficients = List.copyOf(compare.sum().coefficients().values());
    BigInteger bound = compare.sum().constant().negate();
    return atom(
        compare.sum(),
        compare.exact(),
        () -> ArithmeticAutomata.linear(numeration, coefficients, bound, compare.exact(), budget));
  }

  private TupleSet multiple(Multiple multiple) {
    List<BigInteger> coefficients = List.copyOf(multiple.sum().coefficients().values());
    BigInteger modulus = multiple.modulus();
    BigInteger remainder = multiple.sum().constant().negate().mod(modulus);
    return atom(
        multiple.sum(),
        modulus,
        () -> ArithmeticAutomata.congruence(numeration, coefficients, remainder, modulus, budget));
  }

  /** The same few comparisons come back again and again, on other unknowns. */
  private TupleSet atom(Linear sum, Object kind, Supplier<Automaton> build) {
    List<Object> key = List.of(List.copyOf(sum.coefficients().values()), sum.constant(), kind);
    return new TupleSet(List.copyOf(sum.unknowns()), atoms.computeIfAbsent(key, k -> build.get()));
  }

  private TupleSet constant(boolean truth) {
    return new TupleSet(List.of(), ArithmeticAutomata.constant(numeration, truth, budget));
  }
}
