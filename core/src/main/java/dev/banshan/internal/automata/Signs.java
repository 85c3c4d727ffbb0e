package dev.banshan.internal.automata;

import static dev.banshan.internal.logic.Logic.notNegative;

import dev.banshan.internal.logic.Linear;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Sees which variables cannot be negative, since a track holds only natural numbers. */
final class Signs {
  private Signs() {}

  /** The given natural variables, and others that are surely natural wherever the formula holds. */
  static Set<Term> naturals(Prop prop, Set<? extends Term> given) {
    Set<Term> known = new HashSet<>(given);
    notNegative(prop).forEach(sum -> addBounded(sum, known));
    if (prop instanceof Prop.Exists exists) {
      known.addAll(naturals(exists.body(), given));
      exists.variables().forEach(known::remove);
    } else if (prop instanceof Prop.All all) {
      for (int before = -1; before < known.size(); ) {
        before = known.size();
        all.parts().forEach(part -> known.addAll(naturals(part, known)));
      }
    } else if (prop instanceof Prop.Any any && !any.parts().isEmpty()) {
      known.addAll(naturals(any.parts().get(0), given));
      any.parts().stream().skip(1).forEach(part -> known.retainAll(naturals(part, given)));
    }
    return known;
  }

  /** The sums that are at least 0 where an atom holds. */
  private static List<Linear<Term>> notNegative(Prop atom) {
    if (atom instanceof Prop.NotNegative sign) {
      return List.of(Logic.linear(sign.term()));
    } else if (atom instanceof Prop.Zero zero) {
      return List.of(Logic.linear(zero.term()), Logic.linear(zero.term()).negated());
    }
    return atom instanceof Prop.Has has && !(has.property() instanceof Multiple)
        ? has.arguments().stream().map(Logic::linear).toList()
        : List.of();
  }

  /** From sum ≥ 0, in the form m·x + c ≥ naturals with c below m, learns that x ≥ 0. */
  private static void addBounded(Linear<Term> sum, Set<Term> known) {
    List<Term> doubtful =
        sum.terms().keySet().stream()
            .filter(x -> sum.coefficient(x).signum() > 0 || !known.contains(x))
            .toList();
    if (doubtful.size() == 1) {
      BigInteger coefficient = sum.coefficient(doubtful.get(0));
      if (coefficient.signum() > 0 && sum.constant().compareTo(coefficient) < 0) {
        known.add(doubtful.get(0));
      }
    }
  }

  /** Whether one of a formula's conjuncts is impossible, alone or added to one of the facts. */
  static boolean clashes(Prop prop, List<Prop> facts, Set<Term> naturals) {
    List<Linear<Term>> known = new ArrayList<>(List.of(Linear.<Term>of(0)));
    facts.forEach(fact -> known.addAll(notNegative(fact)));
    return Logic.conjuncts(prop).stream()
        .flatMap(part -> notNegative(part).stream())
        .flatMap(sum -> known.stream().map(sum::plus))
        .anyMatch(sum -> isNegative(sum) && naturals.containsAll(sum.terms().keySet()));
  }

  /** Whether a comparison fails for all natural values of its variables, as x + 1 ≤ 0 does. */
  static boolean isImpossible(Prop comparison) {
    return notNegative(comparison).stream().anyMatch(Signs::isNegative);
  }

  private static boolean isNegative(Linear<Term> sum) {
    return sum.constant().signum() < 0
        && sum.terms().values().stream().allMatch(coefficient -> coefficient.signum() < 0);
  }
}
