package dev.banshan.internal.games;

import dev.banshan.internal.game.Convention;
import dev.banshan.internal.text.Text;

/** Move Mountains, which is misère Bash: lost exactly when n mod (k + 1) = 1. */
final class Mountains extends Bash {
  static final Classic MOUNTAINS = new Mountains();

  private Mountains() {
    super(
        heapAndLimit("mountains"),
        Text.of("games.mountains.summary"),
        Text.of("games.mountains.description"));
  }

  @Override
  public Convention convention() {
    return Convention.MISERE;
  }
}
