package dev.banshan.internal.proof.list;

import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Rewriter;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.proof.linear.LinearDecider;
import dev.banshan.internal.proof.smt.SmtScript;
import dev.banshan.internal.proof.smt.SmtSolver;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Shows that no lists satisfy a formula. An SMT solver sees only its {@link Grounding}. Each model
 * that it finds suggests further true facts, until it finds none or nothing more is suggested.
 */
final class ListDecider {
  private static final int MOST_QUERIES = 400;

  private static final int MOST_LEMMAS = 40;
  private static final int MOST_READS = 90;

  /**
   * Whether the formula was refuted, and if not, the last model, which real lists may or may not
   * complete.
   */
  record Refutation(boolean refuted, @Nullable Model model) {}

  private final SmtSolver solver;
  private final Consumer<String> transcript;
  private final Budget budget;
  private final Grounding grounding;
  private final Map<ListLemma, Term.Var> lemmas = new LinkedHashMap<>();
  private @Nullable Model last;
  private int queries;

  private ListDecider(SmtSolver solver, Consumer<String> transcript, Budget budget) {
    this.solver = solver;
    this.transcript = transcript;
    this.budget = budget;
    grounding = new Grounding(budget);
  }

  /** The transcript hears the script that closes each case. */
  static Refutation refute(
      Prop formula, SmtSolver solver, Consumer<String> transcript, Budget budget) {
    ListDecider decider = new ListDecider(solver, transcript, budget);
    decider.grounding.require(formula);
    return new Refutation(formula.equals(Logic.FALSE) || decider.refutes(List.of()), decider.last);
  }

  /**
   * Whether linear arithmetic alone refutes the parts of a formula that say nothing of whole lists.
   */
  static Predicate<Prop> plainlyImpossible(Budget budget) {
    Map<Prop, Boolean> known = new HashMap<>();
    return formula ->
        known.computeIfAbsent(plainPart(formula), plain -> LinearDecider.refutes(plain, budget));
  }

  private static Prop plainPart(Prop formula) {
    return Logic.all(Logic.conjuncts(formula).stream().filter(ListDecider::isPlain).toList());
  }

  private static boolean isPlain(Prop formula) {
    Contents contents = Contents.of(formula);
    return contents.bound().isEmpty()
        && contents.terms().stream()
            .noneMatch(term -> term instanceof Term.Op op && Logic.constant(op.right()) == null);
  }

  /** Whether the case in which these conditions hold is impossible. */
  private boolean refutes(List<Prop> assumed) {
    boolean products = false;
    while (++queries <= MOST_QUERIES && grounding.reads.size() <= MOST_READS) {
      Prop facts = Logic.all(grounding.facts());
      List<Term.Var> variables = List.copyOf(Contents.free(facts));
      for (Prop condition : assumed) {
        facts = Logic.all(assuming(facts, condition), condition);
      }
      if (!assumed.isEmpty() && LinearDecider.refutes(plainPart(facts), budget)) {
        facts = plainPart(facts);
      }
      SmtScript script = new SmtScript(XorForms.normalised(facts, budget), variables, false);
      String text = products ? script.nonlinear() : script.linear();
      budget.charge(text.length() * 2L);
      SmtSolver.Result result = solver.check(text, script.constants(), budget);
      if (result.satisfiability() == SmtSolver.Satisfiability.UNSAT) {
        transcript.accept(text);
        return true;
      }
      budget.check();
      if (result.satisfiability() == SmtSolver.Satisfiability.UNKNOWN) {
        return false;
      }
      Map<Term.Var, BigInteger> numbers = new HashMap<>();
      IntStream.range(0, variables.size())
          .forEach(i -> numbers.put(variables.get(i), result.values().get(i)));
      Model model = new Model(grounding, numbers, false, budget);
      last = model;

      List<Prop> broken =
          Logic.conjuncts(facts).stream().filter(fact -> !model.holds(fact)).toList();
      Optional<Prop> split = XorForms.hiddenChoice(Logic.all(broken));
      if (split.isPresent()) {
        return refutesBoth(assumed, split.get());
      } else if (!refine(model, 0) && !refine(new Model(grounding, numbers, true, budget), 1)) {
        if (products || broken.isEmpty() || !script.hasProducts()) {
          return false;
        }
        products = true;
      }
    }
    return false;
  }

  private boolean refutesBoth(List<Prop> assumed, Prop test) {
    Prop atom = Contents.of(test).atoms().iterator().next();
    return Stream.of(atom, Logic.not(atom))
        .allMatch(side -> refutes(Stream.concat(assumed.stream(), Stream.of(side)).toList()));
  }

  private boolean refine(Model model, int depth) {
    if (Instances.add(model, depth)) {
      return true;
    }
    Optional<FoldLemma> fold = new LemmaSearch(model, List.copyOf(lemmas.values())).find();
    // There is no end to the lemmas that take out entries, so they must not keep a chain waiting.
    return add(fold.filter(lemma -> lemma.apart().isEmpty()))
        || add(ChainLemma.find(model))
        || add(fold);
  }

  private boolean add(Optional<? extends ListLemma> found) {
    if (found.isEmpty() || lemmas.size() == MOST_LEMMAS || lemmas.containsKey(found.get())) {
      return false;
    }
    Term.Var exception = Term.Var.fresh();
    lemmas.put(found.get(), exception);
    grounding.require(found.get().fact(exception));
    return true;
  }

  private static Prop assuming(Prop facts, Prop condition) {
    Prop opposite = Logic.not(condition);
    return new Rewriter(
            term -> term,
            prop ->
                prop.equals(condition) ? Logic.TRUE : prop.equals(opposite) ? Logic.FALSE : prop)
        .prop(facts);
  }
}
