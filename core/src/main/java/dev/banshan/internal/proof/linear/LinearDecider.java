package dev.banshan.internal.proof.linear;

import static java.math.BigInteger.ZERO;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.logic.Linear;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.logic.Valuation;
import dev.banshan.internal.proof.induction.Decider;
import dev.banshan.internal.proof.induction.Obligation;
import dev.banshan.internal.proof.linear.Inequalities.Row;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Decides small obligations with no outside solver, whatever the size of their numbers. Each term
 * that is not linear stands as a variable, of which {@link OperationLemmas} are known. It splits
 * into cases until the inequalities of each contradict one another, and ignores ways with choices.
 */
public final class LinearDecider implements Decider {
  private static final int MOST_CASES = 3000;

  @Override
  public String name() {
    return "linear";
  }

  @Override
  public Text words() {
    return Text.of("proof.linearDecider.linearInequalities");
  }

  @Override
  public boolean suits(Claim claim) {
    return claim.pattern().expression().isPresent();
  }

  /** Whether it can show that nothing satisfies a formula without quantifiers. */
  public static boolean refutes(Prop formula, Budget budget) {
    return formula.equals(Logic.FALSE) || new Search(budget).refutes(formula);
  }

  @Override
  public Decision decide(Obligation obligation, List<String> hints, Budget budget) {
    List<Obligation.Way> plain =
        obligation.ways().stream().filter(way -> way.choices().isEmpty()).toList();
    Prop violation =
        new Obligation(obligation.name(), obligation.variables(), obligation.premise(), plain)
            .violation();
    Search search = new Search(budget);
    if (search.refutes(violation)) {
      return new Holds(List.of());
    }
    Map<Term.Var, BigInteger> values = new HashMap<>();
    obligation.variables().forEach(x -> values.put(x, search.last.value(search.form(x))));
    return plain.equals(obligation.ways()) && new Valuation(values, budget).holds(violation)
        ? new Fails(values)
        : new Undecided(Text.of("proof.linearDecider.linearInequalitiesDo"));
  }

  /** Forms that are not negative, and alternatives of which one each holds. */
  private record Case(List<Linear<Integer>> forms, List<List<Case>> alternatives) {}

  /** One of the cases holds, given the assumptions whose bits are in the reasons. */
  private record Split(List<Case> cases, BigInteger reasons) {}

  private static final class Search {
    private final Budget budget;
    private final Map<Term, Integer> numbers = new HashMap<>();
    private Inequalities last;
    private int cases;

    Search(Budget budget) {
      this.budget = budget;
      last = new Inequalities(List.of(), budget);
    }

    boolean refutes(Prop formula) {
      Case whole = caseOf(Logic.all(formula, OperationLemmas.of(formula, budget)), true);
      return refute(whole, 0, List.of(), List.of()).isPresent();
    }

    Linear<Integer> form(Term term) {
      return Logic.linear(term)
          .substitute(part -> Linear.term(numbers.computeIfAbsent(part, key -> numbers.size())));
    }

    private Case caseOf(Prop prop, boolean truth) {
      Case result = new Case(new ArrayList<>(), new ArrayList<>());
      add(prop, truth, result);
      return result;
    }

    private void add(Prop prop, boolean truth, Case to) {
      budget.tick(3);
      if (prop instanceof Prop.Not not) {
        add(not.operand(), !truth, to);
      } else if (prop instanceof Prop.NotNegative sign) {
        to.forms.add(truth ? form(sign.term()) : form(sign.term()).negated().plus(-1));
      } else if (prop instanceof Prop.Zero zero) {
        Term term = zero.term();
        add(Logic.all(Logic.notNegative(term), Logic.notNegative(Logic.negate(term))), truth, to);
      } else if (prop instanceof Prop.All all) {
        add(all.parts(), truth, truth, to);
      } else if (prop instanceof Prop.Any any) {
        add(any.parts(), truth, !truth, to);
      } else {
        // Of any other formula, it knows only that it is not both true and false.
        add(Logic.notNegative(Logic.choice(prop, Logic.number(0), Logic.number(-1))), truth, to);
      }
    }

    private void add(List<Prop> parts, boolean truth, boolean every, Case to) {
      if (every) {
        parts.forEach(part -> add(part, truth, to));
      } else {
        to.alternatives.add(parts.stream().map(part -> caseOf(part, truth)).toList());
      }
    }

    /** Assumes a case, as the bit {@code depth}, and gives the reasons why that cannot hold. */
    private Optional<BigInteger> refute(
        Case assumed, int depth, List<Row> known, List<Split> open) {
      BigInteger bit = ZERO.setBit(depth);
      List<Row> rows = new ArrayList<>(known);
      assumed.forms.forEach(form -> rows.add(new Row(form, bit)));
      List<Split> splits = new ArrayList<>(open);
      assumed.alternatives.forEach(some -> splits.add(new Split(some, bit)));
      last = new Inequalities(rows, budget);
      Optional<BigInteger> contradiction = last.contradiction();
      if (contradiction.isPresent() || ++cases > MOST_CASES) {
        return contradiction;
      }
      // Only an alternative that a solution of the rows violates can lead to a contradiction.
      boolean solved = rows.stream().allMatch(row -> last.value(row.form()).signum() >= 0);
      Split split =
          splits.stream()
              .filter(some -> some.cases.stream().noneMatch(this::holds))
              .findFirst()
              .orElse(solved || splits.isEmpty() ? null : splits.get(0));
      if (split == null) {
        return Optional.empty();
      }
      splits.remove(split);
      BigInteger reasons = split.reasons;
      for (Case next : split.cases) {
        Optional<BigInteger> why = refute(next, depth + 1, rows, splits);
        if (why.isEmpty() || !why.get().testBit(depth + 1)) {
          return why;
        }
        reasons = reasons.or(why.get().clearBit(depth + 1));
      }
      return Optional.of(reasons);
    }

    private boolean holds(Case tried) {
      budget.tick();
      return tried.forms.stream().allMatch(form -> last.value(form).signum() >= 0)
          && tried.alternatives.stream().allMatch(some -> some.stream().anyMatch(this::holds));
    }
  }
}
