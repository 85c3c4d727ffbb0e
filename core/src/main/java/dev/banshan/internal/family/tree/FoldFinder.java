package dev.banshan.internal.family.tree;

import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.family.FamilyGuesses;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.guess.list.ListFinder;
import dev.banshan.internal.guess.list.ListSamples;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Guesses a fold over a list that is a tree in every sample, or a formula in its depths. */
public final class FoldFinder implements ListFinder {
  /** With fewer samples than this that lack the commonest value, some fold would fit by chance. */
  private static final int LEAST_RARE = 20;

  @Override
  public Optional<Pattern> find(ListSamples samples, Budget budget) {
    List<Variable> variables = samples.subject().variables();
    if (variables.stream().anyMatch(it -> it.depth() > 1)
        || FamilyGuesses.uncommon(samples.values()) < LEAST_RARE) {
      return Optional.empty();
    }
    return IntStream.range(0, variables.size())
        .filter(list -> variables.get(list).depth() == 1)
        .filter(
            list ->
                samples.states().stream()
                    .allMatch(
                        state ->
                            RootedTree.of(state.values().get(list), BigInteger.ZERO, budget)
                                .isPresent()))
        .boxed()
        .flatMap(list -> new FoldSearch(samples, list, budget).find().stream())
        .findFirst();
  }
}
