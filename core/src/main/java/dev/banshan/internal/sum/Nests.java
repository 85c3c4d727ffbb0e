package dev.banshan.internal.sum;

import static dev.banshan.internal.sum.NoSum.require;

import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.lang.bounds.LinearExpr;
import dev.banshan.internal.lang.eval.MoveGenerator;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.MoveRule;
import dev.banshan.internal.lang.syntax.Place;
import dev.banshan.internal.logic.Linear;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Loop nests, as comprehensions. A move rule is one whose item lists the state that it leaves, and
 * a condition on all entries is one whose item must hold in every pass.
 */
final class Nests {
  /** A name that no rule file can have. */
  private static final String UNUSED = " ";

  private static final int MOST_NODES = 20_000;

  private Nests() {}

  static Expr.Comprehension of(Expr item, List<Clause> clauses) {
    return new Expr.Comprehension(item, clauses, Place.NOWHERE);
  }

  /** The rule, which must leave one state. */
  static Expr.Comprehension of(MoveRule rule) {
    require(rule.target().size() == 1 && !rule.splits());
    return of(Exprs.list(rule.target().get(0).state()), rule.clauses());
  }

  /** The moves that a rule makes from a position of a rule file. */
  static Iterator<Move> moves(Expr.Comprehension rule, Position from, Budget budget) {
    RuleGame game = (RuleGame) from.rules();
    return new MoveGenerator(
            game.tree(),
            new MoveRule(List.of(part(state(rule))), null, rule.clauses(), Place.NOWHERE))
        .moves(from, game.interpreter(budget));
  }

  static List<Expr> state(Expr.Comprehension rule) {
    return rule.item().asList().orElseThrow();
  }

  static MoveRule.Part part(List<Expr> state) {
    return new MoveRule.Part(state, List.of(), Place.NOWHERE);
  }

  static Clause loop(String name, Expr source) {
    return new Clause.For(name, source, Place.NOWHERE);
  }

  static Expr range(Expr first, Expr last) {
    return new Expr.Range(first, last, Place.NOWHERE);
  }

  static Expr length(String list) {
    return Exprs.call(Builtin.LEN, Exprs.variable(list));
  }

  static Expr indices(String list) {
    return range(Exprs.num(0), Exprs.sub(length(list), Exprs.num(1)));
  }

  static <T> List<T> join(List<? extends T> first, List<? extends T> second) {
    List<T> both = new ArrayList<>(first);
    both.addAll(second);
    return both;
  }

  /** The clauses and then these tests, less any that is plainly true. */
  static List<Clause> given(List<Clause> clauses, Expr... conditions) {
    return join(
        clauses,
        Stream.of(conditions)
            .flatMap(test -> Exprs.conjuncts(test).stream())
            .filter(test -> !test.equals(Exprs.TRUE))
            .map(Clause.If::new)
            .toList());
  }

  /** The conditions of clauses that have no loop. */
  static Expr conditions(List<Clause> clauses) {
    require(clauses.stream().allMatch(Clause.If.class::isInstance));
    return Exprs.and(clauses.stream().map(clause -> ((Clause.If) clause).condition()).toList());
  }

  static boolean mentions(Expr expr, Collection<String> names) {
    return !Collections.disjoint(Exprs.freeVariables(expr), names);
  }

  static List<String> bound(List<Clause> clauses) {
    return clauses.stream()
        .flatMap(
            clause -> clause instanceof Clause.For loop ? Stream.of(loop.name()) : Stream.empty())
        .toList();
  }

  /** The expression and all that is inside it, outermost first. */
  static List<Expr> nodes(Expr expr) {
    List<Expr> all = new ArrayList<>(List.of(expr));
    for (int i = 0; i < all.size(); i++) {
      all.addAll(Exprs.children(all.get(i)));
      require(all.size() <= MOST_NODES);
    }
    return all;
  }

