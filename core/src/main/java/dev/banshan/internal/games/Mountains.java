package dev.banshan.internal.games;

import dev.banshan.internal.game.Convention;

/** Move Mountains, which is misère Bash: lost exactly when n mod (k + 1) = 1. */
final class Mountains extends Bash {
  static final Classic MOUNTAINS = new Mountains();

  private Mountains() {
    super("mountains");
  }

  @Override
  public Convention convention() {
    return Convention.MISERE;
  }

  @Override
  public String summary() {
    return "take 1..k; whoever takes the last loses";
  }

  @Override
  public String description() {
    return "There are n mountains. A move takes from 1 to k of them away. "
        + "Whoever takes the last mountain loses.";
  }
}
