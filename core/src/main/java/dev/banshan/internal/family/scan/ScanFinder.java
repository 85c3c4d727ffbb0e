package dev.banshan.internal.family.scan;

import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.family.FamilyGuesses;
import dev.banshan.internal.guess.list.ListFinder;
import dev.banshan.internal.guess.list.ListSamples;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Tries each view of a list with each small set of classes, and keeps the smallest automaton. */
public final class ScanFinder implements ListFinder {
  private static final int MOST_STATES = 20;
  private static final int FEW_STATES = 7;
  private static final int MOST_LETTERS = 6;
  private static final int LONGEST_WORD = 200;

  /**
   * An automaton with fewer different words than this for each of its steps may have memorised
   * them.
   */
  private static final int WORDS_PER_STEP = 8;

  /** The same for the samples, for each state, that lack the commonest value. */
  private static final int RARE_PER_STATE = 5;

  @Override
  public Optional<Pattern> find(ListSamples samples, Budget budget) {
    int list = RowScan.listOf(samples.subject()).orElse(-1);
    if (list < 0 || samples.values().stream().anyMatch(value -> value.bitLength() > 8)) {
      return Optional.empty();
    }
    int mostStates =
        (int) Math.min(MOST_STATES, FamilyGuesses.uncommon(samples.values()) / RARE_PER_STATE);
    RowScan best = null;
    int smallest = Integer.MAX_VALUE;
    for (RowView view : RowView.ALL) {
      List<List<BigInteger>> rows =
          samples.states().stream()
              .map(state -> RowScan.numbers(state, list, view, budget))
              .toList();
      // Only a scan of the entries where they stand can be proved, so another must be much smaller.
      int weight = view.inPlace() ? 1 : 6;
      for (EntryClasses classes : classes(view)) {
        int steps = classes.letters();
        int most = Math.min(mostStates, (smallest - 1) / weight / steps);
        WordAutomaton automaton = learn(rows, samples.values(), classes, most, budget).orElse(null);
        if (automaton != null) {
          best =
              new RowScan(
                  samples.theory(), samples.subject().names(), list, view, classes, automaton);
          smallest = automaton.states() * steps * weight;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  /**
   * An automaton that counts, where no finite one can, needs more states for longer rows. So a
   * large one must come from the shorter rows alone, and then fit the rest.
   */
  private static Optional<WordAutomaton> learn(
      List<List<BigInteger>> rows,
      List<BigInteger> values,
      EntryClasses classes,
      int mostStates,
      Budget budget) {
    int longest = rows.stream().mapToInt(List::size).max().orElse(0);
    WordLearner all = new WordLearner(classes.letters(), budget);
    WordLearner shorter = new WordLearner(classes.letters(), budget);
    List<int[]> words = new ArrayList<>();
    for (int i = 0; i < rows.size(); i++) {
      int[] word = rows.get(i).stream().mapToInt(classes::letter).toArray();
      words.add(word);
      if (mostStates < 2 || longest > LONGEST_WORD || !all.add(word, values.get(i).intValue())) {
        return Optional.empty();
      } else if (word.length < longest * 3 / 4) {
        shorter.add(word, values.get(i).intValue());
      }
    }
    int most = Math.min(mostStates, all.words() / WORDS_PER_STEP / classes.letters());
    return all.learn(Math.min(most, FEW_STATES))
        .or(() -> most > FEW_STATES ? shorter.learn(most) : Optional.empty())
        .filter(
            found ->
                IntStream.range(0, words.size())
                    .allMatch(i -> found.label(words.get(i)) == values.get(i).intValue()));
  }

  /** The fewest letters first. */
  private static List<EntryClasses> classes(RowView view) {
    List<EntryClasses> all = new ArrayList<>();
    for (int letters = 2; letters <= MOST_LETTERS; letters++) {
      for (int modulus = 1; modulus < letters; modulus++) {
        for (int low :
            view.measure() == RowView.Measure.RUNS ? List.of(1, 2) : List.of(0, 1, 2, -1)) {
          all.add(new EntryClasses(low, low + letters - modulus, modulus));
        }
      }
      all.add(new EntryClasses(0, 0, letters));
    }
    return all;
  }
}
