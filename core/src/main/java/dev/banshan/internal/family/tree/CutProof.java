package dev.banshan.internal.family.tree;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.family.ChosenMove;
import dev.banshan.internal.family.LocalLogic;
import dev.banshan.internal.family.StepDecider;
import dev.banshan.internal.family.tree.VertexPair.Kin;
import dev.banshan.internal.game.State;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.logic.Valuation;
import dev.banshan.internal.proof.induction.Attempt;
import dev.banshan.internal.proof.induction.Obligation;
import dev.banshan.internal.proof.translate.Untranslatable;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Proves a fold for a game whose moves cut a subtree off, by induction on the tree. A
 * <em>branch</em> is a subtree with the edge above it, and its value is its term in the fold. Under
 * an xor, each branch is shown to act as a nim heap of that value. Under a sum, each move in a
 * branch is shown to take 1 from it, and one to exist unless it is gone. The branches of a vertex
 * then act together as their combination does, which is what the step for the vertex starts from.
 */
final class CutProof implements TreeProof {
  private static final Term ZERO = Logic.number(0);

  private final TreeRegion region;
  private final TreeRules rules;
  private final TreeFold fold;
  private final boolean wins;
  private final boolean heaps;
  private final StepDecider decider;
  private final Budget budget;
  private final Vertex vertex = Vertex.named("v", List.of());
  private final VertexPair edge = VertexPair.of(vertex, Kin.PARENT, "u");
  private final List<Prop> faults = new ArrayList<>();

  CutProof(TreeRegion region, Claim claim, StepDecider decider, Budget budget) {
    this.region = region;
    this.decider = decider;
    this.budget = budget;
    rules = new TreeRules(region, budget);
    fold = claim.pattern() instanceof TreeFold given ? given : bySize(claim, region);
    wins = claim.theory() == Wins.THEORY;
    heaps = fold.combine() == Combine.XOR;
    if (fold.top() != null
        || !fold.filter().expr().equals(Exprs.TRUE)
        || !(heaps || fold.combine() == Combine.SUM)
        || !region.labels.isEmpty()
        || !region.subject.tree().endings().isEmpty()) {
      throw new Untranslatable(Text.of("family.cutProof.suchClaimAbout"));
    }
  }

  /** A formula in the tree's length, as the fold that counts the vertices. */
  private static TreeFold bySize(Claim claim, TreeRegion region) {
    FoldNames names = FoldNames.of(region.subject);
    Expr size = Exprs.index(Exprs.variable(names.values()), Exprs.num(0));
    Expr result =
        Exprs.replaced(
            claim.pattern().expression().orElseThrow(),
            Exprs.call(Builtin.LEN, Exprs.variable(region.tree)),
            size);

    return TreeFold.read(
        region.subject,
        claim.theory(),
        "%s; sum; true; %s; %s + 1; %s"
            .formatted(region.tree, names.value(), names.combined(), Printer.print(result)));
  }

  /** A formula of the fold, which may read nothing of the tree, with a term for one name. */
  private <T> T read(Expr formula, String name, Term value, BiFunction<TreeLogic, Expr, T> kind) {
    if (Exprs.freeVariables(formula).contains(region.tree)) {
      throw LocalLogic.unread(formula);
    }
    TreeLogic logic = region.logic(vertex, Map.of());
    logic.bind(name, value);
    T result = kind.apply(logic, formula);
    faults.addAll(logic.faults);
    return result;
  }

  private Term value(Term combined) {
    return read(fold.step().expr(), fold.names().combined(), combined, TreeLogic::term);
  }

  private Term branch(Term combined) {
    return read(fold.term().expr(), fold.names().value(), value(combined), TreeLogic::term);
  }

  /** The claimed value of the whole tree, with 0 for a loss. */
  private Term whole(Term combined) {
    Expr root = Exprs.index(Exprs.variable(fold.names().values()), Exprs.num(0));
    Expr result = Exprs.replaced(fold.result().expr(), root, Exprs.variable(" root"));
    return read(
        result,
        " root",
        value(combined),
        (logic, expr) ->
            wins ? TreeLogic.indicator(Logic.not(logic.prop(expr))) : logic.term(expr));
  }

  /** The moves that cut the edge above {@link #vertex}, whichever end their loops choose first. */
  private List<TreeMove> cuts() {
    return Stream.of(edge, edge.flipped())
        .flatMap(pair -> rules.moves(pair).stream())
        .filter(move -> move.ends().equals(vertex))
        .toList();
  }

  /** A vertex has children exactly if a sum of branches is not 0, and an xor of none is 0. */
  private Prop facts(Vertex of) {
    Prop leaf = Logic.zero(of.children());
    Prop none = Logic.zero(of.combined());
    return Logic.all(
        Logic.notNegative(of.combined()),
        Logic.implies(leaf, none),
        heaps ? Logic.TRUE : Logic.implies(none, leaf));
  }

