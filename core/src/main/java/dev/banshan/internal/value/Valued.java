package dev.banshan.internal.value;

import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Side;
import dev.banshan.internal.text.Text;
import java.util.Optional;

/** A value, with the theory that it belongs to. */
public record Valued<V>(Theory<V> theory, V value) {
  public Outcome outcome(Side mover) {
    return theory.outcome(value, mover);
  }

  public Optional<Text> show() {
    return theory.show(value);
  }

  public Optional<Text> line() {
    return theory.line(value);
  }

  /** The value, if it is of the wanted theory. */
  @SuppressWarnings("unchecked") // One theory has one type of value.
  public <W> Optional<W> in(Theory<W> wanted) {
    return wanted.equals(theory) ? Optional.of((W) value) : Optional.empty();
  }
}
