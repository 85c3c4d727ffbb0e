package dev.banshan.internal.family.tree;

import dev.banshan.internal.claim.ClaimRegion;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.family.EntryCondition;
import dev.banshan.internal.family.LocalLogic;
import dev.banshan.internal.family.StepDecider;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.MoveRule;
import dev.banshan.internal.lang.syntax.Place;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Rewriter;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.proof.translate.Untranslatable;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the region and the {@code where} lines say of a game's tree, of its labels and of its token.
 * Making one throws {@link Untranslatable} unless they show that the list is a tree.
 */
final class TreeRegion {
  /** A condition, and whether it is the rules' own, so that there is no move to where it fails. */
  private record Condition(Expr expr, boolean rule) {}

  final Subject subject;
  final String tree;
  final Term.Var size;

  /** The lists that are as long as the tree. */
  final List<String> labels = new ArrayList<>();

  /** The variables that some move changes. */
  final Set<String> changing = new LinkedHashSet<>();

  /** The one number that moves change, which is a vertex; null if there is none. */
  final @Nullable String token;

  /** What holds of the lengths and of the numbers that no move changes. */
  private Prop given = Logic.TRUE;

  /** The part of that which the conditions themselves say. */
  final Prop stated;

  private final List<Condition> conditions = new ArrayList<>();
  private final List<Condition> onVertices = new ArrayList<>();
  private final Budget budget;

  TreeRegion(Subject subject, String tree, ClaimRegion region, StepDecider decider, Budget budget) {
    this.subject = subject;
    this.tree = tree;
    this.budget = budget;
    size = TreeLogic.variable(subject.names(), tree);
    List<String> lists = TreeLogic.lists(subject);
    for (int i = 0; i < subject.stateSize(); i++) {
      String name = subject.names().get(i);
      for (MoveRule move : subject.tree().moves()) {
        if (move.splits() || move.target().isEmpty()) {
          throw new Untranslatable(Text.of("family.rowRules.moveDoesNot"));
        } else if (!move.target().get(0).state().get(i).equals(Exprs.variable(name))) {
          changing.add(name);
        }
      }
      given = Logic.all(given, Logic.notNegative(TreeLogic.variable(subject.names(), name)));
    }
    token = changing.stream().filter(name -> !lists.contains(name)).findFirst().orElse(null);
    region
        .exprs()
        .forEach(
            all -> Exprs.conjuncts(all).forEach(it -> conditions.add(new Condition(it, false))));
    subject
        .tree()
        .wheres()
        .forEach(
            all -> Exprs.conjuncts(all).forEach(it -> conditions.add(new Condition(it, true))));
    stated = Logic.all(conditions.stream().flatMap(it -> plain(it.expr).stream()).toList());
    given = Logic.all(given, stated);
    Prop rooted =
        Logic.all(
            Logic.less(Logic.number(0), size),
            Logic.any(
                Logic.zero(TreeLogic.ROOT_ENTRY), Logic.zero(Logic.plus(TreeLogic.ROOT_ENTRY, 1))));
    if (conditions.stream().noneMatch(it -> isTree(it.expr))
        && !(decider.implies(given, rooted)
            && conditions.stream().anyMatch(it -> isOrder(it.expr, false, decider)))) {
      throw new Untranslatable(Text.of("family.treeRegion.listMayNo"));
    }
    given = Logic.all(given, rooted);
    if (token != null
        && !decider.implies(given, Logic.less(TreeLogic.variable(subject.names(), token), size))) {
      throw new Untranslatable(Text.of("family.treeRegion.numberChangesMay"));
    }
    subject.variables().stream()
        .filter(list -> list.depth() == 1 && !list.name().equals(tree))
        .map(Variable::name)
        .filter(
            list ->
                decider.implies(
                    given, Logic.equal(TreeLogic.variable(subject.names(), list), size)))
        .forEach(labels::add);
    for (Condition condition : conditions) {
      boolean onLabels =
          EntryCondition.of(condition.expr, subject)
              .filter(each -> labels.contains(each.list()))
              .isPresent();
      Set<String> read = Exprs.freeVariables(condition.expr);
      if (changing.contains(tree) && read.contains(tree)) {
        requireKept(condition.expr, decider);
      } else if (onLabels
          || read.contains(token)
          || (!Collections.disjoint(read, changing) && plain(condition.expr).isEmpty())) {
        onVertices.add(condition);
      }
    }
  }

  /** A reader of the two vertices, which knows the numbers that no move changes. */
  TreeLogic logic(VertexPair pair, Map<String, Function<Vertex, Term>> computed) {
    TreeLogic logic = new TreeLogic(subject, tree, pair, computed, budget);
    subject.variables().stream()
        .filter(it -> it.depth() == 0 && !changing.contains(it.name()))
        .forEach(it -> logic.bind(it.name(), TreeLogic.variable(subject.names(), it.name())));
    return logic;
  }

  /** A reader of one vertex, where the token then is. */
  TreeLogic logic(Vertex at, Map<String, Function<Vertex, Term>> computed) {
    TreeLogic logic = logic(VertexPair.of(at, VertexPair.Kin.SAME, ""), computed);
    if (token != null) {
      logic.bind(token, at.id());
    }
    return logic;
  }

