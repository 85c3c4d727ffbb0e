package dev.banshan.internal.automata;

import java.math.BigInteger;
import java.util.List;

/**
 * A statement about integers that automata can decide. {@link Conditions} builds and simplifies
 * them, and {@link AutomatonBuilder} turns one into an automaton.
 */
public sealed interface Condition {
  /** The sum is 0, or when not {@code exact} at most 0. */
  record Compare(Linear sum, boolean exact) implements Condition {}

  /** The sum is a multiple of the modulus, which is positive. */
  record Multiple(Linear sum, BigInteger modulus) implements Condition {}

  /** No argument is negative, and the automaton gives them a label other than 0. */
  record Accepts(Automaton automaton, List<Linear> arguments) implements Condition {}

  /** The exponent is not negative, and 2 to that power is the other unknown. */
  record Exponent(Unknown exponent, Unknown power) implements Condition {}

  record All(List<Condition> parts) implements Condition {}

  record Any(List<Condition> parts) implements Condition {}

  record Not(Condition part) implements Condition {}

  /** The unknowns range over all integers, and are used nowhere outside. */
  record Exists(List<Unknown> unknowns, Condition body) implements Condition {}
}
