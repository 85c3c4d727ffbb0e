package dev.banshan.internal.automata;

import dev.banshan.internal.automata.Condition.Accepts;
import dev.banshan.internal.automata.Condition.All;
import dev.banshan.internal.automata.Condition.Any;
import dev.banshan.internal.automata.Condition.Compare;
import dev.banshan.internal.automata.Condition.Exists;
import dev.banshan.internal.automata.Condition.Exponent;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Sees which unknowns cannot be negative, since a track holds only natural numbers. */
final class Signs {
  private Signs() {}

  /**
   * The given natural unknowns, and others that are surely natural wherever the condition holds.
   */
  static Set<Unknown> naturals(Condition condition, Set<Unknown> given) {
    Set<Unknown> known = new HashSet<>(given);
    if (condition instanceof Compare compare) {
      addBounded(compare.sum(), known);
      if (compare.exact()) {
        addBounded(compare.sum().times(-1), known);
      }
    } else if (condition instanceof Accepts accepts) {
      accepts.arguments().forEach(argument -> addBounded(argument.times(-1), known));
    } else if (condition instanceof Exponent exponent) {
      known.addAll(List.of(exponent.exponent(), exponent.power()));
    } else if (condition instanceof Exists exists) {
      known.addAll(naturals(exists.body(), given));
      exists.unknowns().forEach(known::remove);
    } else if (condition instanceof All all) {
      for (int before = -1; before < known.size(); ) {
        before = known.size();
        all.parts().forEach(part -> known.addAll(naturals(part, known)));
      }
    } else if (condition instanceof Any any && !any.parts().isEmpty()) {
      known.addAll(naturals(any.parts().get(0), given));
      any.parts().stream().skip(1).forEach(part -> known.retainAll(naturals(part, given)));
    }
    return known;
  }

  /** From sum ≤ 0, in the form m·x ≥ c + naturals with c above −m, learns that x ≥ 0. */
  private static void addBounded(Linear sum, Set<Unknown> known) {
    List<Unknown> doubtful =
        sum.unknowns().stream()
            .filter(unknown -> sum.coefficient(unknown).signum() < 0 || !known.contains(unknown))
            .toList();
    if (doubtful.size() == 1) {
      BigInteger coefficient = sum.coefficient(doubtful.get(0));
      if (coefficient.signum() < 0 && sum.constant().compareTo(coefficient) > 0) {
        known.add(doubtful.get(0));
      }
    }
  }

  /** Whether one of a condition's conjuncts is impossible, alone or added to one of the facts. */
  static boolean clashes(Condition condition, List<Condition> facts, Set<Unknown> naturals) {
    List<Linear> notPositive = new ArrayList<>(List.of(Linear.of(0)));
    for (Condition fact : facts) {
      if (fact instanceof Compare compare) {
        notPositive.add(compare.sum());
      }
    }
    return Conditions.conjuncts(condition).stream()
        .anyMatch(
            part ->
                part instanceof Compare compare
                    && notPositive.stream()
                        .map(compare.sum()::plus)
                        .anyMatch(sum -> isPositive(sum) && naturals.containsAll(sum.unknowns())));
  }

  /** Whether the comparison fails for all natural values of its unknowns, as x + 1 ≤ 0 does. */
  static boolean isImpossible(Compare compare) {
    return isPositive(compare.sum()) || (compare.exact() && isPositive(compare.sum().times(-1)));
  }

  /** Whether the comparison holds for all natural values of its unknowns. */
  static boolean isCertain(Compare compare) {
    return !compare.exact() && isPositive(compare.sum().times(-1).plus(1));
  }

  private static boolean isPositive(Linear sum) {
    return sum.constant().signum() > 0
        && sum.coefficients().values().stream().allMatch(coefficient -> coefficient.signum() > 0);
  }
}