  /** Adds to the taken names the first that is free among the wanted one and its longer forms. */
  static String fresh(String wanted, Set<String> taken) {
    String name = wanted;
    for (int i = 2; !taken.add(name); i++) {
      name = wanted + i;
    }
    return name;
  }

  /** Replaces names, and renames every loop variable that is among those avoided. */
  static Expr.Comprehension substitute(
      Expr.Comprehension nest, Map<String, Expr> replacements, Collection<String> avoided) {
    Map<String, Expr> all = new HashMap<>(replacements);
    all.put(UNUSED, Exprs.list(avoided.stream().map(Exprs::variable).toList()));
    return Exprs.substitute(nest, all).asComprehension().orElseThrow();
  }

  /** What follows the loop at this place, with its variable given a value. */
  static Expr.Comprehension after(
      Expr.Comprehension nest, int place, Expr value, Collection<String> avoided) {
    List<Clause> clauses = nest.clauses();
    return substitute(
        of(nest.item(), clauses.subList(place + 1, clauses.size())),
        Map.of(((Clause.For) clauses.get(place)).name(), value),
        avoided);
  }

  /** The same passes, with local names and loops over comprehensions written out. */
  static Expr.Comprehension flat(Expr.Comprehension nest) {
    for (int i = 0; i < nest.clauses().size(); i++) {
      if (nest.clauses().get(i) instanceof Clause.For loop) {
        Expr.Comprehension inner =
            loop.source()
                .asComprehension()
                .or(
                    () ->
                        loop.source()
                            .asList()
                            .filter(items -> items.size() == 1)
                            .map(items -> of(items.get(0), List.of())))
                .orElse(null);
        if (inner != null) {
          // A list that was written in for a name may use the name of a loop that is now around it.
          inner =
              substitute(
                  inner,
                  Map.of(),
                  join(
                      bound(nest.clauses().subList(0, i)), List.copyOf(Exprs.freeVariables(nest))));
          List<Clause> before = join(nest.clauses().subList(0, i), inner.clauses());
          Expr.Comprehension rest = after(nest, i, inner.item(), bound(before));
          require(nodes(rest).size() <= MOST_NODES);
          return flat(of(rest.item(), join(before, rest.clauses())));
        }
      }
    }
    return nest;
  }

  /** A condition on each entry of a list. */
  static Expr.Comprehension each(Expr list, UnaryOperator<Expr> condition) {
    String name =
        fresh("x", Exprs.freeVariables(Exprs.list(List.of(list, condition.apply(Exprs.num(0))))));
    return flat(of(condition.apply(Exprs.variable(name)), List.of(loop(name, list))));
  }

  /** The constant by which one number exceeds another, if there is one. */
  static Optional<BigInteger> excess(Expr number, Expr other) {
    return Optional.of(LinearExpr.of(number).minus(LinearExpr.of(other)))
        .filter(Linear::isConstant)
        .map(Linear::constant);
  }

  static boolean same(Expr number, Expr other) {
    return excess(number, other).equals(Optional.of(BigInteger.ZERO));
  }

  static Expr not(Expr condition) {
    return condition
        .asNot()
        .map(Expr.Not::operand)
        .or(() -> condition.asTruth().map(holds -> holds ? Exprs.FALSE : Exprs.TRUE))
        .or(
            () ->
                condition
                    .asComparison()
                    .map(e -> Exprs.compare(e.relation().negated(), e.left(), e.right())))
        .orElseGet(() -> Exprs.not(condition));
  }

  /** The condition that the loop variables are those of a pass. */
  static Expr passed(List<Clause> clauses) {
    return Exprs.and(
        clauses.stream()
            .map(
                clause ->
                    clause instanceof Clause.For loop
                        ? Exprs.in(Exprs.variable(loop.name()), loop.source())
                        : ((Clause.If) clause).condition())
            .toList());
  }

