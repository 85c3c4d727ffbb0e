package dev.banshan.internal.game;

import org.jspecify.annotations.Nullable;

/**
 * A named value of a game.
 *
 * @param depth 0 for a number, 1 for a list, 2 for a list of lists
 * @param preset the value of a parameter that the user leaves out, if it has one
 */
public record Variable(String name, int depth, @Nullable Value preset) {
  public static Variable number(String name) {
    return new Variable(name, 0, null);
  }

  public static Variable list(String name, int depth) {
    return new Variable(name, depth, null);
  }

  @Override
  public String toString() {
    return name + "[]".repeat(depth);
  }
}
