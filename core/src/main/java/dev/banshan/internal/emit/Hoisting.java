package dev.banshan.internal.emit;

import dev.banshan.internal.emit.Known.Held;
import dev.banshan.internal.lang.bounds.Interval;
import dev.banshan.internal.lang.bounds.Ranges;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Relation;
import dev.banshan.internal.recipe.Routine;
import dev.banshan.internal.recipe.Statement;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Gives a name to each summary of a list, and each list made from one, that no loop around it
 * changes. It is then computed once, before the first statement that needs it.
 */
final class Hoisting {
  private static final Map<Builtin, String> NAMES =
      Map.of(
          Builtin.SUM,
          "#total",
          Builtin.XOR,
          "#xored",
          Builtin.MIN,
          "#least",
          Builtin.MAX,
          "#most",
          Builtin.GCD,
          "#common",
          Builtin.LEN,
          "#count",
          Builtin.SORTED,
          "#ordered");
  private static final Interval SHORT_RANGE = Interval.around(BigInteger.ONE.shiftLeft(34));

  private final List<Statement> steps = new ArrayList<>();
  private final Map<Expr, Expr> names = new HashMap<>();
  private Known known;

  private Hoisting(Known known) {
    this.known = known;
  }

  static List<Statement> of(List<Statement> steps, Known given) {
    Hoisting hoisting = new Hoisting(given);
    for (Statement step : steps) {
      Statement rewritten =
          hoisting.rewrite(step, new Site(given.changing().keySet(), true, false));
      if (rewritten instanceof Statement.Loop loop) {
        Known inner = hoisting.known;
        for (Clause clause : loop.clauses()) {
          inner = inner.inside(clause);
        }
        rewritten = new Statement.Loop(loop.clauses(), of(loop.body(), inner));
      }
      hoisting.add(rewritten);
    }
    return hoisting.steps;
  }

  /**
   * Where an expression stands.
   *
   * @param varying the names that have no one value before the outermost statement
   * @param certain whether it is evaluated whenever that statement is
   * @param repeated whether it is in a loop
   */
  private record Site(Set<String> varying, boolean certain, boolean repeated) {
    Site guarded() {
      return new Site(varying, false, repeated);
    }

    Site binding(String name, boolean loop) {
      Set<String> more = new HashSet<>(varying);
      more.add(name);
      return new Site(more, false, repeated || loop);
    }

    boolean isClosed(Expr expr) {
      return Collections.disjoint(Exprs.freeVariables(expr), varying);
    }
  }

  private void add(Statement step) {
    steps.add(step);
    known = known.after(step);
  }

  private Statement rewrite(Statement step, Site site) {
    if (step instanceof Statement.Loop loop) {
      List<Clause> clauses = new ArrayList<>();
      Site inner = clauses(loop.clauses(), site, clauses).guarded();
      // What is under conditions alone runs at most once, and is best named where it is.
      if (!inner.repeated) {
        return new Statement.Loop(clauses, loop.body());
      }
      List<Statement> body = new ArrayList<>();
      for (Statement each : loop.body()) {
        body.add(rewrite(each, inner));
        inner = each instanceof Statement.Let let ? inner.binding(let.name(), false) : inner;
      }
      return new Statement.Loop(clauses, body);
    } else if (step instanceof Statement.Output) {
      return step;
    } else if (step instanceof Statement.Require test
        && Quantifiers.all(test.condition()).isPresent()) {
      return step.map(all -> Exprs.mapChildren(all, side -> inside(side, site)));
    }
    return step.map(
        expr ->
            step instanceof Statement.Let && site.certain
                ? inside(expr, site)
                : rewrite(expr, site));
  }

  private Site clauses(List<Clause> clauses, Site site, List<Clause> rewritten) {
    Site inner = site;
    for (Clause clause : clauses) {
      Site here = inner;
      rewritten.addAll(
          Exprs.mapClauses(
              List.of(clause),
              expr ->
                  PlainLoops.isStepped(expr) && !here.repeated
                      ? inside(expr, here)
                      : rewrite(expr, here)));
      inner =
          clause instanceof Clause.For each ? inner.binding(each.name(), true) : inner.guarded();
    }
    return inner;
  }

  private Expr rewrite(Expr whole, Site site) {
    Expr expr = inside(site.repeated ? searched(whole, site).orElse(whole) : whole, site);
    if (!takesPass(expr) || !site.isClosed(expr) || !known.readsList(expr)) {
      return expr;
    }
    if (expr.asIn().isPresent()
        || expr.asComparison().isPresent()
        || expr.asCall(Builtin.IS_TREE).isPresent()) {
      Expr bit = Exprs.conditional(expr, Exprs.num(1), Exprs.num(0));
      return site.repeated ? Exprs.ne(define(bit, site), Exprs.num(0)) : expr;
    }
    return define(expr, site);
  }

  /** Rewrites what is inside an expression, and leaves it where it is. */
  private Expr inside(Expr expr, Site site) {
    Expr.Comprehension loop = expr.asComprehension().orElse(null);
    if (loop != null) {
      List<Clause> clauses = new ArrayList<>();
      Site inner = clauses(loop.clauses(), site, clauses);
      return new Expr.Comprehension(rewrite(loop.item(), inner), clauses, loop.place());
    } else if (PlainLoops.summary(expr).isPresent()) {
      return Exprs.mapChildren(expr, list -> inside(list, site));
    }
    boolean lazy =
        expr.asOr().isPresent()
            || expr.asConditional().isPresent()
            || Exprs.conjuncts(expr).size() > 1;
    Iterator<Site> sites = Stream.iterate(site, before -> lazy ? site.guarded() : site).iterator();
    return Exprs.mapChildren(expr, child -> rewrite(child, sites.next()));
  }

