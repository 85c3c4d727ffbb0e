package dev.banshan.internal.automata;

import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The numbers for an automaton's last tracks that it accepts beside given numbers on its first.
 * They come in the order of their interleaved digits, so a tuple never follows one that is at least
 * as large in every place. Each costs time linear in the digits.
 */
public final class Completions {
  private final Automaton automaton;
  private final int fixed;
  private final int choices;

  /** The letter of a lone 1 on the first free track. */
  private final int unit;

  private final Budget budget;
  private final int[] word;

  /** For each number of digits read, the states from which the rest can be accepted. */
  private final BitSet[] live;

  private final int[] states;
  private final int[] chosen;
  private int depth;

  private Completions(Automaton automaton, List<BigInteger> given, Budget budget) {
    this.automaton = automaton;
    this.fixed = given.size();
    this.unit = automaton.numeration().letters(fixed);
    this.choices = automaton.letters() / unit;
    this.budget = budget;
    int[] digits = Automaton.spell(automaton.numeration(), given, budget);
    int padding = padding();
    word = new int[padding + digits.length];
    System.arraycopy(digits, 0, word, padding, digits.length);
    live = new BitSet[word.length + 1];
    states = new int[word.length + 1];
    chosen = new int[word.length + 1];
    markLive();
    chosen[0] = -1;
    depth = live[0].get(0) ? 0 : -1;
  }

  /**
   * Lists completions lazily. If there is one, the least comes first; those that are longer than
   * the given numbers by more digits than any completion needs may be left out.
   */
  public static Iterator<List<BigInteger>> of(
      Automaton automaton, List<BigInteger> given, Budget budget) {
    return Lazy.from(new Completions(automaton, given, budget)::next);
  }

  /** The leading digits after which the free tracks can reach no state that is new. */
  private int padding() {
    BitSet reached = new BitSet();
    reached.set(0);
    BitSet fresh = (BitSet) reached.clone();
    for (int digits = 0; ; digits++) {
      BitSet next = new BitSet();
      for (int state = fresh.nextSetBit(0); state >= 0; state = fresh.nextSetBit(state + 1)) {
        budget.tick(1 + choices / Explorer.LOOKUPS_PER_STEP);
        for (int choice = 0; choice < choices; choice++) {
          next.set(automaton.next(state, choice * unit));
        }
      }
      next.andNot(reached);
      if (next.isEmpty()) {
        return digits;
      }
      reached.or(next);
      fresh = next;
    }
  }

  private void markLive() {
    BitSet accepting = new BitSet();
    for (int state = 0; state < automaton.states(); state++) {
      accepting.set(state, automaton.label(state) != 0);
    }
    live[word.length] = accepting;
    // Long numbers meet the same few sets again and again.
    Map<BitSet, BitSet> shared = new HashMap<>();
    Map<Step, BitSet> steps = new HashMap<>();
    for (int at = word.length - 1; at >= 0; at--) {
      budget.tick();
      live[at] =
          steps.computeIfAbsent(
              new Step(word[at], live[at + 1]),
              step -> shared.computeIfAbsent(before(step), set -> set));
      budget.fit(shared.size() * (automaton.states() / 8L + 100) + steps.size() * 80L);
    }
  }

  private record Step(int letter, BitSet into) {}

  private BitSet before(Step step) {
    BitSet before = new BitSet();
    for (int state = 0; state < automaton.states(); state++) {
      budget.tick(1 + choices / Explorer.LOOKUPS_PER_STEP);
      for (int choice = 0; choice < choices && !before.get(state); choice++) {
        before.set(state, step.into.get(automaton.next(state, choice * unit + step.letter)));
      }
    }
    return before;
  }

  private @Nullable List<BigInteger> next() {
    while (depth >= 0) {
      budget.tick();
      if (depth == word.length) {
        depth--;
        return numbers();
      }
      if (++chosen[depth] == choices) {
        depth--;
        continue;
      }
      int state = automaton.next(states[depth], chosen[depth] * unit + word[depth]);
      if (live[depth + 1].get(state)) {
        states[++depth] = state;
        chosen[depth] = -1;
      }
    }
    return null;
  }

  private List<BigInteger> numbers() {
    List<BigInteger> numbers = new ArrayList<>();
    for (int track = 0; track < automaton.tracks() - fixed; track++) {
      int[] digits = new int[word.length];
      for (int at = 0; at < word.length; at++) {
        digits[word.length - 1 - at] = automaton.numeration().digit(chosen[at], track);
      }
      numbers.add(automaton.numeration().value(digits));
    }
    return numbers;
  }
}
