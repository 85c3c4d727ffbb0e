package dev.banshan.internal.engine;

import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.games.BuiltIn;
import dev.banshan.internal.math.BadInput;

/** Finds the rules that a user names. */
public final class Games {
  private Games() {}

  public static Ruleset named(String word) {
    return BuiltIn.find(word).orElseThrow(() -> new BadInput("no game named " + word)).rules();
  }

  public static Ruleset load(String word) {
    return named(word);
  }
}
