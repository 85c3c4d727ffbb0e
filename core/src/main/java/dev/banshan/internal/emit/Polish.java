package dev.banshan.internal.emit;

import dev.banshan.internal.lang.bounds.Interval;
import dev.banshan.internal.lang.bounds.Ranges;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.recipe.Recipe;
import dev.banshan.internal.recipe.Statement;
import dev.banshan.internal.recipe.Table;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rewrites statements into ones of the same effect that a programmer would rather have written. */
final class Polish {
  private static final int MOST_ROUNDS = 8;

  private final Ranges ranges;
  private Known known;

  private Polish(Expr expr, Known known) {
    this.known = known;
    ranges = known.ranges(expr);
  }

  /**
   * Every expression must have a value where it is reached. It may add to the tables of {@code
   * given}.
   */
  static List<Statement> of(List<Statement> steps, Known given) {
    List<Statement> polished = new ArrayList<>();
    Known known = given;
    for (Statement step : steps) {
      Known here = known;
      if (step instanceof Statement.Loop loop) {
        List<Clause> clauses = new ArrayList<>();
        for (Clause clause : loop.clauses()) {
          Known outer = here;
          clauses.addAll(Exprs.mapClauses(List.of(clause), expr -> of(expr, outer)));
          here = here.inside(clauses.get(clauses.size() - 1));
        }
        clauses.removeIf(new Clause.If(Exprs.TRUE)::equals);
        if (!clauses.contains(new Clause.If(Exprs.FALSE))) {
          polished.addAll(joined(clauses, of(loop.body(), here)));
        }
      } else {
        Known outer = here;
        append(polished, step.map(expr -> of(expr, outer)), known);
      }
      known = known.after(step);
      if (!polished.isEmpty()
          && polished.get(polished.size() - 1) instanceof Statement.Output line
          && line.last()) {
        break;
      }
    }
    return polished;
  }

  /** A loop, with a condition that is all of its body drawn into its own last condition. */
  private static List<Statement> joined(List<Clause> clauses, List<Statement> body) {
    if (body.stream().allMatch(Statement.Let.class::isInstance)) {
      return List.of();
    }
    if (clauses.isEmpty()) {
      return body;
    }
    if (clauses.size() == 1
        && clauses.get(0) instanceof Clause.If outer
        && body.size() == 1
        && body.get(0) instanceof Statement.Loop loop
        && loop.clauses().size() == 1
        && loop.clauses().get(0) instanceof Clause.If inner) {
      List<Expr> tests = Exprs.conjuncts(outer.condition());
      tests.addAll(Exprs.conjuncts(inner.condition()));
      return List.of(new Statement.Loop(List.of(new Clause.If(Exprs.and(tests))), loop.body()));
    }
    return List.of(new Statement.Loop(clauses, body));
  }

  /** Tests that cannot fail are left out, and those of a few numbers share a line. */
  private static void append(List<Statement> steps, Statement step, Known known) {
    if (!(step instanceof Statement.Require test)) {
      steps.add(step);
    } else if (!test.condition().equals(Exprs.TRUE) && !steps.contains(step)) {
      int last = steps.size() - 1;
      if (last >= 0
          && steps.get(last) instanceof Statement.Require before
          && before.fault().equals(test.fault())
          && !known.readsList(Exprs.and(before.condition(), test.condition()))) {
        steps.set(
            last,
            new Statement.Require(Exprs.and(before.condition(), test.condition()), test.fault()));
      } else {
        steps.add(step);
      }
    }
  }

  static Expr of(Expr expr, Known known) {
    Expr polished = expr;
    for (int round = 0; round < MOST_ROUNDS; round++) {
      Expr before = polished;
      polished = new Polish(before, known).rewrite(before);
      if (polished.equals(before)) {
        break;
      }
    }
    return polished;
  }

  private Expr rewrite(Expr expr) {
    List<Expr> conjuncts = Exprs.conjuncts(expr);
    return conjuncts.size() > 1
        ? connective(conjuncts, true)
        : expr.asConditional()
            .map(this::choice)
            .or(() -> expr.asOr().map(or -> connective(Exprs.children(or), false)))
            .or(() -> expr.asNot().map(not -> Quantifiers.opposite(rewrite(not.operand()))))
            .or(() -> expr.asComparison().map(this::comparison))
            .or(() -> expr.asComprehension().map(this::loop))
            .or(() -> expr.asIndex().flatMap(this::lookup))
            .or(() -> expr.asCall(Builtin.IS_TREE).filter(known::holds).map(tree -> Exprs.TRUE))
            .or(() -> TreeCalls.rewritten(expr))
            .or(() -> Idioms.rewritten(expr, ranges))
            .orElseGet(() -> Exprs.mapChildren(expr, this::rewrite));
  }

  private Expr guarded(Expr condition, boolean holds, Expr expr) {
    Known outer = known;
    known = known.noting(condition, holds);
    Expr polished = rewrite(expr);
    known = outer;
    return polished;
  }

  private Expr connective(List<Expr> sides, boolean and) {
    Known outer = known;
    List<Expr> open = new ArrayList<>();
    for (Expr side : sides) {
      open.add(rewrite(side));
      known = known.noting(side, and);
    }
    known = outer;
    Expr decisive = and ? Exprs.FALSE : Exprs.TRUE;
    open.removeIf(Quantifiers.opposite(decisive)::equals);
    return open.contains(decisive) ? decisive : and ? Exprs.and(open) : Exprs.or(open);
  }

  private Expr loop(Expr.Comprehension e) {
    return IntStream.range(0, e.clauses().size())
        .boxed()
        .flatMap(at -> inlined(e, at).stream())
        .findFirst()
        .orElseGet(() -> passes(e));
  }

