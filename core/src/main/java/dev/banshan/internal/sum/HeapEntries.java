package dev.banshan.internal.sum;

import static dev.banshan.internal.sum.NoSum.require;

import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The lists of a game that are read at one index, and the numbers of a heap that stand for the
 * entries there. It rewrites expressions in terms of those, and refuses any that reads another
 * entry.
 */
final class HeapEntries {
  /** Stands for an index other than the chosen one. */
  static final Expr OTHER = Exprs.variable(" other");

  /**
   * A nest whose loop over the entries has become the heap.
   *
   * @param chosen holds in the passes of the original nest that take the heap's entry
   */
  record Focused(Expr.Comprehension nest, Expr chosen) {}

  /** Each list's entry: a name, or a list of names. The first list belongs to the state. */
  final Map<String, Expr> entries = new LinkedHashMap<>();

  final Set<String> taken;
  final Expr index;
  final Expr length;
  private final Budget budget;

  /** The widths say how many numbers an entry of each list holds, or 0 if it is a number. */
  HeapEntries(Map<String, Integer> widths, ListRules rules, Budget budget) {
    this.budget = budget;
    taken = rules.names();
    Iterator<String> letters = rules.letters();
    Supplier<Expr> next = () -> Exprs.variable(Nests.fresh(letters.next(), taken));
    widths.forEach(
        (list, width) ->
            entries.put(
                list,
                width == 0 ? next.get() : Exprs.list(Stream.generate(next).limit(width).toList())));
    index = Exprs.variable(Nests.fresh("i", taken));
    length = Exprs.variable(Nests.fresh("size", taken));
  }

  Expr entry(String list) {
    return Objects.requireNonNull(entries.get(list));
  }

  /** The numbers of an entry. */
  static List<Expr> numbers(Expr entry) {
    return entry.asList().orElse(List.of(entry));
  }

  boolean isRead(Expr expr) {
    return Nests.mentions(expr, entries.keySet());
  }

  boolean isColumn(Expr expr) {
    return expr.asName().filter(entries::containsKey).isPresent();
  }

  List<Clause> indexInside() {
    return Nests.given(List.of(), Exprs.ge(index, Exprs.num(0)), Exprs.lt(index, length));
  }

  /** Takes the first loop over a list or its indices for the choice of the heap. */
  Focused focus(Expr.Comprehension nest) {
    for (int at = 0; at < nest.clauses().size(); at++) {
      if (nest.clauses().get(at) instanceof Clause.For loop && isRead(loop.source())) {
        List<Clause> before = nest.clauses().subList(0, at);
        Expr.Range range = loop.source().asRange().orElse(null);
        Expr value;
        if (range == null) {
          Expr list = Every.argument(loop.source(), Builtin.SORTED).orElse(loop.source());
          require(isColumn(list));
          value = entry(list.asName().orElseThrow());
        } else {
          int shift = Nests.shift(nest, loop.name(), this::isColumn);
          value = Expression.shifted(index, shift);
          before =
              Nests.given(
                  before,
                  bound(range.first(), Exprs.num(shift), Relation.GE, value),
                  bound(
                      local(range.last()),
                      Expression.shifted(length, shift - 1),
                      Relation.LE,
                      value));
        }
        Expr.Comprehension rest = Nests.after(nest, at, value, taken);
        return new Focused(
            Nests.of(rest.item(), Nests.join(before, rest.clauses())),
            Exprs.eq(Exprs.variable(loop.name()), value));
      }
    }
    throw new NoSum();
  }

  /** Takes the first or the last index that holds the heap's entry for the heap's own. */
  Expr located(Expr expr) {
    String list = entries.keySet().iterator().next();
    Optional<Expr> all =
        Every.argument(expr, Builtin.MIN)
            .or(() -> Every.argument(expr, Builtin.MAX))
            .or(
                () ->
                    expr.asIndex()
                        .filter(e -> e.index().equals(Exprs.num(0)))
                        .map(Expr.Index::list));
    boolean finds =
        all.flatMap(Expr::asComprehension)
            .filter(
                e ->
                    e.clauses().size() == 2
                        && e.clauses().get(1) instanceof Clause.If test
                        && e.item()
                            .asName()
                            .filter(
                                name ->
                                    e.clauses()
                                        .get(0)
                                        .equals(Nests.loop(name, Nests.indices(list))))
                            .isPresent()
                        && EntryConditions.equates(
                            test.condition(),
                            Exprs.index(Exprs.variable(list), e.item()),
                            entry(list)))
            .isPresent();
    return finds ? index : Exprs.mapChildren(expr, this::located);
  }

