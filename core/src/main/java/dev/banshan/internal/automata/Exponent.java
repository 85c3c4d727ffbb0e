package dev.banshan.internal.automata;

import dev.banshan.internal.logic.Property;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.List;

/** Of two variables, the first is not negative, and the second is the base to that power. */
public record Exponent(Numeration base) implements Property {
  @Override
  public boolean holds(List<BigInteger> numbers, Budget budget) {
    BigInteger power = numbers.get(1);
    int place = power.signum() > 0 ? base.place(power, budget) : 0;
    return numbers.equals(List.of(BigInteger.valueOf(place), base.weight(place)));
  }
}
