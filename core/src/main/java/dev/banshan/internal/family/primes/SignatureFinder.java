package dev.banshan.internal.family.primes;

import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Repetition;
import dev.banshan.internal.family.primes.PrimeSignature.Measure;
import dev.banshan.internal.guess.sample.Samples;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Groups the heaps by a measure of their prime signature, and looks for a period in the values of
 * the groups. Failing that it treats the factors 2 apart, as games with a rule for odd divisors
 * need.
 */
final class SignatureFinder {
  private static final int MOST_CELLS = 1 << 16;
  private static final int LONGEST = 20;

  private SignatureFinder() {}

  static Optional<Pattern> find(Samples samples, Budget budget) {
    if (samples.dimensions() != 1) {
      return Optional.empty();
    }
    Groups groups = new Groups(samples, budget);
    Optional<Expr> found = Optional.empty();
    for (Measure measure : List.of(Measure.FACTORS, Measure.PRIMES, Measure.NIM)) {
      found = found.or(() -> groups.formula(measure, false, twos -> true));
    }
    return found
        .or(groups::byTwos)
        .map(expr -> PrimeSignature.read(samples.subject(), samples.theory(), Printer.print(expr)));
  }

  /** The samples with their factors, which are found only as far as some guess survives. */
  private static final class Groups {
    private final Samples samples;
    private final Budget budget;
    private final List<List<BigInteger>> factors = new ArrayList<>();

    Groups(Samples samples, Budget budget) {
      this.samples = samples;
      this.budget = budget;
    }

    /** Odd heaps, heaps with one factor 2, and the rest, each by its odd factors. */
    Optional<Expr> byTwos() {
      Optional<Expr> odd = formula(Measure.FACTORS, true, twos -> twos == 0);
      Optional<Expr> once = formula(Measure.FACTORS, true, twos -> twos == 1);
      Optional<Expr> more = formula(Measure.FACTORS, true, twos -> twos > 1);
      if (odd.isEmpty() || once.isEmpty() || more.isEmpty()) {
        return Optional.empty();
      }
      Expr twos = Exprs.variable(Measure.TWOS.variable());
      Expr even =
          once.equals(more)
              ? once.get()
              : Exprs.conditional(Exprs.eq(twos, Exprs.num(1)), once.get(), more.get());
      Expr whole = Exprs.conditional(Exprs.eq(twos, Exprs.num(0)), odd.get(), even);
      // What does not look at the odd factors has a plainer form, and needs no factorisation.
      return Optional.of(whole)
          .filter(e -> Exprs.freeVariables(e).contains(Measure.FACTORS.variable()));
    }

    /** The value as a formula in a measure, on the heaps whose count of factors 2 passes a test. */
    Optional<Expr> formula(Measure measure, boolean lessTwos, IntPredicate chosen) {
      int[] values = new int[LONGEST];
      Arrays.fill(values, Samples.ABSENT);
      int length = 0;
      for (int n = 0; n < Math.min(samples.cells(), MOST_CELLS); n++) {
        budget.tick();
        if (n == factors.size()) {
          factors.add(PrimeSignature.factors(BigInteger.valueOf(n), budget));
        }
        int twos = Measure.TWOS.of(factors.get(n));
        if (samples.value(n) != Samples.ABSENT && chosen.test(twos)) {
          int group = measure.of(factors.get(n)) - (lessTwos ? twos : 0);
          if (values[group] != Samples.ABSENT && values[group] != samples.value(n)) {
            return Optional.empty();
          }
          values[group] = samples.value(n);
          length = Math.max(length, group + 1);
        }
      }
      Expr whole = Exprs.variable(measure.variable());
      Expr index = lessTwos ? Exprs.sub(whole, Exprs.variable(Measure.TWOS.variable())) : whole;
      boolean grundy = samples.theory() == Nimbers.THEORY;
      return Repetition.of(Arrays.copyOf(values, length), grundy)
          .map(found -> grundy ? found.formula(index) : found.ones(index));
    }
  }
}