  /** What one end of a range asks of the value. It must not reach past that end of the list. */
  private static Expr bound(Expr end, Expr ofList, Relation relation, Expr value) {
    int order = Nests.excess(end, ofList).orElseThrow(NoSum::new).signum();
    require(relation.holds(order));
    return order == 0 ? Exprs.TRUE : Exprs.compare(relation, value, end);
  }

  /** The same value, over the heap's numbers and none of the lists. */
  Expr local(Expr expr) {
    budget.tick();
    Expr.Index read = expr.asIndex().filter(e -> isColumn(e.list())).orElse(null);
    if (read != null) {
      Expr place = local(read.index());
      require(Nests.same(place, index) || place.equals(OTHER));
      return place.equals(OTHER)
          ? other(read.list().asName().orElseThrow())
          : entry(read.list().asName().orElseThrow());
    } else if (Every.argument(expr, Builtin.LEN).filter(this::isColumn).isPresent()) {
      return length;
    }
    require(!isColumn(expr));
    return simplified(Exprs.mapChildren(expr, this::local));
  }

  /** Stands for the entry of a list at {@link #OTHER}. */
  static Expr other(String list) {
    return Exprs.variable(" other " + list);
  }

  /** Works out what is plain of a written list, and of the chosen index beside another. */
  private Expr simplified(Expr expr) {
    List<Expr> parts = Exprs.children(expr);
    List<Expr> items = parts.isEmpty() ? null : parts.get(0).asList().orElse(null);
    if (items != null && expr.asCall(Builtin.LEN).isPresent()) {
      return Exprs.num(items.size());
    } else if (items != null
        && (expr.asIndex().isPresent() || expr.asCall(Builtin.PUT).isPresent())
        && parts.get(1).asNumber().isPresent()) {
      BigInteger place = parts.get(1).asNumber().get();
      require(
          place.bitLength() < Short.SIZE
              && place.intValue() >= -items.size()
              && place.intValue() < items.size());
      List<Expr> changed = new ArrayList<>(items);
      Expr old =
          changed.set(Math.floorMod(place.intValue(), items.size()), parts.get(parts.size() - 1));
      return expr.asIndex().isPresent() ? old : Exprs.list(changed);
    } else if (items != null && expr.asCall(Builtin.PUT).isPresent()) {
      Expr place = Exprs.mod(parts.get(1), Exprs.num(items.size()));
      return Exprs.list(
          IntStream.range(0, items.size())
              .mapToObj(
                  i -> Exprs.conditional(Exprs.eq(place, Exprs.num(i)), parts.get(2), items.get(i)))
              .toList());
    }
    Relation relation = expr.asComparison().map(Expr.Compare::relation).orElse(Relation.LT);
    if ((relation == Relation.EQ || relation == Relation.NE)
        && parts.contains(index)
        && List.of(index, OTHER).containsAll(parts)) {
      return parts.contains(OTHER) == (relation == Relation.NE) ? Exprs.TRUE : Exprs.FALSE;
    } else if (expr.asNot().isPresent()) {
      return Nests.not(parts.get(0));
    }
    return !parts.isEmpty() && parts.stream().anyMatch(part -> part.asTruth().isPresent())
        ? Formula.fold(expr, budget)
        : expr;
  }

  /** A condition on every entry, as one on the heap. */
  Expr ofEach(Expr.Comprehension nest) {
    return always(focus(Nests.substitute(nest, Map.of(), taken)).nest());
  }

  private Expr always(Expr.Comprehension nest) {
    if (nest.clauses().isEmpty()) {
      return local(nest.item());
    }
    if (nest.clauses().get(0) instanceof Clause.If test) {
      Expr rest = always(Nests.of(nest.item(), nest.clauses().subList(1, nest.clauses().size())));
      return Formula.fold(Exprs.or(Nests.not(local(test.condition())), rest), budget);
    }
    List<Expr> items =
        local(((Clause.For) nest.clauses().get(0)).source()).asList().orElseThrow(NoSum::new);
    return Exprs.and(
        items.stream().map(item -> always(Nests.after(nest, 0, item, taken))).toList());
  }
}