  /**
   * Without a clause that only names a list which no loop changes, and which {@link Hoisting} will
   * name.
   */
  private Optional<Expr> inlined(Expr.Comprehension e, int at) {
    List<Clause> after = e.clauses().subList(at + 1, e.clauses().size());
    if (!(e.clauses().get(at) instanceof Clause.For each)
        || after.stream().noneMatch(Clause.For.class::isInstance)) {
      return Optional.empty();
    }
    return namedList(each)
        .flatMap(
            list ->
                Exprs.substitute(
                        new Expr.Comprehension(e.item(), after, e.place()),
                        Map.of(each.name(), list))
                    .asComprehension())
        .map(
            rest ->
                new Expr.Comprehension(
                    rest.item(),
                    Stream.concat(e.clauses().stream().limit(at), rest.clauses().stream()).toList(),
                    e.place()));
  }

  private Optional<Expr> namedList(Clause.For each) {
    return each.source()
        .asList()
        .filter(items -> items.size() == 1)
        .map(items -> items.get(0))
        .filter(
            list ->
                known.variables().keySet().containsAll(Exprs.freeVariables(list))
                    && known.readsList(list)
                    && known.of(list).depth() > 0);
  }

  /** The condition of an {@code all} whose one clause only names such a list. */
  private Optional<Expr> once(Expr.Comprehension all) {
    return all.clauses().size() == 1 && all.clauses().get(0) instanceof Clause.For each
        ? namedList(each).map(list -> Exprs.substitute(all.item(), Map.of(each.name(), list)))
        : Optional.empty();
  }

  private Expr passes(Expr.Comprehension e) {
    Known outer = known;
    List<Clause> clauses = new ArrayList<>();
    for (Clause clause : e.clauses()) {
      clauses.addAll(Exprs.mapClauses(List.of(clause), this::rewrite));
      known = known.noting(clause);
    }
    Expr item = rewrite(e.item());
    known = outer;
    return new Expr.Comprehension(item, clauses, e.place());
  }

  private Expr comparison(Expr.Compare e) {
    if (ranges.depth(e.left()) > 0) {
      // An empty list that is written out has no depth of its own, which a type would need.
      boolean empty = Exprs.children(e).contains(Exprs.list(List.of()));
      return Exprs.mapChildren(e, side -> empty ? Exprs.call(Builtin.LEN, side) : rewrite(side));
    } else if (ranges.settled(e).orElse(false) || known.implies(e.relation(), e)) {
      return Exprs.TRUE;
    } else if (ranges.settled(e).isPresent() || known.implies(e.relation().negated(), e)) {
      return Exprs.FALSE;
    }
    Expr polished = Exprs.mapChildren(e, this::rewrite);
    return Quantifiers.all(polished)
        .flatMap(all -> Quantifiers.shortened(all).or(() -> once(all)))
        .or(
            () ->
                Quantifiers.all(Exprs.eq(e.left(), e.right()))
                    .filter(all -> e.relation() == Relation.NE)
                    .flatMap(Quantifiers::shortened)
                    .map(Exprs::not))
        .orElse(polished);
  }

  private Expr choice(Expr.Conditional e) {
    Expr test = rewrite(e.condition());
    return test.asTruth()
        .map(holds -> rewrite(holds ? e.then() : e.otherwise()))
        .orElseGet(
            () ->
                chain(
                    test,
                    guarded(e.condition(), true, e.then()),
                    guarded(e.condition(), false, e.otherwise())));
  }

  /** An entry of a list of small constants, as an entry of a new table. */
  private Optional<Expr> lookup(Expr.Index e) {
    List<Expr> items = e.list().asList().orElse(List.of());
    if (items.isEmpty()
        || !items.stream().allMatch(item -> item.asNumber().isPresent())
        || !ranges.of(e.list()).within(Interval.COUNT)
        || !ranges.of(e.index()).natural()) {
      return Optional.empty();
    }
    IntArrayList entries = new IntArrayList();
    items.forEach(item -> entries.add(item.asNumber().orElseThrow().intValue()));
    List<Table> tables = known.tables();
    Table table = new Table("TABLE" + (tables.isEmpty() ? "" : tables.size() + 1), "", entries, 0);
    table =
        tables.stream().filter(same -> same.entries().equals(entries)).findFirst().orElse(table);
    if (!tables.contains(table)) {
      tables.add(table);
    }
    return Optional.of(Recipe.entry(table, rewrite(e.index())));
  }

  /** A binary search among thresholds reads better as one case after another. */
  private static Expr chain(Expr condition, Expr then, Expr otherwise) {
    Expr.Conditional inner = then.asConditional().orElse(null);
    return inner != null && implies(inner.condition(), condition)
        ? Exprs.conditional(
            inner.condition(), inner.then(), chain(condition, inner.otherwise(), otherwise))
        : Exprs.conditional(condition, then, otherwise);
  }

  private static boolean implies(Expr first, Expr second) {
    Expr.Compare low = first.asComparison().filter(Polish::isThreshold).orElse(null);
    Expr.Compare high = second.asComparison().filter(Polish::isThreshold).orElse(null);
    return low != null
        && high != null
        && low.left().equals(high.left())
        && low.right().asNumber().orElseThrow().compareTo(high.right().asNumber().orElseThrow())
            <= 0;
  }

  private static boolean isThreshold(Expr.Compare e) {
    return e.relation() == Relation.LT
        && e.left().asName().isPresent()
        && e.right().asNumber().isPresent();
  }
}
