package dev.banshan.internal.sum;

import dev.banshan.internal.claim.ClaimRegion;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.proof.induction.Decider;
import dev.banshan.internal.work.Budget;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * One way of deriving something from the rules of a game on lists, on some region.
 *
 * @param regions those on which it is worth trying, the widest first
 * @param derive throws {@link NoSum} unless every premise is shown
 */
record Derivation<T>(
    Function<ListRules, List<List<Expr>>> regions, BiFunction<ListRules, SumPremises, T> derive) {
  /** The first that succeeds, on the first of its regions where it does. */
  static <T> Optional<T> find(
      List<Derivation<T>> all, Subject subject, List<Decider> deciders, Budget budget) {
    for (Derivation<T> one : all) {
      for (List<Expr> conditions :
          NoSum.attempt(() -> one.regions.apply(new ListRules(subject, ClaimRegion.ALL)))
              .orElse(List.of())) {
        Optional<T> found =
            NoSum.attempt(
                    () ->
                        ClaimRegion.parse(
                            subject, conditions.stream().map(Printer::print).toList()))
                .flatMap(region -> on(List.of(one), subject, region, deciders, budget));
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }

  /** The first that succeeds on exactly this region. */
  static <T> Optional<T> on(
      List<Derivation<T>> all,
      Subject subject,
      ClaimRegion region,
      List<Decider> deciders,
      Budget budget) {
    return all.stream()
        .flatMap(
            one ->
                NoSum.attempt(
                    () ->
                        one.derive.apply(
                            new ListRules(subject, region), new SumPremises(deciders, budget)))
                    .stream())
        .findFirst();
  }
}
