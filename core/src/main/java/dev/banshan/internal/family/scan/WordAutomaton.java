package dev.banshan.internal.family.scan;

import java.util.List;

/**
 * A deterministic automaton that starts in state 0, and gives a word the label of its last state.
 *
 * @param next for each state, the state that each letter leads to
 */
record WordAutomaton(List<Integer> labels, List<List<Integer>> next) {
  int states() {
    return labels.size();
  }

  int next(int state, int letter) {
    return next.get(state).get(letter);
  }

  int label(int[] word) {
    int state = 0;
    for (int letter : word) {
      state = next(state, letter);
    }
    return labels.get(state);
  }
}