  /** A search of a fixed list for a number that varies, as a binary search. */
  private Optional<Expr> searched(Expr expr, Site site) {
    Expr.In member = expr.asIn().orElse(null);
    if (member != null) {
      return occurrences(member.list(), member.item(), site)
          .map(count -> Exprs.gt(count, Exprs.num(0)));
    }
    Expr.Comprehension loop = Exprs.counted(expr).orElse(null);
    Expr.Compare test =
        loop == null
            ? null
            : loop.item()
                .asComparison()
                .filter(same -> same.relation() == Relation.EQ)
                .orElse(null);
    if (loop == null || test == null) {
      return Optional.empty();
    }
    for (List<Expr> sides :
        List.of(List.of(test.left(), test.right()), List.of(test.right(), test.left()))) {
      Set<String> read = Exprs.freeVariables(sides.get(1));
      Expr list =
          loop.clauses().size() == 1
                  && loop.clauses().get(0) instanceof Clause.For each
                  && sides.get(0).equals(Exprs.variable(each.name()))
              ? each.source()
              : new Expr.Comprehension(sides.get(0), loop.clauses(), loop.place());
      if (loop.clauses().stream()
          .noneMatch(clause -> clause instanceof Clause.For each && read.contains(each.name()))) {
        // The number need have no value where nothing is compared with it.
        Expr none =
            Exprs.eq(Exprs.call(Builtin.LEN, Exprs.call(Builtin.SORTED, list)), Exprs.num(0));
        return occurrences(list, sides.get(1), site)
            .map(
                count ->
                    Locals.isSum(sides.get(1))
                        ? count
                        : Exprs.conditional(none, Exprs.num(0), count));
      }
    }
    return Optional.empty();
  }

  private Optional<Expr> occurrences(Expr list, Expr number, Site site) {
    boolean suits =
        site.isClosed(list)
            && !site.isClosed(number)
            && known.readsList(list)
            && list.asList().isEmpty()
            && known.of(list).depth() == 1;
    return suits
        ? Optional.of(Routine.OCCURRENCES.of(Exprs.call(Builtin.SORTED, list), number))
        : Optional.empty();
  }

  /** Whether the outermost operation takes time in proportion to a list. */
  private boolean takesPass(Expr expr) {
    if (Stream.of(
            expr.asName(), expr.asList(), expr.asIndex(), expr.asRange(), expr.asConditional())
        .anyMatch(Optional::isPresent)) {
      return false;
    }
    List<Expr> operands = Exprs.children(expr);
    if (expr.asCall(Builtin.LEN).isPresent()) {
      return operands.get(0).asComprehension().isPresent();
    }
    if (expr.asComprehension().isPresent()) {
      return true;
    }
    boolean builtIn =
        expr.asIn().isPresent()
            || expr.asComparison().isPresent()
            || expr.asSlice().isPresent()
            || expr.asBinary(Operator.ADD).isPresent()
            || Stream.of(Builtin.values()).anyMatch(function -> expr.asCall(function).isPresent());
    return builtIn
        && known.variables().keySet().containsAll(Exprs.freeVariables(expr))
        && operands.stream()
            .anyMatch(operand -> operand.asList().isEmpty() && known.of(operand).depth() > 0);
  }

  /** A name for the value, unless computing it where it was not needed could take long. */
  private Expr define(Expr value, Site site) {
    Expr name = names.get(value);
    if (name != null) {
      return name;
    }
    Held held = known.of(value);
    Expr safe = value;
    if (!site.certain) {
      Expr defined = Polish.of(Exprs.and(known.defined(value)), known);
      if (!isQuick(value, known.ranges(value), 0)) {
        return value;
      }
      safe =
          defined.equals(Exprs.TRUE)
              ? value
              : Exprs.conditional(
                  defined, value, held.depth() > 0 ? Exprs.list(List.of()) : Exprs.num(0));
    }
    String key =
        Exprs.counted(value).isPresent()
            ? "#count"
            : Stream.of(Builtin.values())
                .filter(
                    function -> value.asCall(function).isPresent() && NAMES.containsKey(function))
                .map(NAMES::get)
                .findFirst()
                .orElse(held.depth() > 0 ? "#items" : "#found");
    while (known.variables().containsKey(key) || site.varying.contains(key)) {
      key += "#";
    }
    add(new Statement.Let(key, safe));
    names.put(value, Exprs.variable(key));
    return Exprs.variable(key);
  }

  /** Whether it has no loop in a loop, and no range or power that a large number makes long. */
  private static boolean isQuick(Expr expr, Ranges ranges, long loops) {
    long within = loops + expr.asComprehension().map(PlainLoops::depth).orElse(0L);
    return within <= 1
        && expr.asCall(Builtin.PRIMES).isEmpty()
        && (expr.asRange().isEmpty() || ranges.of(expr).within(SHORT_RANGE))
        && expr.asBinary(Operator.POW)
            .map(power -> power.right().asNumber().isPresent())
            .orElse(true)
        && Exprs.children(expr).stream().allMatch(child -> isQuick(child, ranges, within));
  }
}
