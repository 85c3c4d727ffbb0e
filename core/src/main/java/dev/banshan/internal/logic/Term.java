package dev.banshan.internal.logic;

import dev.banshan.internal.claim.Pattern;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;

/** An integer expression of the logic, defined everywhere. {@link Logic} builds them. */
public sealed interface Term {
  /** Ranges over all the integers, negative ones too. */
  record Var(String name) implements Term {}

  /**
   * A constant plus multiples of terms that are not sums. With no parts it is a number.
   *
   * @param parts each term with its coefficient, which is not zero
   */
  record Sum(BigInteger constant, Map<Term, BigInteger> parts) implements Term {}

  record Op(Operation operation, Term left, Term right) implements Term {}

  record Choice(Prop test, Term then, Term otherwise) implements Term {}

  /**
   * The value of a pattern that has no expression. Obligations depend on it only where the
   * arguments are a position that exists.
   */
  record Claimed(Pattern pattern, List<Term> arguments) implements Term {}
}