  /**
   * By how much a loop variable exceeds the index at which a list is read, as where it counts from
   * 1.
   */
  static int shift(Expr nest, String variable, Predicate<Expr> list) {
    return nodes(nest).stream()
        .flatMap(node -> node.asIndex().stream())
        .filter(read -> list.test(read.list()))
        .flatMap(read -> excess(Exprs.variable(variable), read.index()).stream())
        .filter(shift -> shift.bitLength() < Short.SIZE)
        .findFirst()
        .orElse(BigInteger.ZERO)
        .intValue();
  }

  /**
   * The value of a name at which two numbers are equal, if they differ by it and by other terms.
   */
  static Optional<Expr> root(Expr left, Expr right, Expr name) {
    Linear<Expr> gap = LinearExpr.of(left).minus(LinearExpr.of(right));
    BigInteger factor = gap.coefficient(name);
    return Optional.of(written(gap.without(name).times(factor.negate())))
        .filter(
            value ->
                factor.abs().equals(BigInteger.ONE) && !mentions(value, Exprs.freeVariables(name)));
  }

  /** A sum of multiples of names, with like terms collected; any other number as it is. */
  static Expr tidy(Expr number) {
    return Optional.of(LinearExpr.of(number))
        .filter(Nests::isOfNames)
        .map(Nests::written)
        .orElse(number);
  }

  static boolean isOfNames(Linear<Expr> form) {
    return form.terms().keySet().stream().allMatch(term -> term.asName().isPresent());
  }

  static Expr written(Linear<Expr> form) {
    Expr sum = null;
    for (int sign : new int[] {1, -1}) {
      for (Map.Entry<Expr, BigInteger> term : form.terms().entrySet()) {
        BigInteger size = term.getValue().abs();
        Expr part =
            size.equals(BigInteger.ONE) ? term.getKey() : Exprs.mul(Exprs.num(size), term.getKey());
        if (term.getValue().signum() == sign) {
          sum =
              sum == null
                  ? (sign > 0 ? part : Exprs.negate(part))
                  : sign > 0 ? Exprs.add(sum, part) : Exprs.sub(sum, part);
        }
      }
    }
    BigInteger constant = form.constant();
    return sum == null
        ? Exprs.num(constant)
        : constant.signum() == 0
            ? sum
            : constant.signum() > 0
                ? Exprs.add(sum, Exprs.num(constant))
                : Exprs.sub(sum, Exprs.num(constant.negate()));
  }

  static Expr between(Expr least, Expr number, Expr end) {
    return Exprs.and(Exprs.le(least, number), Exprs.lt(number, end));
  }

  /**
   * The passes in which the numbers that the item lists have the wanted values. Each loop that one
   * of them can be solved for gives way to a test. The wanted values must use none of the loop
   * variables.
   */
  static Expr.Comprehension solved(Expr.Comprehension nest, List<Expr> wanted) {
    List<Expr> numbers = state(nest);
    for (int at = 0; at < nest.clauses().size(); at++) {
      if (nest.clauses().get(at) instanceof Clause.For loop) {
        List<String> later = bound(nest.clauses().subList(at + 1, nest.clauses().size()));
        Optional<Expr> value =
            IntStream.range(0, wanted.size())
                .boxed()
                .flatMap(
                    i -> root(numbers.get(i), wanted.get(i), Exprs.variable(loop.name())).stream())
                .filter(found -> !mentions(found, later))
                .findFirst();
        if (value.isPresent()) {
          Expr.Comprehension rest = after(nest, at, value.get(), List.of());
          return solved(
              of(
                  rest.item(),
                  join(
                      given(nest.clauses().subList(0, at), Exprs.in(value.get(), loop.source())),
                      rest.clauses())),
              wanted);
        }
      }
    }
    return of(
        nest.item(),
        given(
            nest.clauses(),
            IntStream.range(0, wanted.size())
                .mapToObj(i -> Exprs.eq(numbers.get(i), wanted.get(i)))
                .toArray(Expr[]::new)));
  }
}
