package dev.banshan.internal.automata;

import dev.banshan.internal.work.Budget;
import java.util.Arrays;

/** Moore's partition refinement: one pass over the table for each digit that tells states apart. */
final class Minimiser {
  private Minimiser() {}

  /**
   * Merges equivalent states. The states must be numbered in breadth-first order, and then so are
   * those of the result, since each class is numbered by its first member.
   */
  static Automaton minimise(
      Numeration numeration, int tracks, int[] next, int[] labels, Budget budget) {
    int letters = numeration.letters(tracks);
    int[] first = new int[labels.length];
    int[] slots = new int[Integer.highestOneBit(labels.length) * 4];
    int[] classes = labels;
    int[] sizes = new int[0];
    int count = -1;
    for (boolean stable = false; !stable; ) {
      int[] finer = new int[labels.length];
      int[] finerSizes = new int[labels.length];
      int found = 0;
      Arrays.fill(slots, -1);
      for (int state = 0; state < labels.length; state++) {
        if (count > 0 && sizes[classes[state]] == 1) {
          first[found] = state;
          finerSizes[found] = 1;
          finer[state] = found++;
          continue;
        }
        budget.tick(1 + letters / Explorer.LOOKUPS_PER_STEP);
        int slot = hash(state, letters, next, classes) & (slots.length - 1);
        while (slots[slot] >= 0 && !alike(state, first[slots[slot]], letters, next, classes)) {
          slot = (slot + 1) & (slots.length - 1);
        }
        if (slots[slot] < 0) {
          first[found] = state;
          slots[slot] = found++;
        }
        finer[state] = slots[slot];
        finerSizes[finer[state]]++;
      }
      budget.tick(labels.length / Explorer.LOOKUPS_PER_STEP);
      sizes = finerSizes;
      classes = finer;
      stable = found == count || found == labels.length;
      count = found;
    }
    int[] merged = new int[count * letters];
    int[] mergedLabels = new int[count];
    for (int i = 0; i < count; i++) {
      mergedLabels[i] = labels[first[i]];
      for (int letter = 0; letter < letters; letter++) {
        merged[i * letters + letter] = classes[next[first[i] * letters + letter]];
      }
    }
    return new Automaton(numeration, tracks, merged, mergedLabels);
  }

  private static int hash(int state, int letters, int[] next, int[] classes) {
    long hash = classes[state];
    for (int at = state * letters, end = at + letters; at < end; at++) {
      hash = hash * 0x9E3779B97F4A7C15L + classes[next[at]];
    }
    return (int) (((hash ^ (hash >>> 29)) * 0xBF58476D1CE4E5B9L) >>> 32);
  }

  private static boolean alike(int one, int other, int letters, int[] next, int[] classes) {
    for (int letter = 0; letter < letters; letter++) {
      if (classes[next[one * letters + letter]] != classes[next[other * letters + letter]]) {
        return false;
      }
    }
    return classes[one] == classes[other];
  }
}
