package dev.banshan.internal.game;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a game's positions are made of. Moves change the state, never the parameters.
 *
 * @param name the game's name in answers
 * @param inputs what {@link Ruleset#start} takes, or null for a game with no special opening
 */
public record Signature(
    String name, List<Variable> state, List<Variable> parameters, @Nullable List<Variable> inputs) {

  /** The state and then the parameters, in the order of {@link Position#values}. */
  public List<Variable> variables() {
    List<Variable> all = new ArrayList<>(state);
    all.addAll(parameters);
    return all;
  }

  /** The state, the parameters and the inputs that are typed as words. */
  public List<Variable> lettered() {
    List<Variable> lettered = new ArrayList<>();
    for (List<Variable> some :
        List.of(state, parameters, inputs == null ? List.<Variable>of() : inputs)) {
      for (Variable variable : some) {
        if (variable.letters() != null) {
          lettered.add(variable);
        }
      }
    }
    return lettered;
  }

  /** Whether the state is a single number. */
  public boolean oneHeap() {
    return state.size() == 1 && state.get(0).depth() == 0;
  }
}
