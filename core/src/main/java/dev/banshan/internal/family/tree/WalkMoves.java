package dev.banshan.internal.family.tree;

import dev.banshan.internal.family.ChosenMove;
import dev.banshan.internal.family.StepDecider;
import dev.banshan.internal.family.tree.VertexPair.Kin;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.eval.ParentList;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Rewriter;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.logic.Valuation;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Finds the move that a {@link WalkProof} shows to exist, by trying each second vertex once. */
final class WalkMoves {
  /** The value that a move is to reach. */
  static final Term.Var GOAL = new Term.Var("goal");

  private final TreeRegion region;
  private final TreeRules rules;
  private final TreeClaim claim;
  private final Vertex vertex;
  private final StepDecider decider;
  private final Budget budget;
  private final State state;
  private final ParentList tree;
  private final int[] children;
  private final BigInteger[] combined;
  private final Map<Term.Var, BigInteger> numbers = new HashMap<>();
  private final Valuation valuation;

  WalkMoves(
      TreeRegion region,
      TreeRules rules,
      TreeClaim claim,
      State state,
      StepDecider decider,
      Budget budget) {
    this.region = region;
    this.rules = rules;
    this.claim = claim;
    this.state = state;
    this.decider = decider;
    this.budget = budget;
    vertex = Vertex.named("v", region.labels);
    tree = RootedTree.parents(given(region.tree));
    children =
        IntStream.range(0, given(region.tree).items().size())
            .map(v -> tree.children(v).length)
            .toArray();
    combined =
        claim.fold == null ? new BigInteger[0] : claim.fold.fold.fold(state, budget).combined();
    valuation = new Valuation(numbers, budget);
    numbers.putAll(region.numbers(state));
  }

  private Value given(String name) {
    return state.values().get(region.subject.names().indexOf(name));
  }

  Iterator<ChosenMove> moves(BigInteger value) {
    if (region.token != null) {
      numbers.put(GOAL, value);
      return from(given(region.token).number().intValue());
    }
    int heap = heap(IntStream.range(0, given(region.tree).items().size()).toArray(), value);
    return heap < 0 ? Collections.emptyIterator() : from(heap);
  }

  /** The moves that take a vertex's value to the goal that has been set. */
  Iterator<ChosenMove> from(int first) {
    set(vertex, first);
    List<Iterator<ChosenMove>> found = new ArrayList<>();
    for (Kin kin : Kin.values()) {
      VertexPair pair = VertexPair.of(vertex, kin, "u");
      for (VertexPair turned :
          region.token == null ? List.of(pair, pair.flipped()) : List.of(pair)) {
        for (TreeMove move : rules.moves(turned)) {
          Prop wanted = Logic.all(move.guard(), reaches(pair, move));
          found.add(
              Lazy.flatMap(
                  kindred(first, kin).iterator(),
                  second -> solve(move, wanted, pair.second(), second)));
        }
      }
    }
    return Lazy.concat(found);
  }

  /**
   * As in nim: the place among some vertices of one whose value must fall, or -1. It sets the goal.
   */
  int heap(int[] vertices, BigInteger wanted) {
    Term term = claim.value(vertex);
    BigInteger[] values = new BigInteger[vertices.length];
    BigInteger change = wanted;
    for (int v = 0; v < values.length; v++) {
      set(vertex, vertices[v]);
      values[v] = valuation.of(term);
      change = change.xor(values[v]);
    }
    for (int v = 0; v < values.length; v++) {
      if (values[v].xor(change).compareTo(values[v]) < 0) {
        numbers.put(GOAL, values[v].xor(change));
        return v;
      }
    }
    return -1;
  }

  private Prop reaches(VertexPair pair, TreeMove move) {
    if (region.token == null) {
      return claim.lowers(
          pair, move.pair().equals(pair) ? move.after() : move.after().flipped(), GOAL);
    }
    return claim.fold != null && claim.fold.hangs()
        ? claim.fold.witnesses(pair, GOAL)
        : Logic.equal(claim.value(move.ends()), GOAL);
  }

  private Stream<Integer> kindred(int v, Kin kin) {
    long[] found =
        switch (kin) {
          case SAME -> new long[] {v};
          case PARENT -> LongStream.of(tree.ancestors(v)).limit(1).toArray();
          case CHILD -> tree.children(v);
          case ABOVE -> LongStream.of(tree.ancestors(v)).skip(1).toArray();
          case BELOW ->
              LongStream.of(tree.subtree(v))
                  .filter(u -> tree.depth((int) u) > tree.depth(v) + 1)
                  .toArray();
          case APART -> new long[0];
        };
    budget.tick(found.length);
    return LongStream.of(found).mapToObj(u -> (int) u);
  }

  private Iterator<ChosenMove> solve(TreeMove move, Prop wanted, Vertex second, int at) {
    set(second, at);
    Optional<Valuation> choices = Optional.of(valuation);
    if (!move.choices().isEmpty()) {
      Map<Term.Var, Term> known = new HashMap<>();
      numbers.forEach((variable, number) -> known.put(variable, Logic.number(number)));
      choices = decider.example(Rewriter.replacing(known).prop(wanted), move.choices());
      choices.ifPresent(found -> found.numbers().putAll(numbers));
    }
    return choices
        .filter(found -> found.holds(wanted))
        .map(found -> ChosenMove.of(move.rule(), move.loops(), found::of))
        .stream()
        .iterator();
  }

  private void set(Vertex vertex, int v) {
    budget.tick(5);
    numbers.put((Term.Var) vertex.id(), BigInteger.valueOf(v));
    numbers.put((Term.Var) vertex.parent(), given(region.tree).items().get(v).number());
    numbers.put((Term.Var) vertex.depth(), BigInteger.valueOf(tree.depth(v)));
    numbers.put((Term.Var) vertex.children(), BigInteger.valueOf(children[v]));
    numbers.put((Term.Var) vertex.combined(), v < combined.length ? combined[v] : BigInteger.ZERO);
    vertex
        .labels()
        .forEach(
            (list, label) -> numbers.put((Term.Var) label, given(list).items().get(v).number()));
  }
}
