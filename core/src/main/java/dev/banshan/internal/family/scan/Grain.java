package dev.banshan.internal.family.scan;

import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Operation;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import java.math.BigInteger;
import java.util.stream.IntStream;

/**
 * The classes of numbers by which a proof goes, finer than a scan's. Each number from {@code low}
 * to {@code high} is alone in its class, and those past either end go by their residue. A class is
 * named by its member nearest to that range.
 */
record Grain(int low, int high, int modulus) {
  IntStream classes() {
    return IntStream.rangeClosed(low - modulus, high + modulus);
  }

  int of(BigInteger number) {
    BigInteger period = BigInteger.valueOf(modulus);
    if (number.compareTo(BigInteger.valueOf(high)) > 0) {
      return high + 1 + number.subtract(BigInteger.valueOf(high + 1L)).mod(period).intValue();
    } else if (number.compareTo(BigInteger.valueOf(low)) < 0) {
      return low - 1 - BigInteger.valueOf(low - 1L).subtract(number).mod(period).intValue();
    }
    return number.intValue();
  }

  /** Whether a term is in a class that is not negative. */
  Prop has(int name, Term term) {
    Term past = Logic.plus(term, -name);
    return name <= high
        ? Logic.zero(past)
        : Logic.all(
            Logic.notNegative(past),
            Logic.zero(Logic.apply(Operation.MOD, past, Logic.number(modulus))));
  }

  /** The members of a class, as a natural number of steps away from its name. */
  Term member(int name, Term.Var steps) {
    int stride = name > high ? modulus : name < low ? -modulus : 0;
    return Logic.plus(Logic.times(stride, steps), name);
  }
}
