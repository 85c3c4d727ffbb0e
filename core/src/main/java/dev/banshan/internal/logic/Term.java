package dev.banshan.internal.logic;

import java.util.List;

/** An integer expression of the logic, defined everywhere. {@link Logic} builds them. */
public sealed interface Term {
  /** Ranges over all the integers, negative ones too. */
  record Var(String name) implements Term {}

  /** A constant plus multiples of terms that are not sums, or just a number. */
  record Sum(Linear<Term> form) implements Term {}

  record Op(Operation operation, Term left, Term right) implements Term {}

  record Choice(Prop test, Term then, Term otherwise) implements Term {}

  /**
   * The value of a pattern that has no expression. Obligations depend on it only where the
   * arguments are a position that exists.
   */
  record Claimed(StateFunction pattern, List<Term> arguments) implements Term {}
}
