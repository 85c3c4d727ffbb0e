package dev.banshan.internal.family.maximum;

import static dev.banshan.internal.logic.Logic.apply;
import static dev.banshan.internal.logic.Logic.minus;
import static dev.banshan.internal.logic.Logic.negate;
import static dev.banshan.internal.logic.Logic.number;
import static dev.banshan.internal.logic.Logic.plus;

import dev.banshan.internal.family.FamilyGuesses;
import dev.banshan.internal.family.MoveRelation;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Operation;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.logic.Valuation;
import dev.banshan.internal.proof.translate.GameLogic;
import dev.banshan.internal.proof.translate.TermNotation;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Guesses the largest amount that a move takes from the one heap, by solving the comparisons of
 * {@link MoveRelation} for it. What it cannot solve bounds the amount only by the heap.
 *
 * @param typical a position, which shows the signs of the coefficients
 */
record UpperBound(Term.Var amount, Expr heap, Valuation typical) {
  static Expr of(GameLogic game, List<BigInteger> point, Budget budget) {
    MoveRelation moves = MoveRelation.taking(game, 0);
    Valuation typical = new Valuation(Map.of(), budget);
    for (int i = 0; i < point.size(); i++) {
      typical = typical.with(game.point.get(i), point.get(i));
    }
    List<Prop> guards = new ArrayList<>();
    for (GameLogic.Step step : moves.steps()) {
      List<Prop> conditions = FamilyGuesses.conditions(game, step.guard());
      conditions.removeIf(
          part -> step.choices().stream().anyMatch(choice -> mentions(part, choice)));
      guards.add(Logic.all(conditions));
    }
    Expr heap = TermNotation.expr(game.point.get(0));
    return new UpperBound(moves.amounts().get(0), heap, typical).under(Logic.any(guards));
  }

  private static boolean mentions(Prop prop, Term.Var x) {
    return Contents.of(prop).terms().contains(x);
  }

  private Expr under(Prop prop) {
    if (prop instanceof Prop.Any any) {
      return any.parts().stream()
          .map(this::under)
          .distinct()
          .reduce((a, b) -> Exprs.call(Builtin.MAX, a, b))
          .orElse(Exprs.num(0));
    }
    Map<Boolean, List<Prop>> parts =
        Logic.conjuncts(prop).stream()
            .collect(Collectors.partitioningBy(part -> mentions(part, amount)));
    Expr least =
        parts.getOrDefault(true, List.of()).stream()
            .map(this::underOne)
            .filter(bound -> !bound.equals(heap))
            .distinct()
            .reduce((a, b) -> Exprs.call(Builtin.MIN, a, b))
            .orElse(heap);
    Prop test = Logic.all(parts.getOrDefault(false, List.of()));
    return test.equals(Logic.TRUE)
        ? least
        : Exprs.conditional(TermNotation.expr(test), least, Exprs.num(0));
  }

  private Expr underOne(Prop prop) {
    if (prop instanceof Prop.Any) {
      return under(prop);
    } else if (prop instanceof Prop.Not not && not.operand() instanceof Prop.Any any) {
      return under(Logic.all(any.parts().stream().map(Logic::not).toList()));
    } else if (prop instanceof Prop.Not not && not.operand() instanceof Prop.All all) {
      return under(Logic.any(all.parts().stream().map(Logic::not).toList()));
    }
    Optional<Term> bound =
        prop instanceof Prop.Zero zero
            ? MoveRelation.root(zero.term(), amount)
            : prop instanceof Prop.NotNegative sign ? largest(sign.term()) : Optional.empty();
    return bound.map(TermNotation::expr).orElse(heap);
  }

  /** The largest amount at which a term is not negative, if it falls as the amount grows. */
  private Optional<Term> largest(Term term) {
    for (Map.Entry<Term, BigInteger> part : Logic.linear(term).terms().entrySet()) {
      if (part.getKey() instanceof Term.Op op
          && (op.operation() == Operation.DIV || op.operation() == Operation.ROOT)
          && Contents.mentions(op, amount)
          && part.getValue().abs().equals(BigInteger.ONE)) {
        // The operation is at least y where its sign is positive, and otherwise less than y.
        boolean positive = part.getValue().signum() > 0;
        Term rest = plus(term, part.getValue().negate(), op);
        Term y = positive ? negate(rest) : plus(rest, 1);
        Term spare = minus(op.left(), times(y, op.operation() == Operation.DIV ? op.right() : y));
        return largest(positive ? spare : minus(number(-1), spare));
      }
    }
    return coefficients(term).flatMap(c -> largest(negate(c.get(2)), negate(c.get(1)), c.get(0)));
  }

  /** The largest x with a·x² + b·x ≤ c. */
  private Optional<Term> largest(Term a, Term b, Term c) {
    Term zero = number(0);
    if (a.equals(zero)) {
      return typical.of(b).signum() > 0
          ? Optional.of(apply(Operation.DIV, c, b))
          : Optional.empty();
    } else if (typical.of(a).signum() <= 0) {
      return Optional.empty();
    } else if (b.equals(zero)) {
      return Optional.of(apply(Operation.ROOT, apply(Operation.DIV, c, a), zero));
    }
    Term root = apply(Operation.ROOT, plus(times(b, b), BigInteger.valueOf(4), times(a, c)), zero);
    return Optional.of(apply(Operation.DIV, minus(root, b), plus(a, a)));
  }

  /** The coefficients of 1, the amount and its square, if the term has no more than those. */
  private Optional<List<Term>> coefficients(Term term) {
    Term[] total = {number(Logic.linear(term).constant()), number(0), number(0)};
    for (Map.Entry<Term, BigInteger> entry : Logic.linear(term).terms().entrySet()) {
      Term part = entry.getKey();
      if (!Contents.mentions(part, amount)) {
        total[0] = plus(total[0], entry.getValue(), part);
      } else if (part.equals(amount)) {
        total[1] = plus(total[1], number(entry.getValue()));
      } else if (part instanceof Term.Op op && op.operation() == Operation.TIMES) {
        Optional<List<Term>> left = coefficients(op.left());
        Optional<List<Term>> right = coefficients(op.right());
        if (left.isEmpty() || right.isEmpty()) {
          return Optional.empty();
        }
        for (int i = 0; i < total.length; i++) {
          for (int j = 0; i + j < total.length; j++) {
            total[i + j] =
                plus(total[i + j], entry.getValue(), times(left.get().get(i), right.get().get(j)));
          }
        }
      } else {
        return Optional.empty();
      }
    }
    return Optional.of(List.of(total));
  }

  private static Term times(Term left, Term right) {
    return apply(Operation.TIMES, left, right);
  }
}
