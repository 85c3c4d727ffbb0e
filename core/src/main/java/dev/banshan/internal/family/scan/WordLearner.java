package dev.banshan.internal.family.scan;

import dev.banshan.internal.work.Budget;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/**
 * Guesses an automaton from labelled words by merging the states of their prefix tree. The prefix
 * that most words share goes first, and joins the state with which most of its labels agree.
 */
final class WordLearner {
  private static final int NONE = -1;

  private final int letters;
  private final Budget budget;

  /**
   * For each node its label, the number of words through it, and then the node after each letter.
   */
  private final IntArrayList cells = new IntArrayList();

  /** The cells that the merge in hand has changed, each with its old value. */
  private final IntArrayList changes = new IntArrayList();

  private int words;

  WordLearner(int letters, Budget budget) {
    this.letters = letters;
    this.budget = budget;
    newNode();
  }

  private int newNode() {
    int node = cells.size();
    cells.size(node + letters + 2);
    Arrays.fill(cells.elements(), node, cells.size(), NONE);
    cells.set(node + 1, 0);
    return node;
  }

  /** Adds a word, and says whether its label agrees with any that it has already. */
  boolean add(int[] word, int label) {
    budget.tick(1 + word.length);
    int node = 0;
    for (int letter : word) {
      cells.set(node + 1, cells.getInt(node + 1) + 1);
      if (cells.getInt(node + 2 + letter) == NONE) {
        int added = newNode();
        cells.set(node + 2 + letter, added);
      }
      node = cells.getInt(node + 2 + letter);
    }
    int old = cells.set(node, label);
    words += old == NONE ? 1 : 0;
    return old == NONE || old == label;
  }

  /** How many different words it has. */
  int words() {
    return words;
  }

  /**
   * An automaton of at most so many states that fits every word. A step that no word takes stays
   * put.
   */
  Optional<WordAutomaton> learn(int mostStates) {
    List<Integer> states = new ArrayList<>(List.of(0));
    for (int edge = heaviest(states); edge != NONE; edge = heaviest(states)) {
      int node = cells.getInt(edge);
      int best = NONE;
      int most = NONE;
      for (int state : states) {
        set(edge, state);
        int agreed = merge(state, node);
        undo();
        if (agreed > most) {
          best = state;
          most = agreed;
        }
      }
      if (best != NONE) {
        set(edge, best);
        merge(best, node);
        changes.clear();
      } else if (states.size() >= mostStates) {
        return Optional.empty();
      } else {
        states.add(node);
      }
    }
    IntBinaryOperator next =
        (state, letter) ->
            cells.getInt(state + 2 + letter) == NONE ? state : cells.getInt(state + 2 + letter);
    return Optional.of(
        new WordAutomaton(
            states.stream().map(state -> Math.max(0, cells.getInt(state))).toList(),
            states.stream()
                .map(
                    state ->
                        IntStream.range(0, letters)
                            .mapToObj(letter -> states.indexOf(next.applyAsInt(state, letter)))
                            .toList())
                .toList()));
  }

  /** The cell that leads from a state to the node, not yet a state, with the most words. */
  private int heaviest(List<Integer> states) {
    budget.tick((long) states.size() * letters);
    return states.stream()
        .flatMap(state -> IntStream.range(state + 2, state + 2 + letters).boxed())
        .filter(edge -> cells.getInt(edge) != NONE && !states.contains(cells.getInt(edge)))
        .max(Comparator.comparing(edge -> cells.getInt(cells.getInt(edge) + 1)))
        .orElse(NONE);
  }

  /**
   * Folds the tree under a node into another node. Gives how many labels agree, or NONE if two
   * differ.
   */
  private int merge(int into, int node) {
    budget.tick();
    int label = cells.getInt(node);
    int agreed = label != NONE && cells.getInt(into) == label ? 1 : 0;
    if (label != NONE && agreed == 0) {
      if (cells.getInt(into) != NONE) {
        return NONE;
      }
      set(into, label);
    }
    set(into + 1, cells.getInt(into + 1) + cells.getInt(node + 1));
    for (int at = 2; at < letters + 2; at++) {
      int child = cells.getInt(node + at);
      if (child != NONE && cells.getInt(into + at) == NONE) {
        set(into + at, child);
      } else if (child != NONE) {
        int more = merge(cells.getInt(into + at), child);
        if (more == NONE) {
          return NONE;
        }
        agreed += more;
      }
    }
    return agreed;
  }

  private void set(int cell, int value) {
    changes.add(cell);
    changes.add(cells.set(cell, value));
  }

  private void undo() {
    while (!changes.isEmpty()) {
      int value = changes.popInt();
      cells.set(changes.popInt(), value);
    }
  }
}
