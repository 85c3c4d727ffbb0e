package dev.banshan.internal.logic;

import java.math.BigInteger;
import java.util.Map;
import java.util.Optional;

/** A term that is a positive factor times the square of another. */
public record Square(BigInteger factor, Term base) {
  /** Sees through the ways of writing it, such as 5 * x ** 2 and (5*a - 5*b) * (a - b). */
  public static Optional<Square> of(Term term) {
    Linear<Term> sum = Logic.linear(term);
    if (sum.constant().signum() != 0 || sum.terms().size() != 1) {
      return Optional.empty();
    }
    Map.Entry<Term, BigInteger> only = sum.terms().entrySet().iterator().next();
    return only.getKey() instanceof Term.Op op && op.operation() == Operation.TIMES
        ? of(Logic.times(only.getValue(), op.left()), op.right())
            .or(() -> of(Logic.times(only.getValue(), op.right()), op.left()))
        : Optional.empty();
  }

  private static Optional<Square> of(Term multiple, Term base) {
    Map<Term, BigInteger> parts = Logic.linear(multiple).terms();
    return Logic.linear(base).terms().entrySet().stream()
        .map(part -> parts.getOrDefault(part.getKey(), BigInteger.ZERO).divide(part.getValue()))
        .filter(factor -> factor.signum() > 0 && Logic.times(factor, base).equals(multiple))
        .findFirst()
        .map(factor -> new Square(factor, base));
  }
}