  /** What holds of any vertex. */
  Prop facts(Vertex vertex) {
    Term zero = Logic.number(0);
    Prop below =
        Logic.all(
            Logic.less(zero, vertex.depth()),
            Logic.notNegative(vertex.parent()),
            Logic.less(vertex.parent(), size),
            Logic.not(Logic.equal(vertex.parent(), vertex.id())));
    TreeLogic logic = logic(vertex, Map.of());
    return Logic.all(
        given,
        Logic.notNegative(vertex.id()),
        Logic.less(vertex.id(), size),
        Logic.notNegative(vertex.children()),
        Logic.choice(
            vertex.isRoot(),
            Logic.all(
                Logic.zero(vertex.depth()), Logic.equal(vertex.parent(), TreeLogic.ROOT_ENTRY)),
            below),
        Logic.all(
            onVertices.stream().flatMap(it -> ofEntry(it.expr, vertex, logic).stream()).toList()));
  }

  Prop facts(VertexPair pair) {
    return Logic.all(facts(pair.first()), facts(pair.second()), pair.facts());
  }

  /**
   * Whether the rules' conditions, or else the region's, hold of some vertices with the token on
   * the first. The reader gathers the errors.
   */
  Prop holds(boolean rules, List<Vertex> vertices, TreeLogic logic) {
    List<Prop> all = new ArrayList<>();
    for (Condition condition : onVertices) {
      if (condition.rule == rules) {
        List<Prop> each =
            vertices.stream().flatMap(it -> ofEntry(condition.expr, it, logic).stream()).toList();
        all.add(each.isEmpty() ? logic.prop(condition.expr) : Logic.all(each));
        logic.assume(Logic.all(all));
      }
    }
    return Logic.all(all);
  }

  private Optional<Prop> ofEntry(Expr condition, Vertex vertex, TreeLogic logic) {
    return EntryCondition.of(condition, subject)
        .flatMap(
            each ->
                Optional.ofNullable(vertex.labels().get(each.list()))
                    .map(label -> each.holds(label, logic)));
  }

  /** A condition that reads nothing of the lists but their lengths and the root's entry. */
  private Optional<Prop> plain(Expr condition) {
    TreeLogic logic =
        logic(VertexPair.of(Vertex.named("none", List.of()), VertexPair.Kin.SAME, ""), Map.of());
    if (token != null) {
      logic.bind(token, TreeLogic.variable(subject.names(), token));
    }
    try {
      return Optional.of(logic.prop(condition))
          .filter(exact -> Logic.any(logic.faults).equals(Logic.FALSE));
    } catch (Untranslatable readsMore) {
      return Optional.empty();
    }
  }

  private boolean isTree(Expr condition) {
    return condition.equals(Exprs.call(Builtin.IS_TREE, Exprs.variable(tree)));
  }

  /**
   * Whether a condition says that each vertex comes after its parent, and perhaps no more than
   * that.
   */
  private boolean isOrder(Expr condition, boolean exactly, StepDecider decider) {
    Expr.Comprehension loop = LocalLogic.noneOf(condition).orElse(null);
    Expr last = Exprs.sub(Exprs.call(Builtin.LEN, Exprs.variable(tree)), Exprs.num(1));
    if (loop == null
        || !(loop.clauses().get(0) instanceof Clause.For each)
        || !each.source().equals(new Expr.Range(Exprs.num(1), last, Place.NOWHERE))) {
      return false;
    }
    Vertex vertex = Vertex.named("each", List.of());
    TreeLogic logic = logic(VertexPair.of(vertex, VertexPair.Kin.SAME, ""), Map.of());
    logic.bind(each.name(), vertex.id());
    try {
      Prop holds = Logic.not(logic.prop(loop.item()));
      Prop ordered =
          Logic.all(Logic.notNegative(vertex.parent()), Logic.less(vertex.parent(), vertex.id()));
      return decider.never(Logic.any(logic.faults))
          && decider.implies(holds, ordered)
          && (!exactly || decider.implies(ordered, holds));
    } catch (Untranslatable readsMore) {
      return false;
    }
  }

  /**
   * Cutting a subtree off keeps the order of the vertices and the root, and leaves fewer vertices.
   */
  private void requireKept(Expr condition, StepDecider decider) {
    Term.Var left = new Term.Var("left");
    Prop cut = Logic.all(given, Logic.less(Logic.number(0), left), Logic.less(left, size));
    if (!isTree(condition)
        && !isOrder(condition, true, decider)
        && plain(condition)
            .filter(
                holds -> decider.implies(cut, Rewriter.replacing(Map.of(size, left)).prop(holds)))
            .isEmpty()) {
      throw LocalLogic.unread(condition);
    }
  }

  /** Whether a move to a list that is no tree is refused before any other condition reads it. */
  boolean rulesRequireTree() {
    return conditions.stream().filter(Condition::rule).limit(1).anyMatch(it -> isTree(it.expr));
  }

  /** The values in a state of the variables that stand for no vertex. */
  Map<Term.Var, BigInteger> numbers(State state) {
    Map<Term.Var, BigInteger> numbers = new HashMap<>();
    for (int i = 0; i < state.values().size(); i++) {
      Value value = state.values().get(i);
      numbers.put(
          TreeLogic.variable(subject.names(), subject.names().get(i)),
          value instanceof Value.Int ? value.number() : BigInteger.valueOf(value.items().size()));
    }
    numbers.put(
        TreeLogic.ROOT_ENTRY,
        state.values().get(subject.names().indexOf(tree)).items().get(0).number());
    return numbers;
  }
}
