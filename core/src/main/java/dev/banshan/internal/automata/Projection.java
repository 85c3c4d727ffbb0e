package dev.banshan.internal.automata;

import dev.banshan.internal.work.Budget;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** "There is a number on this track such that": the subset construction. */
final class Projection {
  /** Up to this many states, it pays to know which accept all that another does. */
  private static final int MOST_COMPARED = 3000;

  /** The subsets that are built before that is worked out. */
  private static final int PLAIN_SUBSETS = 400;

  private final Automaton source;

  /** The letter of a lone 1 on the hidden track. */
  private final int unit;

  private final int radix;
  private final Budget budget;
  private final int dead;
  private final int plainSubsets;
  private final Inclusions inclusions;
  private final List<int[]> subsets = new ArrayList<>();
  private final Map<IntArrayList, Integer> numbers = new HashMap<>();
  private final IntArrayList members = new IntArrayList();
  private final boolean[] present;
  private long bytes;

  private Projection(Automaton source, int track, int plainSubsets, Budget budget) {
    this.source = source;
    this.unit = source.numeration().letters(track);
    this.radix = source.numeration().radix();
    this.plainSubsets = plainSubsets;
    this.inclusions = new Inclusions(source, budget);
    this.budget = budget;
    this.dead = source.sink(0);
    this.present = new boolean[source.states()];
  }

  /** The tuples that some number on the given track completes to an accepted one. */
  static Automaton without(Automaton source, int track, Budget budget) {
    return without(source, track, PLAIN_SUBSETS + source.states(), budget);
  }

  /** Once so many subsets are built, covered states are dropped from the rest. */
  static Automaton without(Automaton source, int track, int plainSubsets, Budget budget) {
    return new Projection(source, track, plainSubsets, budget).build();
  }

  private Automaton build() {
    // The hidden number may be longer than all the others, so it may begin before they do.
    add(0);
    for (int i = 0; i < members.size(); i++) {
      addSuccessors(members.getInt(i), 0);
    }
    return Explorer.of(
        source.numeration(), source.tracks() - 1, close(), this::step, this::label, budget);
  }

  private long step(long subset, int letter) {
    int spread = letter / unit * unit * radix + letter % unit;
    int[] states = subsets.get((int) subset);
    budget.tick(states.length * radix / Explorer.LOOKUPS_PER_STEP);
    for (int state : states) {
      addSuccessors(state, spread);
    }
    return close();
  }

  private int label(long subset) {
    return Arrays.stream(subsets.get((int) subset)).map(source::label).max().orElse(0);
  }

  /** The letter is one of the source's, with 0 on the hidden track. */
  private void addSuccessors(int state, int letter) {
    for (int digit = 0; digit < radix; digit++) {
      add(source.next(state, letter + digit * unit));
    }
  }

  private void add(int state) {
    if (state != dead && !present[state]) {
      present[state] = true;
      members.add(state);
    }
  }

  /** Numbers the subset that has been gathered, and begins the next. */
  private long close() {
    for (int i = 0; i < members.size(); i++) {
      present[members.getInt(i)] = false;
    }
    if (members.isEmpty()) {
      return Explorer.DEAD;
    }
    if (subsets.size() >= plainSubsets && source.states() <= MOST_COMPARED) {
      inclusions.dropCovered(members);
    }
    Arrays.sort(members.elements(), 0, members.size());
    Integer number = numbers.get(members);
    if (number == null) {
      int[] subset = members.toIntArray();
      number = subsets.size();
      subsets.add(subset);
      numbers.put(IntArrayList.wrap(subset), number);
      bytes += 4L * subset.length + 120;
      budget.fit(2 * bytes);
      budget.check();
    }
    members.clear();
    return number;
  }
}
