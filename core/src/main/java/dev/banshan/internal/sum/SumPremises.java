package dev.banshan.internal.sum;

import dev.banshan.internal.lang.bounds.Interval;
import dev.banshan.internal.lang.bounds.VariableBounds;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.proof.induction.Decider;
import dev.banshan.internal.proof.induction.Obligation;
import dev.banshan.internal.proof.translate.Translator;
import dev.banshan.internal.proof.translate.Untranslatable;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.util.ArrayList;
import java.util.List;

/**
 * Decides what a reduction needs, for all integer values of the names that it is asked about. What
 * the logic cannot express is taken to be possible, so a premise may be missed but is never wrongly
 * shown.
 */
final class SumPremises {
  /** A decider that is slow on a premise waits until the others have had a short turn. */
  private static final List<Long> TURNS = List.of(Budget.SECOND / 20, Budget.SECOND);

  private static final int MOST_UNROLLED = 16;

  final Budget budget;
  private final List<Decider> deciders;

  SumPremises(List<Decider> deciders, Budget budget) {
    this.deciders = deciders;
    this.budget = budget;
  }

  /** Whether nothing passes all the clauses. */
  boolean never(List<Clause> clauses) {
    return new Passing(false).refuted(clauses);
  }

  /** Whether nothing passes all the clauses, and none of them stops with an error. */
  boolean neverNorFails(List<Clause> clauses) {
    return new Passing(true).refuted(clauses);
  }

  boolean implies(List<Clause> given, Expr condition) {
    return Exprs.conjuncts(condition).stream()
        .allMatch(part -> part.equals(Exprs.TRUE) || never(Nests.given(given, Nests.not(part))));
  }

  /** The parts of a condition that do not follow from what is given. */
  Expr beyond(List<Clause> given, Expr condition) {
    return Exprs.and(
        Exprs.conjuncts(condition).stream()
            .distinct()
            .filter(part -> !implies(given, part))
            .toList());
  }

  private boolean refutes(Obligation obligation) {
    List<Decider> waiting = deciders;
    for (long steps : TURNS) {
      List<Decider> stopped = new ArrayList<>();
      for (Decider decider : waiting) {
        Budget turn = budget.allow(steps);
        try {
          Decider.Decision decision = decider.decide(obligation, List.of(), turn);
          if (!(decision instanceof Decider.Undecided)) {
            return decision instanceof Decider.Holds;
          }
        } catch (OutOfBudget e) {
          if (e.lack() == OutOfBudget.Lack.TIME) {
            throw e;
          }
        }
        if (turn.spent()) {
          stopped.add(decider);
        }
        budget.check();
      }
      waiting = stopped;
    }
    return false;
  }

  /** Clauses as a formula that holds wherever they can be passed. */
  private final class Passing {
    private final boolean strict;
    private final List<Term.Var> variables = new ArrayList<>();
    private final List<Prop> faults = new ArrayList<>();

    Passing(boolean strict) {
      this.strict = strict;
    }

    boolean refuted(List<Clause> clauses) {
      Expr.Comprehension nest = Nests.flat(Nests.of(Exprs.TRUE, clauses));
      Exprs.freeVariables(nest).forEach(name -> variables.add(new Term.Var(name)));
      Prop passed = from(nest, 0, Translator.over(variables, faults, budget), VariableBounds.NONE);
      Prop possible = strict ? Logic.any(passed, Logic.any(faults)) : passed;
      return possible.equals(Logic.FALSE)
          || (!possible.equals(Logic.TRUE)
              && refutes(new Obligation("the premise of a sum", variables, possible, List.of())));
    }

    private Prop from(Expr.Comprehension nest, int at, Translator scope, VariableBounds bounds) {
      if (at == nest.clauses().size()) {
        return Logic.TRUE;
      }
      if (!(nest.clauses().get(at) instanceof Clause.For loop)) {
        return then(((Clause.If) nest.clauses().get(at)).condition(), nest, at, scope, bounds);
      }
      List<Expr> items = loop.source().asList().orElse(List.of());
      if (items.size() <= MOST_UNROLLED
          && items.stream().anyMatch(item -> item.asList().isPresent())) {
        return Logic.any(
            items.stream()
                .map(item -> from(Nests.after(nest, at, item, List.of()), 0, scope, bounds))
                .toList());
      }
      Term.Var choice = new Term.Var(loop.name(), variables.size() + 1);
      variables.add(choice);
      VariableBounds inside = bounds.inLoop(loop.name(), loop.source());
      Expr name = Exprs.variable(loop.name());
      // A prime factor is a divisor, and the logic has those.
      Expr source =
          Every.argument(loop.source(), Builtin.FACTORS)
              .map(n -> Exprs.call(Builtin.DIVISORS, n))
              .orElse(loop.source());
      Interval values = inside.of(name);
      Expr least = values.natural() ? Exprs.ge(name, Exprs.num(values.least())) : Exprs.TRUE;
      return then(
          Exprs.and(Exprs.in(name, source), least),
          nest,
          at,
          scope.with(loop.name(), choice),
          inside);
    }

    private Prop then(
        Expr condition, Expr.Comprehension nest, int at, Translator outer, VariableBounds bounds) {
      Translator scope = outer;
      Prop all = Logic.TRUE;
      for (Expr part : Exprs.conjuncts(condition)) {
        try {
          Prop holds = scope.prop(part);
          all = Logic.all(all, holds);
          scope = scope.given(holds);
        } catch (Untranslatable construct) {
          if (strict) {
            return all;
          }
        }
      }
      return Logic.all(all, from(nest, at + 1, scope, bounds));
    }
  }
}