  @Override
  public Attempt prove() {
    List<TreeMove> moves =
        Stream.of(Kin.values())
            .flatMap(kin -> rules.moves(VertexPair.of(vertex, kin, "u")).stream())
            .toList();
    if (!rules.faults.stream().allMatch(decider::never)) {
      return new Attempt.Declined(Text.of("family.mayFailOnTree"));
    } else if (!rules.escapes.stream().allMatch(decider::never)) {
      return new Attempt.Declined(Text.of("family.mayLeaveRegion"));
    }
    Term before = vertex.combined();
    Term.Var after = new Term.Var("after");
    Term.Var goal = new Term.Var("goal");
    Term branch = branch(before);
    Term whole = whole(before);
    Prop given = Logic.all(region.facts(vertex), facts(vertex));
    // Any natural number may be the combination of some vertex, so nothing else is assumed here.
    Prop defined =
        Logic.all(
            Logic.not(Logic.any(faults)),
            Logic.notNegative(whole),
            heaps ? Logic.notNegative(branch) : Logic.less(ZERO, branch));
    Prop lower =
        Logic.all(
            Logic.notNegative(after),
            heaps ? Logic.less(after, before) : Logic.equal(Logic.plus(after, 1), before));
    Prop moved =
        Logic.all(
            given,
            heaps
                ? Logic.all(Logic.notNegative(after), Logic.not(Logic.equal(after, before)))
                : lower);
    Prop kept = Logic.all(Logic.equal(whole, whole(after)), wins ? Logic.zero(whole) : Logic.TRUE);
    if (!decider.implies(given, defined)
        || !decider.implies(moved, Logic.all(allows(branch, branch(after)), Logic.not(kept)))
        || !moves.stream()
            .allMatch(
                move ->
                    decider.implies(
                        Logic.all(region.facts(move.pair()), facts(move.ends()), move.guard()),
                        allows(branch(move.ends().combined()), ZERO)))) {
      return new Attempt.Declined(Text.of("family.mayKeepValue"));
    }
    List<Obligation.Way> ways = new ArrayList<>();
    ways.add(
        new Obligation.Way(List.of(after), Logic.all(lower, Logic.equal(branch(after), goal))));
    cuts()
        .forEach(
            cut ->
                ways.add(
                    new Obligation.Way(cut.choices(), Logic.all(cut.guard(), Logic.zero(goal)))));
    Prop needed =
        Logic.all(
            given,
            region.facts(edge),
            Logic.notNegative(goal),
            heaps ? Logic.less(goal, branch) : Logic.equal(Logic.plus(goal, 1), branch));
    Prop stuck = Logic.all(Logic.truth(region.subject.misere()), Logic.zero(vertex.children()));
    if (!decider.shows(needed, ways)
        || !decider.shows(
            Logic.all(given, Logic.not(stuck), Logic.notNegative(goal), Logic.less(goal, whole)),
            List.of(
                new Obligation.Way(
                    List.of(after), Logic.all(lower, Logic.equal(whole(after), goal)))))
        || (region.subject.misere()
            && !decider.never(Logic.all(given, Logic.zero(whole), Logic.zero(before))))) {
      return new Attempt.Declined(Text.of("family.mayLackMove"));
    }
    Text steps =
        heaps
            ? Text.of("family.cutProof.inductionTreeEach")
            : Text.of("family.cutProof.inductionTreeEachCut");
    Text ending = Text.of("proof.induction.playEndsEvery", "len(" + region.tree + ")");
    return new Attempt.Proved(
        TreeFold.TYPE,
        List.of(steps, Text.of("family.cutProof.rootGivesClaimed"), ending, decider.account()),
        Map.of());
  }

  /** Whether a move may take a branch from one value to the other. */
  private Prop allows(Term before, Term after) {
    return heaps
        ? Logic.not(Logic.equal(before, after))
        : Logic.equal(before, Logic.plus(after, 1));
  }

  /** Follows the induction down from the root, with the combination that each vertex must get. */
  @Override
  public Iterator<ChosenMove> moves(State state, BigInteger value) {
    TreeFold.Folded folded = fold.fold(state, budget);
    Map<Term.Var, BigInteger> numbers = region.numbers(state);
    Valuation valuation = new Valuation(numbers, budget);
    Term.Var combined = (Term.Var) vertex.combined();
    BiFunction<Term, BigInteger, BigInteger> at =
        (term, number) -> {
          budget.tick(2);
          numbers.put(combined, number);
          return valuation.of(term);
        };
    Term branch = branch(combined);
    Term whole = whole(combined);
    BigInteger goal = null;
    Map<BigInteger, BigInteger> giving = new HashMap<>();
    BigInteger most = Collections.max(Arrays.asList(folded.combined()));
    for (BigInteger s = most; s.signum() >= 0; s = s.subtract(BigInteger.ONE)) {
      giving.put(at.apply(branch, s), s);
      goal =
          goal == null && s.compareTo(folded.combined()[0]) < 0 && at.apply(whole, s).equals(value)
              ? s
              : goal;
    }
    List<TreeMove> cuts = cuts();
    List<ChosenMove> found = new ArrayList<>();
    int[][] children = folded.tree().children();
    for (int v = 0, depth = 1; goal != null; depth++) {
      BigInteger change = heaps ? goal.xor(folded.combined()[v]) : BigInteger.ONE;
      UnaryOperator<BigInteger> changed = term -> heaps ? term.xor(change) : term.subtract(change);
      IntFunction<BigInteger> term = c -> at.apply(branch, folded.combined()[c]);
      int child =
          IntStream.of(children[v])
              .filter(c -> changed.apply(term.apply(c)).compareTo(term.apply(c)) < 0)
              .findFirst()
              .orElse(-1);
      if (child < 0) {
        break;
      }
      BigInteger wanted = changed.apply(term.apply(child));
      if (wanted.signum() == 0 && (!heaps || !giving.containsKey(wanted))) {
        numbers.put((Term.Var) vertex.id(), BigInteger.valueOf(child));
        numbers.put((Term.Var) vertex.parent(), BigInteger.valueOf(v));
        numbers.put((Term.Var) vertex.depth(), BigInteger.valueOf(depth));
        numbers.put((Term.Var) vertex.children(), BigInteger.valueOf(children[child].length));
        cuts.stream()
            .forEach(cut -> found.add(ChosenMove.of(cut.rule(), cut.loops(), valuation::of)));
      }
      v = child;
      goal = giving.get(wanted);
    }
    return found.iterator();
  }
}
