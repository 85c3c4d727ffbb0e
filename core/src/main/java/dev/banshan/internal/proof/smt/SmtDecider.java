package dev.banshan.internal.proof.smt;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Rewriter;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.logic.Valuation;
import dev.banshan.internal.proof.induction.Decider;
import dev.banshan.internal.proof.induction.Obligation;
import dev.banshan.internal.proof.induction.Obligation.Way;
import dev.banshan.internal.proof.smt.SmtSolver.Satisfiability;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * Decides obligations with an SMT solver, which never sees a quantifier. Where "some move does" is
 * to be shown, the solver names a position that the witnesses so far miss; a move from there is
 * made into a new witness, and if there is no such move the position is a counterexample.
 */
public final class SmtDecider implements Decider {
  public static final String NAME = "smt";
  private static final int MOST_WITNESSES = 120;
  private static final Undecided UNKNOWN =
      new Undecided(Text.of("proof.smtDecider.smtSolverCould"));

  private final SmtSolver solver;
  private final BiConsumer<String, String> transcript;
  private Witnesses witnesses = new Witnesses(List.of());
  private List<Way> witnessed = List.of();
  private String lastScript = "";

  /** The transcript hears the name of each obligation that holds, and the script that shows it. */
  public SmtDecider(SmtSolver solver, BiConsumer<String, String> transcript) {
    this.solver = solver;
    this.transcript = transcript;
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Text words() {
    return Text.of("proof.smtDecider.smtSolver");
  }

  @Override
  public boolean suits(Claim claim) {
    return claim.pattern().expression().isPresent();
  }

  @Override
  public Decision decide(Obligation obligation, List<String> hints, Budget budget) {
    if (!solver.load()) {
      return new Undecided(Text.of("proof.smtDecider.smtSolverDoes"));
    }
    // Shrinking a counterexample asks about the same ways again and again.
    if (!obligation.ways().equals(witnessed)) {
      witnessed = obligation.ways();
      witnesses = new Witnesses(witnessed);
    }
    witnesses.read(hints, obligation.variables(), budget);
    if (hints.isEmpty() && witnesses.size() == 0) {
      witnesses.prime(obligation, budget);
    }
    while (witnesses.size() <= MOST_WITNESSES) {
      Decision gap =
          refute(witnesses.uncovered(obligation.premise()), obligation.variables(), budget);
      if (gap instanceof Holds) {
        transcript.accept(obligation.name(), lastScript);
        return new Holds(witnesses.write());
      } else if (!(gap instanceof Fails fails)) {
        return gap;
      } else {
        int before = witnesses.size();
        Decision verdict = cover(obligation, new Valuation(fails.values(), budget));
        if (witnesses.size() == before) {
          return verdict;
        }
      }
    }
    return new Undecided(Text.of("proof.smtDecider.noShortList"));
  }

  /** Learns a witness that works here; the result says what it means if none was learnt. */
  private Decision cover(Obligation obligation, Valuation at) {
    Decision verdict = new Fails(at.numbers());
    if (witnessed.stream().allMatch(way -> way.choices().isEmpty())) {
      return verdict;
    }
    List<Valuation> probes = witnesses.probes(obligation, at);
    if (witnesses.guess(at, probes)) {
      return UNKNOWN;
    }
    Map<Term.Var, Term> here = new HashMap<>();
    at.numbers().forEach((variable, number) -> here.put(variable, Logic.number(number)));
    for (int i = 0; i < witnessed.size(); i++) {
      Way way = witnessed.get(i);
      Decision none = refute(Rewriter.replacing(here).prop(way.body()), way.choices(), at.budget());
      if (none instanceof Fails move) {
        Map<Term.Var, BigInteger> solution = new HashMap<>(at.numbers());
        solution.putAll(move.values());
        witnesses.generalise(i, new Valuation(solution, at.budget()), probes);
        return UNKNOWN;
      } else if (none instanceof Undecided) {
        verdict = none;
      }
    }
    return verdict;
  }

  /** Holds when nothing satisfies the formula. A model is believed only after evaluating it. */
  private Decision refute(Prop formula, List<Term.Var> variables, Budget budget) {
    if (formula.equals(Logic.FALSE)) {
      lastScript = SmtSolver.LINEAR + "(assert false)\n";
      return new Holds(List.of());
    }
    SmtScript script = new SmtScript(formula, variables);
    List<String> forms =
        script.hasProducts()
            ? List.of(script.linear(), script.nonlinear())
            : List.of(script.linear());
    for (String form : forms) {
      lastScript = form;
      SmtSolver.Result result = solver.check(form, script.constants(), budget);
      if (result.satisfiability() == Satisfiability.UNSAT) {
        return new Holds(List.of());
      } else if (result.satisfiability() == Satisfiability.SAT) {
        Map<Term.Var, BigInteger> model = new HashMap<>();
        for (int i = 0; i < variables.size(); i++) {
          model.put(variables.get(i), result.values().get(i));
        }
        if (new Valuation(model, budget).holds(formula)) {
          return new Fails(model);
        }
      }
      budget.check();
    }
    return UNKNOWN;
  }
}
