package dev.banshan.internal.automata;

import dev.banshan.internal.logic.Property;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;

/**
 * A finite automaton that reads natural numbers side by side, one to a track, from the highest
 * digit down, and gives the label of the state that it stops in. A set of tuples has the labels 1
 * (accepted) and 0.
 *
 * <p>Every instance is canonical: it is minimal, its states are numbered as they are first reached
 * from state 0, leading zeros change nothing, and digits that spell no number get the label 0. So
 * two automata are equal exactly when they give every tuple the same label.
 */
public final class Automaton implements Property {
  private final Numeration numeration;
  private final int tracks;
  private final int letters;
  private final int[] next;
  private final int[] labels;
  private int hash;

  /** Keeps the arrays, which must already be canonical. */
  Automaton(Numeration numeration, int tracks, int[] next, int[] labels) {
    this.numeration = numeration;
    this.tracks = tracks;
    this.letters = numeration.letters(tracks);
    this.next = next;
    this.labels = labels;
  }

  /**
   * Returns the automaton that labels each tuple as the given table does, when that starts in state
   * 0 and reads no leading column of zeros. The table need not be trusted: whatever it does with
   * leading zeros, or with digits that spell no number, is ignored.
   *
   * @param next a state for each state and letter, at {@code state * letters + letter}
   * @param labels none is negative
   */
  public static Automaton of(
      Numeration numeration, int tracks, int[] next, int[] labels, Budget budget) {
    int letters = numeration.letters(tracks);
    long start = -2;
    return Explorer.ofNumbers(
        numeration,
        tracks,
        start,
        (state, letter) ->
            state == start
                ? (letter == 0 ? start : next[letter])
                : next[(int) state * letters + letter],
        state -> labels[state == start ? 0 : (int) state],
        budget);
  }

  public Numeration numeration() {
    return numeration;
  }

  public int tracks() {
    return tracks;
  }

  public int letters() {
    return letters;
  }

  public int states() {
    return labels.length;
  }

  public int next(int state, int letter) {
    return next[state * letters + letter];
  }

  public int label(int state) {
    return labels[state];
  }

  public int largestLabel() {
    return Arrays.stream(labels).max().orElseThrow();
  }

  /** Whether every tuple has the label 0. */
  public boolean isEmpty() {
    return labels.length == 1 && labels[0] == 0;
  }

  /** The state with this label that is never left, or -1. A minimal automaton has at most one. */
  public int sink(int label) {
    for (int state = 0; state < labels.length; state++) {
      int letter = 0;
      while (letter < letters() && next(state, letter) == state) {
        letter++;
      }
      if (letter == letters() && labels[state] == label) {
        return state;
      }
    }
    return -1;
  }

  /** The label of a tuple, or 0 if it has a negative number. One step for each digit. */
  public int read(List<BigInteger> numbers, Budget budget) {
    if (numbers.size() != tracks) {
      throw new IllegalArgumentException(numbers.size() + " numbers for " + tracks + " tracks");
    }
    if (numbers.stream().anyMatch(number -> number.signum() < 0)) {
      return 0;
    }
    int state = 0;
    for (int letter : spell(numeration, numbers, budget)) {
      state = next(state, letter);
    }
    return labels[state];
  }

  /** Whether the numbers are natural and get a label other than 0. */
  @Override
  public boolean holds(List<BigInteger> numbers, Budget budget) {
    return read(numbers, budget) != 0;
  }

  /** The columns of digits of natural numbers, highest first, with no leading column of zeros. */
  static int[] spell(Numeration numeration, List<BigInteger> numbers, Budget budget) {
    List<int[]> rows = numbers.stream().map(number -> numeration.digits(number, budget)).toList();
    int[] word = new int[rows.stream().mapToInt(row -> row.length).max().orElse(0)];
    for (int track = 0; track < rows.size(); track++) {
      int[] row = rows.get(track);
      int unit = numeration.letters(track);
      for (int place = 0; place < row.length; place++) {
        word[word.length - 1 - place] += row[place] * unit;
      }
    }
    return word;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Automaton that
        && numeration.equals(that.numeration)
        && tracks == that.tracks
        && Arrays.equals(labels, that.labels)
        && Arrays.equals(next, that.next);
  }

  @Override
  public int hashCode() {
    if (hash == 0) {
      hash = 31 * Arrays.hashCode(next) + Arrays.hashCode(labels);
    }
    return hash;
  }

  @Override
  public String toString() {
    return "a " + numeration + " automaton of " + states() + " states on " + tracks + " tracks";
  }
}
