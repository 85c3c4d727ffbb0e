package dev.banshan.internal.proof.induction;

import static dev.banshan.internal.logic.Contents.mentions;
import static dev.banshan.internal.logic.Logic.apply;
import static dev.banshan.internal.logic.Logic.minus;
import static dev.banshan.internal.logic.Logic.number;
import static dev.banshan.internal.logic.Logic.plus;

import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Linear;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Operation;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Rewriter;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Guesses values of one variable that might satisfy a formula, as terms in the other variables. If
 * there is a solution, there is usually one where some comparison is just true, or at the first
 * right residue past such a place; this is Cooper's method, less the guarantee.
 */
public final class Candidates {
  private static final int MOST = 1500;
  private static final int MOST_ANCHORS = 24;
  private static final int SMALL_MEMBERS = 8;

  private final Term.Var unknown;
  private final Budget budget;
  private final Set<Term> found = new LinkedHashSet<>();
  private List<Term> anchors = List.of();

  private Candidates(Term.Var unknown, Budget budget) {
    this.unknown = unknown;
    this.budget = budget;
  }

  /** The shortest first. None mentions the unknown. */
  public static List<Term> of(Term.Var unknown, Prop formula, Budget budget) {
    Candidates search = new Candidates(unknown, budget);
    Set<Prop> atoms = Contents.of(formula).atoms();
    search.solveAll(atoms);
    search.anchors =
        search.shortestFirst().stream().filter(Candidates::isPlain).limit(MOST_ANCHORS).toList();
    search.solveAll(atoms);
    return search.shortestFirst();
  }

  private static boolean isPlain(Term term) {
    return Contents.of(term).terms().stream()
        .noneMatch(part -> part instanceof Term.Op op && op.operation() == Operation.XOR);
  }

  private List<Term> shortestFirst() {
    return found.stream().sorted(Comparator.comparingLong(Candidates::length)).toList();
  }

  private static long length(Term term) {
    return 2 * Contents.size(term) + Math.abs(Logic.linear(term).constant().signum());
  }

  private void solveAll(Set<Prop> atoms) {
    for (Prop atom : atoms) {
      Term term = Contents.subject(atom);
      if (atom instanceof Prop.Member) {
        for (int member = 1; member <= SMALL_MEMBERS; member++) {
          solve(term, number(member));
        }
      } else {
        solve(term, number(0));
        if (atom instanceof Prop.NotNegative) {
          solve(term, number(-1));
        }
      }
    }
  }

  /** Adds values of the unknown at which the term is the goal, or as near as can be. */
  private void solve(Term term, Term goal) {
    budget.tick();
    if (found.size() >= MOST || !mentions(term, unknown)) {
      return;
    } else if (term instanceof Term.Var) {
      found.addAll(List.of(goal, plus(goal, 1), plus(goal, -1)));
    } else if (term instanceof Term.Choice choice) {
      solve(choice.then(), goal);
      solve(choice.otherwise(), goal);
    } else if (term instanceof Term.Sum sum) {
      solveSum(sum.form(), goal);
    } else if (term instanceof Term.Op op) {
      boolean left = mentions(op.left(), unknown);
      if (left != mentions(op.right(), unknown)) {
        solveOp(op.operation(), left ? op.left() : op.right(), left ? op.right() : op.left(), goal);
      }
    }
  }

  private void solveSum(Linear<Term> sum, Term goal) {
    List<Term> parts = new ArrayList<>(sum.terms().keySet());
    parts.removeIf(part -> !mentions(part, unknown));
    Term part =
        parts.stream().filter(Term.Choice.class::isInstance).findFirst().orElse(parts.get(0));
    BigInteger by = sum.terms().getOrDefault(part, BigInteger.ONE);
    Term rest = plus(Logic.sum(sum), by.negate(), part);
    if (parts.size() == 1) {
      Term wanted = by.signum() > 0 ? minus(goal, rest) : minus(rest, goal);
      solve(part, apply(Operation.DIV, wanted, number(by.abs())));
    } else if (part instanceof Term.Choice choice && parts.size() <= 4) {
      solve(plus(rest, by, choice.then()), goal);
      solve(plus(rest, by, choice.otherwise()), goal);
    }
  }

  private void solveOp(Operation operation, Term inner, Term other, Term goal) {
    switch (operation) {
      case TIMES -> solve(inner, apply(Operation.DIV, goal, other));
      case ROOT -> solve(inner, apply(Operation.TIMES, goal, goal));
      case XOR -> solve(inner, apply(Operation.XOR, goal, other));
      case GCD -> solve(inner, goal);
      case IS_POWER -> List.of(number(1), number(2), other).forEach(power -> solve(inner, power));
      case IS_DIGIT -> solve(inner, apply(Operation.MOD, other, number(10)));
      case DIV -> {
        Term first = apply(Operation.TIMES, goal, other);
        solve(inner, first);
        solve(inner, plus(plus(first, other), -1));
      }
      case MOD -> {
        solve(inner, goal);
        for (Term anchor : anchors) {
          Term there = Rewriter.replacing(Map.of(unknown, anchor)).term(inner);
          solve(inner, minus(there, apply(Operation.MOD, minus(there, goal), other)));
          solve(inner, plus(there, apply(Operation.MOD, minus(goal, there), other)));
        }
      }
    }
  }
}
