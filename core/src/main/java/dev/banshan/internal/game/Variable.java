package dev.banshan.internal.game;

import dev.banshan.internal.text.Shown;
import org.jspecify.annotations.Nullable;

/**
 * A named value of a game.
 *
 * @param depth 0 for a number, 1 for a list, 2 for a list of lists
 * @param preset the value of a parameter that the user leaves out, if it has one
 * @param letters how a list is typed and shown, if as a word
 */
public record Variable(String name, int depth, @Nullable Value preset, @Nullable Letters letters) {
  public Variable(String name, int depth, @Nullable Value preset) {
    this(name, depth, preset, null);
  }

  public static Variable number(String name) {
    return new Variable(name, 0, null);
  }

  public static Variable list(String name, int depth) {
    return new Variable(name, depth, null);
  }

  /** One of its values, as that is typed. */
  public Shown shown(Value value) {
    return letters == null ? value : letters.shown(value);
  }

  @Override
  public String toString() {
    return name + "[]".repeat(depth);
  }
}
