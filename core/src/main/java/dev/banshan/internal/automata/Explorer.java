package dev.banshan.internal.automata;

import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.function.LongToIntFunction;

/** Builds an automaton from a step function, by visiting every state that can be reached. */
public final class Explorer {
  /** A state with the label 0 that is never left. Step functions are not asked about it. */
  static final long DEAD = Long.MIN_VALUE;

  /** Past this many transitions an automaton is given up, however much memory there is. */
  private static final long MOST_TRANSITIONS = 1L << 25;

  /** So many look-ups in a table count as one step of a budget. */
  static final int LOOKUPS_PER_STEP = 12;

  public interface Step {
    long next(long state, int letter);
  }

  private Explorer() {}

  /** The caller sees to it that leading zeros change nothing and that non-numbers get 0. */
  public static Automaton of(
      Numeration numeration,
      int tracks,
      long start,
      Step step,
      LongToIntFunction label,
      Budget budget) {
    int letters = numeration.letters(tracks);
    Long2IntOpenHashMap numbers = new Long2IntOpenHashMap();
    numbers.defaultReturnValue(-1);
    LongArrayList states = new LongArrayList();
    IntArrayList next = new IntArrayList();
    numbers.put(start, 0);
    states.add(start);
    for (int done = 0; done < states.size(); done++) {
      fit(states.size(), letters, budget);
      long state = states.getLong(done);
      budget.tick(letters);
      // Neighbouring letters often lead to the same state, most often the dead one.
      long target = start;
      int number = 0;
      for (int letter = 0; letter < letters; letter++) {
        long before = target;
        target = state == DEAD ? DEAD : step.next(state, letter);
        number = target == before ? number : numbers.get(target);
        if (number < 0) {
          number = states.size();
          numbers.put(target, number);
          states.add(target);
        }
        next.add(number);
      }
    }
    int[] labels = new int[states.size()];
    for (int i = 0; i < labels.length; i++) {
      labels[i] = states.getLong(i) == DEAD ? 0 : label.applyAsInt(states.getLong(i));
    }
    return Minimiser.minimise(numeration, tracks, next.elements(), labels, budget);
  }

  /**
   * As {@link #of}, but digits that spell no number are rejected here. Each state must leave {@code
   * tracks} bits to spare.
   */
  static Automaton ofNumbers(
      Numeration numeration,
      int tracks,
      long start,
      Step step,
      LongToIntFunction label,
      Budget budget) {
    if (numeration.isBase()) {
      return of(numeration, tracks, start, step, label, budget);
    }
    int last = (1 << tracks) - 1;
    Step checked =
        (state, letter) -> {
          if (!numeration.allows((int) state & last, letter)) {
            return DEAD;
          }
          long target = step.next(state >> tracks, letter);
          return target == DEAD ? DEAD : target << tracks | letter;
        };
    return of(
        numeration, tracks, start << tracks, checked, s -> label.applyAsInt(s >> tracks), budget);
  }

  static OutOfBudget tooLarge() {
    return new OutOfBudget(Text.of("automata.explorer.automatonGrewToo"));
  }

  private static void fit(long states, int letters, Budget budget) {
    if (states * letters > MOST_TRANSITIONS) {
      throw tooLarge();
    }
    // The table, its copy while it grows or is minimised, and the index of the states.
    budget.fit(states * (12L * letters + 80));
  }
}
