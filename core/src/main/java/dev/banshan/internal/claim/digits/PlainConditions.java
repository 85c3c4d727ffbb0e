package dev.banshan.internal.claim.digits;

import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.lang.bounds.Domain;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The plainest of a game's {@code where} conditions: comparisons of names and numbers. */
final class PlainConditions {
  private PlainConditions() {}

  /** A condition that holds at every position, on numbers that begin with its coordinates. */
  static Prop of(Subject subject, List<Term> numbers) {
    List<Prop> bounds = new ArrayList<>();
    for (Expr condition : Domain.conditions(subject.tree(), Map.of())) {
      condition
          .asComparison()
          .ifPresent(
              e -> {
                Optional<Term> left = side(e.left(), subject, numbers);
                Optional<Term> right = side(e.right(), subject, numbers);
                if (left.isPresent() && right.isPresent()) {
                  bounds.add(comparison(e, left.get(), right.get()));
                }
              });
    }
    return Logic.all(bounds);
  }

  private static Prop comparison(Expr.Compare compare, Term left, Term right) {
    return switch (compare.relation()) {
      case EQ -> Logic.equal(left, right);
      case NE -> Logic.not(Logic.equal(left, right));
      case LT -> Logic.less(left, right);
      case LE -> Logic.atMost(left, right);
      case GT -> Logic.less(right, left);
      case GE -> Logic.atMost(right, left);
    };
  }

  private static Optional<Term> side(Expr expr, Subject subject, List<Term> numbers) {
    return expr.asName()
        .map(subject.names()::indexOf)
        .filter(at -> at >= 0)
        .map(numbers::get)
        .or(() -> expr.asNumber().map(Logic::number));
  }
}
