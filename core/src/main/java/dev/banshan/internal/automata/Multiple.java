package dev.banshan.internal.automata;

import dev.banshan.internal.logic.Property;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.List;

/** One number is a multiple of the modulus, which is positive. */
public record Multiple(BigInteger modulus) implements Property {
  public Multiple(long modulus) {
    this(BigInteger.valueOf(modulus));
  }

  @Override
  public boolean holds(List<BigInteger> numbers, Budget budget) {
    return numbers.get(0).mod(modulus).signum() == 0;
  }
}
