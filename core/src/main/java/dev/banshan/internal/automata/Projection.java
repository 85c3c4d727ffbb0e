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
  private static final int PATIENCE = 400;

  private final Automaton source;
  private final int track;
  private final Budget budget;
  private final int dead;
  private final int patience;
  private final Inclusions inclusions;
  private final List<int[]> subsets = new ArrayList<>();
  private final Map<IntArrayList, Integer> numbers = new HashMap<>();
  private final IntArrayList members = new IntArrayList();
  private final boolean[] present;
  private long bytes;

  private Projection(Automaton source, int track, int patience, Budget budget) {
    this.source = source;
    this.track = track;
    this.patience = patience;
    this.inclusions = new Inclusions(source, budget);
    this.budget = budget;
    this.dead = source.sink(0);
    this.present = new boolean[source.states()];
  }

  /** The tuples that some number on the given track completes to an accepted one. */
  static Automaton without(Automaton source, int track, Budget budget) {
    return without(source, track, PATIENCE + source.states(), budget);
  }

  /** Once so many subsets are built, covered states are dropped from the rest. */
  static Automaton without(Automaton source, int track, int patience, Budget budget) {
    return new Projection(source, track, patience, budget).build();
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
    for (int state : subsets.get((int) subset)) {
      addSuccessors(state, letter);
    }
    return close();
  }

  private int label(long subset) {
    return Arrays.stream(subsets.get((int) subset)).map(source::label).max().orElse(0);
  }

  private void addSuccessors(int state, int letter) {
    int low = letter & ((1 << track) - 1);
    int spread = (letter - low) << 1 | low;
    add(source.next(state, spread));
    add(source.next(state, spread | 1 << track));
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
    if (subsets.size() >= patience && source.states() <= MOST_COMPARED) {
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
