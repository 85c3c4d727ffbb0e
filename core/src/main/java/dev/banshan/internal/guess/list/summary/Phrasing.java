package dev.banshan.internal.guess.list.summary;

import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Relation;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rewrites a formula as a person would put it, with the same value everywhere. */
final class Phrasing {
  private Phrasing() {}

  static Expr tidy(Expr whole) {
    Expr expr = Exprs.mapChildren(whole, Phrasing::tidy);
    return expr.asNot()
        .map(not -> opposite(not.operand()))
        .or(() -> expr.asComparison().map(Phrasing::comparison))
        .or(() -> expr.asConditional().filter(Phrasing::choosesCondition).map(Phrasing::cases))
        .or(() -> expr.asOr().map(or -> Exprs.or(alternatives(or))))
        .orElseGet(() -> Exprs.and(Exprs.conjuncts(expr)));
  }

  private static boolean choosesCondition(Expr.Conditional choice) {
    Expr then = choice.then();
    return Stream.of(then.asComparison(), then.asOr(), then.asNot(), then.asIn())
            .anyMatch(Optional::isPresent)
        || Exprs.conjuncts(then).size() > 1;
  }

  /** A choice between conditions as two cases, or as one parity if it is by parities. */
  private static Expr cases(Expr.Conditional choice) {
    Optional<Expr> first = parity(choice.condition());
    Optional<Expr> second = parity(choice.then());
    if (first.isPresent()
        && second.isPresent()
        && opposite(choice.then()).equals(choice.otherwise())) {
      boolean same =
          Exprs.children(choice.condition()).get(1).equals(Exprs.children(choice.then()).get(1));
      return Exprs.eq(
          Exprs.mod(Exprs.add(first.get(), second.get()), Exprs.num(2)), Exprs.num(same ? 0 : 1));
    }
    return Exprs.or(
        Exprs.and(Exprs.conjuncts(Exprs.and(choice.condition(), choice.then()))),
        Exprs.and(Exprs.conjuncts(Exprs.and(opposite(choice.condition()), choice.otherwise()))));
  }

  /** The number whose remainder by 2 a condition equates to 0 or to 1. */
  private static Optional<Expr> parity(Expr condition) {
    return condition
        .asComparison()
        .filter(
            test ->
                test.relation() == Relation.EQ
                    && List.of(Exprs.num(0), Exprs.num(1)).contains(test.right()))
        .flatMap(test -> test.left().asBinary(Operator.MOD))
        .filter(mod -> mod.right().equals(Exprs.num(2)))
        .map(Expr.Binary::left);
  }

  private static List<Expr> alternatives(Expr expr) {
    return expr.asOr()
        .map(
            or ->
                Stream.of(or.left(), or.right())
                    .flatMap(side -> alternatives(side).stream())
                    .toList())
        .orElse(List.of(expr));
  }

  private static Expr opposite(Expr expr) {
    if (Exprs.conjuncts(expr).size() > 1) {
      return Exprs.or(
          Exprs.map(Exprs.conjuncts(expr), Phrasing::opposite).stream()
              .flatMap(side -> alternatives(side).stream())
              .toList());
    } else if (expr.asOr().isPresent()) {
      return Exprs.and(Exprs.map(alternatives(expr), Phrasing::opposite));
    }
    return expr.asNot()
        .map(Expr.Not::operand)
        .or(
            () ->
                expr.asComparison()
                    .map(
                        c ->
                            comparison(
                                new Expr.Compare(
                                    c.relation().negated(), c.left(), c.right(), c.place()))))
        .orElseGet(() -> Exprs.not(expr));
  }

  private static Expr comparison(Expr.Compare compare) {
    Expr left = compare.left();
    Relation relation = compare.relation();
    BigInteger number = compare.right().asNumber().orElse(null);
    if (number == null || number.bitLength() > 2) {
      return compare;
    }
    int c = number.intValue();
    boolean atZero = relation.holds(Integer.compare(0, c));
    boolean isZeroTest =
        IntStream.rangeClosed(1, 5).allMatch(n -> relation.holds(Integer.compare(n, c)) != atZero);
    Expr.Comprehension counted = Exprs.counted(left).orElse(null);
    Expr.Comprehension remainders =
        left.asCall(Builtin.SUM)
            .flatMap(sum -> sum.arguments().get(0).asComprehension())
            .filter(
                loop ->
                    loop.item()
                        .asBinary(Operator.MOD)
                        .flatMap(mod -> mod.right().asNumber())
                        .filter(m -> m.signum() > 0)
                        .isPresent())
            .orElse(null);
    Expr.Conditional truth =
        left.asConditional()
            .filter(
                choice ->
                    choice.then().equals(Exprs.num(1)) && choice.otherwise().equals(Exprs.num(0)))
            .orElse(null);
    Expr.Binary difference =
        left.asBinary(Operator.SUB).filter(sub -> sub.right().asNumber().isEmpty()).orElse(null);
    if (counted != null && isZeroTest) {
      Expr item = tidy(counted.item());
      return atZero
          ? Exprs.all(opposite(item), counted.clauses())
          : Exprs.any(item, counted.clauses());
    } else if (remainders != null && isZeroTest) {
      Expr zero = Exprs.eq(remainders.item(), Exprs.num(0));
      return atZero
          ? Exprs.all(zero, remainders.clauses())
          : Exprs.any(opposite(zero), remainders.clauses());
    } else if (truth != null && isZeroTest) {
      return atZero ? opposite(truth.condition()) : truth.condition();
    } else if (left.asCall(Builtin.LEN).isPresent() && isZeroTest) {
      return Exprs.compare(atZero ? Relation.EQ : Relation.GT, left, Exprs.num(0));
    } else if (relation == Relation.NE
        && c >> 1 == 0
        && left.asBinary(Operator.MOD)
            .filter(mod -> mod.right().equals(Exprs.num(2)))
            .isPresent()) {
      return Exprs.eq(left, Exprs.num(1 - c));
    } else if (difference != null) {
      return Exprs.compare(relation, difference.left(), Expression.shifted(difference.right(), c));
    }
    return compare;
  }
}
