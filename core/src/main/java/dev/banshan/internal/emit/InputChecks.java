package dev.banshan.internal.emit;

import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.lang.bounds.Defined;
import dev.banshan.internal.lang.bounds.Domain;
import dev.banshan.internal.lang.bounds.Interval;
import dev.banshan.internal.lang.bounds.Ranges;
import dev.banshan.internal.lang.bounds.VariableBounds;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * A test that stops a program at a position which its claim does not cover.
 *
 * @param bounds what is known of the variables before the test
 * @param fault what the program says when the test fails
 */
record InputChecks(Expr condition, Map<String, Interval> bounds, String fault) {
  private static final String ABSENT = "the rules have no such position";

  /**
   * The tests for a subject, in order. The first takes each variable from the bounds that it is
   * {@code given} to the {@code narrowed} ones, on which everything after it relies.
   */
  static List<InputChecks> of(
      Subject subject, Map<String, Interval> given, Map<String, Interval> narrowed) {
    List<Expr> ends = new ArrayList<>();
    for (String name : subject.names()) {
      Interval wide = Objects.requireNonNull(given.get(name));
      Interval narrow = Objects.requireNonNull(narrowed.get(name));
      if (!narrow.least().equals(wide.least())) {
        ends.add(Exprs.ge(Exprs.variable(name), Exprs.num(narrow.least())));
      }
      if (!narrow.most().equals(wide.most())) {
        ends.add(Exprs.le(Exprs.variable(name), Exprs.num(narrow.most())));
      }
    }
    List<Expr> wheres = new ArrayList<>();
    for (Expr where : Domain.conditions(subject.tree(), subject.fixed())) {
      // A condition on the fixed parameters alone was tested when they were fixed.
      if (!Exprs.freeVariables(where).isEmpty()) {
        wheres.addAll(Defined.conditions(where, VariableBounds.of(narrowed)));
        wheres.add(where);
      }
    }
    List<InputChecks> guards = new ArrayList<>(all(ends, given, ABSENT));
    guards.addAll(all(wheres, narrowed, ABSENT));
    BigInteger limit = subject.limit();
    if (limit != null) {
      Expr proved = Exprs.le(Exprs.variable(subject.names().get(0)), Exprs.num(limit));
      guards.addAll(all(List.of(proved), narrowed, "past the limit of the proof"));
    }
    return guards;
  }

  /** One test of the conditions that the bounds leave in doubt, or none if they leave none. */
  static List<InputChecks> all(List<Expr> conditions, Map<String, Interval> bounds, String fault) {
    List<Expr> open = conditions.stream().filter(test -> !isSure(test, bounds)).distinct().toList();
    return open.isEmpty()
        ? List.of()
        : List.of(new InputChecks(Exprs.and(open), Map.copyOf(bounds), fault));
  }

  private static boolean isSure(Expr condition, Map<String, Interval> bounds) {
    return VariableBounds.of(bounds).ranges(condition).settled(condition).orElse(false);
  }

  InputChecks with(Expr equivalent) {
    return new InputChecks(equivalent, bounds, fault);
  }

  void measure(Ranges ranges) {
    ranges.add(condition, bounds);
  }

  String code(Dialect dialect) {
    return dialect.require(dialect.code(condition), fault);
  }
}
