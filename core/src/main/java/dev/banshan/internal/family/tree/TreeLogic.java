package dev.banshan.internal.family.tree;

import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.family.LocalLogic;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.work.Budget;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads expressions that look at no more than two vertices. A look at any other counts as an error.
 */
final class TreeLogic extends LocalLogic {
  /** The root's entry in the parent list. */
  static final Term.Var ROOT_ENTRY = new Term.Var("root_entry");

  private final List<String> names;
  private final String tree;
  private final VertexPair pair;
  private final Map<String, Function<Vertex, Term>> computed;

  /** The computed lists, such as a fold's values, are known by the vertex. */
  TreeLogic(
      Subject subject,
      String tree,
      VertexPair pair,
      Map<String, Function<Vertex, Term>> computed,
      Budget budget) {
    super(
        subject,
        Stream.concat(lists(subject).stream(), computed.keySet().stream())
            .collect(Collectors.toSet()),
        budget);
    this.names = subject.names();
    this.tree = tree;
    this.pair = pair;
    this.computed = computed;
  }

  static List<String> lists(Subject subject) {
    return subject.variables().stream().filter(it -> it.depth() > 0).map(Variable::name).toList();
  }

  /** The variable for one of the subject's numbers, or for the length of one of its lists. */
  static Term.Var variable(List<String> names, String name) {
    return new Term.Var("given" + names.indexOf(name));
  }

  /** Which of the two an expression is, by its form. */
  Optional<Vertex> vertex(Expr expr) {
    Term id = term(expr);
    return Stream.of(pair.first(), pair.second()).filter(it -> it.id().equals(id)).findFirst();
  }

  /** The arguments after the tree, if this calls the function on the tree. */
  Optional<Expr> applied(Expr expr, Builtin function) {
    return expr.asCall(function)
        .map(Expr.Call::arguments)
        .filter(given -> given.get(0).equals(Exprs.variable(tree)))
        .map(given -> given.get(1));
  }

  @Override
  protected Optional<Expr> look(Expr expr) {
    Expr.Compare compare = expr.asComparison().orElse(null);
    if (compare != null && compare.right().asList().equals(Optional.of(List.of()))) {
      return Optional.of(
          Exprs.compare(compare.relation(), Exprs.call(Builtin.LEN, compare.left()), Exprs.num(0)));
    }
    return expr.asIndex()
        .flatMap(entry -> entry.list().asName().map(list -> entry(list, entry.index())))
        .or(() -> applied(expr, Builtin.DEPTH).map(of -> known(of, Vertex::depth)))
        .or(() -> expr.asCall(Builtin.LEN).map(call -> length(call.arguments().get(0))))
        .or(() -> expr.asIn().flatMap(in -> member(in.item(), in.list())));
  }

  private Expr known(Expr vertex, Function<Vertex, Term> part) {
    return vertex(vertex).map(it -> standIn(part.apply(it))).orElse(FAILURE);
  }

  private Expr entry(String list, Expr index) {
    if (list.equals(tree)) {
      return index.equals(Exprs.num(0)) ? standIn(ROOT_ENTRY) : known(index, Vertex::parent);
    } else if (pair.first().labels().containsKey(list)) {
      return known(index, vertex -> Objects.requireNonNull(vertex.labels().get(list)));
    } else if (computed.containsKey(list)) {
      return known(index, computed.get(list));
    } else if (names.contains(list)) {
      throw unread(Exprs.index(Exprs.variable(list), index));
    }
    return Exprs.index(Exprs.variable(list), standIn(term(index)));
  }

  private Expr length(Expr list) {
    return list.asName()
        .filter(names::contains)
        .map(name -> standIn(variable(names, name)))
        .or(() -> applied(list, Builtin.CHILDREN).map(of -> known(of, Vertex::children)))
        .or(() -> applied(list, Builtin.ANCESTORS).map(of -> known(of, Vertex::depth)))
        .or(
            () ->
                applied(list, Builtin.NEIGHBOURS)
                    .map(
                        of ->
                            known(
                                of,
                                it ->
                                    Logic.plus(it.children(), indicator(Logic.not(it.isRoot()))))))
        .orElseThrow(() -> unread(list));
  }

  static Term indicator(Prop condition) {
    return Logic.choice(condition, Logic.number(1), Logic.number(0));
  }

  private Optional<Expr> member(Expr item, Expr list) {
    if (list.asRange().isPresent()
        || list.asList().isPresent()
        || list.asName().filter(name -> !names.contains(name)).isPresent()) {
      return Optional.empty();
    }
    return Optional.of(
        Exprs.ne(known(item, vertex -> indicator(contains(list, vertex))), Exprs.num(0)));
  }

  /** Whether a vertex is in the parent list, or in a list that a tree function gives. */
  Prop contains(Expr list, Vertex item) {
    if (list.equals(Exprs.variable(tree))) {
      return Logic.any(
          Logic.less(Logic.number(0), item.children()),
          Logic.all(item.isRoot(), Logic.zero(ROOT_ENTRY)));
    }
    Expr.Slice slice = list.asSlice().orElse(null);
    if (slice != null && slice.from() == null && slice.step() == null && slice.to() != null) {
      Vertex from =
          applied(slice.list(), Builtin.ANCESTORS)
              .flatMap(this::vertex)
              .orElseThrow(() -> unread(list));
      Term most = term(slice.to());
      Term count = Logic.choice(Logic.notNegative(most), most, Logic.plus(most, from.depth()));
      return Logic.all(
          contains(slice.list(), item),
          Logic.atMost(Logic.minus(from.depth(), item.depth()), count));
    }
    for (Builtin function :
        List.of(Builtin.CHILDREN, Builtin.NEIGHBOURS, Builtin.SUBTREE, Builtin.ANCESTORS)) {
      Expr argument = applied(list, function).orElse(null);
      if (argument != null && argument.equals(Exprs.num(0))) {
        return function == Builtin.CHILDREN || function == Builtin.NEIGHBOURS
            ? item.isChildOf(Logic.number(0))
            : Logic.truth(function == Builtin.SUBTREE);
      } else if (argument != null) {
        Vertex of = vertex(argument).orElseThrow(() -> unread(list));
        VertexPair.Kin kin =
            of.equals(item)
                ? VertexPair.Kin.SAME
                : of.equals(pair.first()) ? pair.kin() : pair.flipped().kin();
        return Logic.truth(
            switch (function) {
              case CHILDREN -> kin == VertexPair.Kin.CHILD;
              case NEIGHBOURS -> kin.isEdge();
              case SUBTREE -> kin.isBelow() || kin == VertexPair.Kin.SAME;
              default -> kin.isAbove();
            });
      }
    }
    throw unread(list);
  }
}
