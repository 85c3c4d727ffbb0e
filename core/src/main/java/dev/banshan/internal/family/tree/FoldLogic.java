package dev.banshan.internal.family.tree;

import dev.banshan.internal.family.StepDecider;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** A fold as terms, with what it implies for a vertex and the children that feed it. */
final class FoldLogic {
  /** Where a formula of the fold has no value or reads another vertex, in the terms made so far. */
  final List<Prop> faults = new ArrayList<>();

  final TreeFold fold;
  private final TreeRegion region;

  /** Whether every term has been shown to be positive. */
  boolean positive;

  FoldLogic(TreeFold fold, TreeRegion region) {
    this.fold = fold;
    this.region = region;
  }

  /** Whether the tree is hung from the token, so that a parent may feed its child. */
  boolean hangs() {
    return fold.top() != null;
  }

  /**
   * What the vertices that feed a vertex are to it, when the tree is hung from there or its root.
   */
  List<VertexPair.Kin> feeders() {
    return hangs()
        ? List.of(VertexPair.Kin.CHILD, VertexPair.Kin.PARENT)
        : List.of(VertexPair.Kin.CHILD);
  }

  /** The names that its recurrence reads. */
  Set<String> reads() {
    return Exprs.freeVariables(
        Exprs.list(List.of(fold.filter().expr(), fold.term().expr(), fold.step().expr())));
  }

  Term value(Vertex vertex) {
    TreeLogic logic = region.logic(VertexPair.of(vertex, VertexPair.Kin.SAME, ""), Map.of());
    logic.bind(fold.names().vertex(), vertex.id());
    logic.bind(fold.names().combined(), vertex.combined());
    Term value = logic.term(fold.step().expr());
    faults.addAll(logic.faults);
    return value;
  }

  /** Whether the second vertex passes the first one's filter. */
  Prop passes(VertexPair edge) {
    TreeLogic logic = logic(edge);
    Prop passes = logic.prop(fold.filter().expr());
    faults.addAll(logic.faults);
    return passes;
  }

  Term term(VertexPair edge) {
    TreeLogic logic = logic(edge);
    logic.assume(passes(edge));
    Term term = logic.term(fold.term().expr());
    faults.addAll(logic.faults);
    return term;
  }

  private TreeLogic logic(VertexPair edge) {
    TreeLogic logic = region.logic(edge, Map.of());
    logic.bind(fold.names().vertex(), edge.first().id());
    logic.bind(fold.names().child(), edge.second().id());
    logic.bind(fold.names().value(), value(edge.second()));
    return logic;
  }

  /** What holds of any vertex, once no term is negative. */
  Prop facts(Vertex vertex) {
    Term combined = vertex.combined();
    boolean any = fold.combine() == Combine.MAX && fold.term().expr().equals(Exprs.num(1));
    return Logic.all(
        Logic.notNegative(combined),
        any ? Logic.atMost(combined, Logic.number(1)) : Logic.TRUE,
        hangs() ? Logic.TRUE : Logic.implies(Logic.zero(vertex.children()), Logic.zero(combined)));
  }

  /** What one term says of the combination that it goes into. */
  Prop facts(VertexPair edge) {
    Term combined = edge.first().combined();
    return Logic.implies(
        passes(edge),
        switch (fold.combine()) {
          case XOR -> Logic.TRUE;
          case SUM, MAX -> Logic.atMost(term(edge), combined);
          case MIN ->
              Logic.all(
                  Logic.atMost(combined, term(edge)),
                  Logic.atMost(Logic.number(positive ? 1 : 0), combined));
          case MEX -> Logic.not(Logic.equal(combined, term(edge)));
        });
  }

  /** When some child must {@link #witnesses witness} a vertex's combination. */
  Prop hasWitness(Vertex vertex, Term goal) {
    return Logic.less(fold.combine() == Combine.MEX ? goal : Logic.number(0), vertex.combined());
  }

  /** The child gives the extreme, or the goal below a mex, or a part of a total that is not 0. */
  Prop witnesses(VertexPair edge, Term goal) {
    return Logic.all(
        passes(edge),
        switch (fold.combine()) {
          case XOR, SUM -> Logic.less(Logic.number(0), term(edge));
          case MAX, MIN -> Logic.equal(term(edge), edge.first().combined());
          case MEX -> Logic.equal(term(edge), goal);
        });
  }

  /**
   * A vertex where the token has just come, and what is known of the variables that this brings in.
   */
  record Rehung(Vertex vertex, Prop facts) {}

  /**
   * The end of a move along an edge, once the tree is hung from there. The branches off the edge
   * keep their values, and the vertex that was left becomes one more child.
   */
  Rehung rehung(TreeMove move, Prop made, String name, StepDecider decider) {
    VertexPair before = move.pair();
    Term.Var left = new Term.Var(name + "_left");
    Term.Var rest = new Term.Var(name + "_rest");
    Term.Var all = new Term.Var(name + "_all");
    boolean grows = fold.combine() == Combine.MAX || fold.combine() == Combine.SUM;
    Vertex from = move.after().first();
    Vertex to = move.after().second();
    BiPredicate<VertexPair, VertexPair> same =
        (old, now) ->
            decider.implies(
                Logic.all(made, region.facts(old.second()), facts(old.second())),
                Logic.choice(
                    passes(old),
                    Logic.all(passes(now), Logic.equal(term(old), term(now))),
                    Logic.not(passes(now))));
    BiPredicate<VertexPair, VertexPair> noMore =
        (old, now) ->
            grows
                && decider.implies(
                    Logic.all(made, region.facts(old.second()), facts(old.second()), passes(now)),
                    Logic.all(passes(old), Logic.atMost(term(now), term(old))));
    VertexPair back = new VertexPair(to, from.combining(left), before.flipped().kin());
    Term joined =
        fold.combine() == Combine.MAX
            ? Logic.choice(Logic.less(rest, term(back)), term(back), rest)
            : fold.combine() == Combine.SUM ? Logic.plus(rest, term(back)) : all;
    Prop facts =
        Logic.all(
            facts(from.combining(left)),
            facts(to.combining(rest)),
            Logic.notNegative(all),
            Logic.implies(
                Logic.truth(others(before.first(), from, noMore)),
                Logic.atMost(left, before.first().combined())),
            Logic.implies(
                Logic.truth(others(before.second(), to, same)),
                Logic.equal(rest, before.second().combined())));
    return new Rehung(to.combining(Logic.choice(passes(back), joined, rest)), facts);
  }

  /** Whether each other neighbour of a vertex feeds it before and after a move as a test asks. */
  private static boolean others(
      Vertex before, Vertex after, BiPredicate<VertexPair, VertexPair> test) {
    return Stream.of(VertexPair.Kin.PARENT, VertexPair.Kin.CHILD)
        .allMatch(
            kin ->
                test.test(VertexPair.of(before, kin, "other"), VertexPair.of(after, kin, "other")));
  }
}
