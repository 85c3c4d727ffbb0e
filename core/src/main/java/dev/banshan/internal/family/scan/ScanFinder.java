package dev.banshan.internal.family.scan;

import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.family.FamilyGuesses;
import dev.banshan.internal.game.State;
import dev.banshan.internal.guess.list.ListFinder;
import dev.banshan.internal.guess.list.ListSamples;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
    Map<RowView, Rows> views = new HashMap<>();
    RowScan best = null;
    int smallest = Integer.MAX_VALUE;
    long reserve = budget.stepsLeft() / 3;
    for (int letters = 2; letters <= MOST_LETTERS; letters++) {
      for (RowView view : RowView.ALL) {
        Rows rows = views.computeIfAbsent(view, same -> new Rows(samples, list, view, budget));
        // Only a scan of the entries where they stand can be proved, so another must be much
        // smaller.
        int weight = letters * (view.inPlace() ? 1 : 6);
        for (EntryClasses classes : classes(letters)) {
          int most = Math.min(mostStates, (smallest - 1) / weight);
          WordAutomaton automaton = most < 2 ? null : rows.learn(classes, most).orElse(null);
          if (automaton != null) {
            best =
                new RowScan(
                    samples.theory(),
                    samples.subject().names(),
                    list,
                    view,
                    classes,
                    automaton,
                    RowScan.letters(samples.subject(), list, view));
            smallest = automaton.states() * weight;
          }
          if (best != null && budget.stepsLeft() < reserve) {
            return Optional.of(best);
          }
        }
      }
    }
    return Optional.ofNullable(best);
  }

  private static List<EntryClasses> classes(int letters) {
    List<EntryClasses> all = new ArrayList<>();
    for (int modulus = 1; modulus < letters; modulus++) {
      for (int low : List.of(0, 1, 2, -1)) {
        all.add(new EntryClasses(low, low + letters - modulus, modulus));
      }
    }
    all.add(new EntryClasses(0, 0, letters));
    return all;
  }

  /** What one view reads of each sample, as places in the list of the different numbers. */
  private static final class Rows {
    private final Map<BigInteger, Integer> numbers = new LinkedHashMap<>();
    private final List<int[]> rows = new ArrayList<>();
    private final int[] labels;
    private final int longest;
    private final Set<List<Integer>> tried = new HashSet<>();
    private final Budget budget;

    Rows(ListSamples samples, int list, RowView view, Budget budget) {
      this.budget = budget;
      for (State state : samples.states()) {
        rows.add(
            RowScan.numbers(state, list, view, budget).stream()
                .mapToInt(number -> numbers.computeIfAbsent(number, same -> numbers.size()))
                .toArray());
      }
      labels = samples.values().stream().mapToInt(BigInteger::intValue).toArray();
      longest = rows.stream().mapToInt(row -> row.length).max().orElse(0);
    }

    /**
     * An automaton that counts, where no finite one can, needs more states for longer rows. So a
     * large one must come from the shorter rows alone, and then fit the rest.
     */
    Optional<WordAutomaton> learn(EntryClasses classes, int mostStates) {
      budget.tick(numbers.size());
      List<Integer> letters = numbers.keySet().stream().map(classes::letter).toList();
      List<Integer> used = letters.stream().distinct().toList();
      if (longest > LONGEST_WORD
          || used.size() < classes.letters()
          || !tried.add(letters.stream().map(used::indexOf).toList())) {
        return Optional.empty();
      }
      WordLearner all = new WordLearner(used.size(), budget);
      List<int[]> words = new ArrayList<>();
      for (int i = 0; i < rows.size(); i++) {
        int[] word = rows.get(i).clone();
        Arrays.setAll(word, at -> letters.get(word[at]));
        words.add(word);
        if (!all.add(word, labels[i])) {
          return Optional.empty();
        }
      }
      int most = Math.min(mostStates, all.words() / WORDS_PER_STEP / used.size());
      Optional<WordAutomaton> small = all.learn(Math.min(most, FEW_STATES));
      if (small.isPresent() || most <= FEW_STATES) {
        return small;
      }
      WordLearner shorter = new WordLearner(used.size(), budget);
      IntStream.range(0, words.size())
          .filter(i -> words.get(i).length < longest * 3 / 4)
          .forEach(i -> shorter.add(words.get(i), labels[i]));
      return shorter
          .learn(most)
          .filter(
              found ->
                  IntStream.range(0, words.size())
                      .allMatch(i -> found.label(words.get(i)) == labels[i]));
    }
  }
}
