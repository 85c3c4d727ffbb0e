package dev.banshan.internal.automata;

import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * A finite automaton that reads natural numbers side by side, one to a track, from the highest
 * digit down, and gives the label of the state that it stops in. Bit i of a letter is the digit of
 * track i. A set of tuples has the labels 1 (accepted) and 0.
 *
 * <p>Every instance is canonical: it is minimal, its states are numbered as they are first reached
 * from state 0, leading zeros change nothing, and digits that spell no number get the label 0. So
 * two automata are equal exactly when they give every tuple the same label.
 */
public final class Automaton {
  /** The table of one state doubles with each track. */
  public static final int MOST_TRACKS = 14;

  private final Numeration numeration;
  private final int tracks;
  private final int[] next;
  private final int[] labels;

  /** Keeps the arrays, which must already be canonical. */
  Automaton(Numeration numeration, int tracks, int[] next, int[] labels) {
    this.numeration = numeration;
    this.tracks = tracks;
    this.next = next;
    this.labels = labels;
  }

  /**
   * Returns the automaton that labels each tuple as the given table does, when that starts in state
   * 0 and reads no leading column of zeros. The table need not be trusted: whatever it does with
   * leading zeros, or with digits that spell no number, is ignored.
   *
   * @param next the state after each state and letter, at {@code state << tracks | letter}
   * @throws IllegalArgumentException if the table is incomplete, or has a negative label
   */
  public static Automaton of(
      Numeration numeration, int tracks, int[] next, int[] labels, Budget budget) {
    if (tracks < 0 || tracks > MOST_TRACKS) {
      throw new IllegalArgumentException("an automaton has at most " + MOST_TRACKS + " tracks");
    }
    if (labels.length == 0 || next.length != (long) labels.length << tracks) {
      throw new IllegalArgumentException("every state needs one successor for each letter");
    }
    if (Arrays.stream(next).anyMatch(state -> state < 0 || state >= labels.length)
        || Arrays.stream(labels).anyMatch(label -> label < 0)) {
      throw new IllegalArgumentException("a successor or a label is out of range");
    }
    long start = -2;
    return Explorer.ofNumbers(
        numeration,
        tracks,
        start,
        (state, letter) ->
            state == start
                ? (letter == 0 ? start : next[letter])
                : next[(int) state << tracks | letter],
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
    return 1 << tracks;
  }

  public int states() {
    return labels.length;
  }

  public int next(int state, int letter) {
    return next[state << tracks | letter];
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

  /** The columns of digits of natural numbers, highest first, with no leading column of zeros. */
  static int[] spell(Numeration numeration, List<BigInteger> numbers, Budget budget) {
    List<BitSet> rows = numbers.stream().map(number -> numeration.digits(number, budget)).toList();
    int[] word = new int[rows.stream().mapToInt(BitSet::length).max().orElse(0)];
    for (int track = 0; track < rows.size(); track++) {
      BitSet row = rows.get(track);
      for (int place = row.nextSetBit(0); place >= 0; place = row.nextSetBit(place + 1)) {
        word[word.length - 1 - place] |= 1 << track;
      }
    }
    return word;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Automaton that
        && numeration == that.numeration
        && tracks == that.tracks
        && Arrays.equals(labels, that.labels)
        && Arrays.equals(next, that.next);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(next) + Arrays.hashCode(labels);
  }

  @Override
  public String toString() {
    return "a " + numeration + " automaton of " + states() + " states on " + tracks + " tracks";
  }
}
