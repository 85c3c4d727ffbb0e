package dev.banshan.internal.claim;

import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a start line backwards, where each input is a value of the state or a list's length. */
record Openings(Subject subject, Position position, Budget budget) {
  Optional<State> inputs() {
    return extend(List.of());
  }

  private Optional<State> extend(List<Value> chosen) {
    if (chosen.size() == subject.stateSize()) {
      List<Value> all = subject.state(position).values();
      List<Value> values = new ArrayList<>(chosen);
      values.addAll(all.subList(position.state().size(), all.size()));
      return Optional.of(new State(values)).filter(this::opens);
    }
    for (Value value : candidates(subject.variables().get(chosen.size()))) {
      Optional<State> found = extend(Stream.concat(chosen.stream(), Stream.of(value)).toList());
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  private List<Value> candidates(Variable input) {
    List<Expr> written = Objects.requireNonNull(subject.tree().start()).state();
    List<Value> values = new ArrayList<>();
    for (int i = 0; i < written.size(); i++) {
      Value value = position.state().get(i);
      int depth = subject.tree().state().get(i).depth();
      if (written.get(i).asName().equals(Optional.of(input.name()))) {
        return List.of(value);
      } else if (Exprs.freeVariables(written.get(i)).contains(input.name())
          && (depth == input.depth() || input.depth() == 0)) {
        values.add(depth == input.depth() ? value : Value.of(value.items().size()));
      }
    }
    return values;
  }

  private boolean opens(State inputs) {
    budget.tick();
    try {
      return subject.position(inputs, budget).equals(position);
    } catch (BadInput undefined) {
      return false;
    }
  }
}
