package dev.banshan.internal.automata;

import dev.banshan.internal.work.Budget;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/**
 * Which states of an automaton accept all that another does, worked out as pairs are asked about. A
 * subset of states accepts the same without the covered ones, and far fewer such subsets exist.
 */
final class Inclusions {
  private static final byte YES = 1;
  private static final byte NO = 2;
  private static final byte OPEN = 3;

  private final Automaton automaton;
  private final Budget budget;
  private final int dead;
  private byte[] known = new byte[0];

  Inclusions(Automaton automaton, Budget budget) {
    this.automaton = automaton;
    this.budget = budget;
    this.dead = automaton.sink(0);
  }

  /** Removes each state that another covers. In a minimal automaton no two cover each other. */
  void dropCovered(IntArrayList states) {
    if (known.length == 0) {
      budget.fit(10L * automaton.states() * automaton.states());
      known = new byte[automaton.states() * automaton.states()];
    }
    for (int i = states.size() - 1; i >= 0; i--) {
      budget.tick(1 + states.size() / Explorer.LOOKUPS_PER_STEP);
      for (int j = 0; j < states.size(); j++) {
        if (j != i && isCovered(states.getInt(i), states.getInt(j))) {
          states.removeInt(i);
          break;
        }
      }
    }
  }

  private boolean isCovered(int state, int by) {
    int pair = state * automaton.states() + by;
    if (known[pair] == 0) {
      search(pair);
    }
    return known[pair] == YES;
  }

  /** Looks breadth first for a word that the first state accepts and the second does not. */
  private void search(int root) {
    int width = automaton.states();
    IntArrayList pairs = new IntArrayList();
    IntArrayList parents = new IntArrayList();
    pairs.add(root);
    parents.add(-1);
    known[root] = OPEN;
    int failed = -1;
    for (int i = 0; i < pairs.size() && failed < 0; i++) {
      budget.tick(1 + automaton.letters() / Explorer.LOOKUPS_PER_STEP);
      int state = pairs.getInt(i) / width;
      int by = pairs.getInt(i) % width;
      failed = automaton.label(state) > automaton.label(by) ? i : -1;
      for (int letter = 0; letter < automaton.letters() && failed < 0; letter++) {
        int nextState = automaton.next(state, letter);
        int nextBy = automaton.next(by, letter);
        int pair = nextState * width + nextBy;
        if (nextState == dead || nextState == nextBy) {
          continue;
        }
        if (nextBy == dead || known[pair] == NO) {
          failed = i;
        } else if (known[pair] == 0) {
          known[pair] = OPEN;
          pairs.add(pair);
          parents.add(i);
        }
      }
    }
    for (int i = 0; i < pairs.size(); i++) {
      known[pairs.getInt(i)] = failed < 0 ? YES : 0;
    }
    for (int i = failed; i >= 0; i = parents.getInt(i)) {
      known[pairs.getInt(i)] = NO;
    }
  }
}
