package dev.banshan.internal.logic;

import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.List;

/**
 * A property of some integers that a decider brings with it, such as acceptance by an automaton.
 */
public interface Property {
  boolean holds(List<BigInteger> numbers, Budget budget);

  /** The formula that says it of these terms. */
  default Prop of(List<? extends Term> arguments) {
    return new Prop.Has(this, List.copyOf(arguments));
  }

  default Prop of(Term... arguments) {
    return of(List.of(arguments));
  }
}
