package dev.banshan.internal.claim.digits;

import dev.banshan.internal.automata.Condition;
import dev.banshan.internal.automata.Conditions;
import dev.banshan.internal.automata.Linear;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The plainest of a game's {@code where} conditions: comparisons of names and numbers. */
final class PlainConditions {
  private PlainConditions() {}

  /** A condition that holds at every position, on numbers that begin with its coordinates. */
  static Condition of(Subject subject, List<Linear> numbers) {
    List<Condition> bounds = new ArrayList<>();
    for (Expr where : subject.tree().wheres()) {
      for (Expr part : Exprs.conjuncts(where)) {
        if (part instanceof Expr.Compare compare) {
          Optional<Linear> left = side(compare.left(), subject, numbers);
          Optional<Linear> right = side(compare.right(), subject, numbers);
          if (left.isPresent() && right.isPresent()) {
            bounds.add(comparison(compare, left.get(), right.get()));
          }
        }
      }
    }
    return Conditions.all(bounds);
  }

  private static Condition comparison(Expr.Compare compare, Linear left, Linear right) {
    return switch (compare.relation()) {
      case EQ -> Conditions.equal(left, right);
      case NE -> Conditions.not(Conditions.equal(left, right));
      case LT -> Conditions.less(left, right);
      case LE -> Conditions.atMost(left, right);
      case GT -> Conditions.less(right, left);
      case GE -> Conditions.atMost(right, left);
    };
  }

  private static Optional<Linear> side(Expr expr, Subject subject, List<Linear> numbers) {
    if (expr instanceof Expr.Num number) {
      return Optional.of(Linear.of(number.value()));
    }
    return expr instanceof Expr.Var name && subject.names().contains(name.name())
        ? Optional.of(numbers.get(subject.names().indexOf(name.name())))
        : Optional.empty();
  }
}
