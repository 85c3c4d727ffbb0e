package dev.banshan.internal.proof.automata;

import dev.banshan.internal.automata.Solutions;
import dev.banshan.internal.automata.Undecidable;
import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.digits.AutomatonPattern;
import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Rewriter;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.logic.Valuation;
import dev.banshan.internal.proof.induction.Decider;
import dev.banshan.internal.proof.induction.Obligation;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Decides an obligation by building the automaton of the points where it fails. It needs no hints.
 * Its counterexample is least: there is no other with no coordinate larger.
 */
public final class AutomataDecider implements Decider {
  static final String NAME = "automata";

  /** With more variables than this, alternatives are tried one at a time for a counterexample. */
  private static final int MOST_AT_ONCE = 4;

  private final int dimensions;

  /** The first so many variables of each obligation are the point. */
  public AutomataDecider(int dimensions) {
    this.dimensions = dimensions;
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Text words() {
    return Text.of("proof.automataDecider.automataReadDigits");
  }

  @Override
  public boolean suits(Claim claim) {
    return claim.pattern() instanceof AutomatonPattern || claim.pattern().expression().isPresent();
  }

  @Override
  public Decision decide(Obligation obligation, List<String> hints, Budget budget) {
    try {
      return decide(obligation, budget);
    } catch (Undecidable construct) {
      return new Undecided(
          Text.of("proof.automataDecider.automataCannotExpress", construct.text()));
    } catch (OutOfBudget stopped) {
      if (stopped.time()) {
        throw stopped;
      }
      return new Undecided(Text.of("proof.automataDecider.automataGrowToo"));
    }
  }

  private Decision decide(Obligation obligation, Budget budget) {
    List<Term.Var> variables = obligation.variables();
    List<Term.Var> point = variables.subList(0, Math.min(dimensions, variables.size()));
    Prop violation = obligation.violation();
    AutomataLogic logic = new AutomataLogic(violation, point, budget);
    Optional<Map<Term.Var, BigInteger>> at = least(logic, violation, point, budget);
    if (at.isEmpty()) {
      return new Holds(List.of());
    }
    Map<Term.Var, BigInteger> values = new HashMap<>(at.get());
    Map<Term.Var, Term> numbers = new HashMap<>();
    values.forEach((variable, value) -> numbers.put(variable, Logic.number(value)));
    if (point.size() < variables.size()) {
      Prop there = Rewriter.replacing(numbers).prop(violation);
      Optional<Map<Term.Var, BigInteger>> rest = complete(logic, there, variables, budget);
      if (rest.isEmpty()) {
        return doubt();
      }
      values.putAll(rest.get());
      variables.forEach(variable -> values.putIfAbsent(variable, BigInteger.ZERO));
    }
    // A bound may fail where the rules do not. Without quantifiers the formula itself can be asked.
    boolean sure =
        logic.isExact()
            || (obligation.ways().stream().allMatch(way -> way.choices().isEmpty())
                && new Valuation(values, budget).holds(violation));
    return sure ? new Fails(values) : doubt();
  }

  private static Undecided doubt() {
    return new Undecided(Text.of("proof.automataDecider.automataKnowToo"));
  }

  /** Values for the variables that are left in a formula. */
  private static Optional<Map<Term.Var, BigInteger>> complete(
      AutomataLogic logic, Prop prop, List<Term.Var> variables, Budget budget) {
    List<Term.Var> used = used(prop, variables);
    List<Prop> conjuncts = new ArrayList<>(Logic.conjuncts(prop));
    Optional<Prop> widest =
        conjuncts.stream()
            .filter(Prop.Any.class::isInstance)
            .max(Comparator.comparing(part -> used(part, variables).size()));
    if (used.size() <= MOST_AT_ONCE
        || widest.isEmpty()
        || used(widest.get(), variables).size() <= MOST_AT_ONCE) {
      return least(logic, prop, used, budget);
    }
    conjuncts.remove(widest.get());
    return ((Prop.Any) widest.get())
        .parts().stream()
            .flatMap(
                part ->
                    complete(logic, Logic.all(Logic.all(conjuncts), part), variables, budget)
                        .stream())
            .findFirst();
  }

  private static List<Term.Var> used(Prop prop, List<Term.Var> variables) {
    return variables.stream().filter(Contents.of(prop).terms()::contains).toList();
  }

  private static Optional<Map<Term.Var, BigInteger>> least(
      AutomataLogic logic, Prop prop, List<Term.Var> wanted, Budget budget) {
    // The last track counts for most in the order of solutions, and the first variable should.
    List<Term.Var> order = new ArrayList<>(wanted);
    Collections.reverse(order);
    return new Solutions(logic.numeration(), logic.above(prop), order, budget)
        .least(List.of(), budget)
        .map(
            found -> {
              Map<Term.Var, BigInteger> values = new HashMap<>();
              for (int i = 0; i < order.size(); i++) {
                values.put(order.get(i), found.get(i));
              }
              return values;
            });
  }
}
