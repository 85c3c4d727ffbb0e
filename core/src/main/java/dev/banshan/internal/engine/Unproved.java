package dev.banshan.internal.engine;

import dev.banshan.internal.game.Analysis;
import dev.banshan.internal.game.Budget;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Text;
import dev.banshan.internal.game.Verdict;
import java.util.Collections;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * A position that no proof reaches.
 *
 * @param guess what a pattern that fits a table says of it, unless that is known to be wrong
 */
record Unproved(Text why, @Nullable Analysis guess) implements Analysis {
  static Unproved besides(Analysis guess) {
    return new Unproved(Text.of("No search or proof reaches this position."), guess);
  }

  static Unproved failingAt(Position position) {
    return new Unproved(
        Text.of("No search or proof reaches this position.")
            .then("A pattern fits the small positions, but it breaks the rules at {}.", position),
        null);
  }

  @Override
  public Verdict verdict() {
    return Verdict.UNKNOWN;
  }

  @Override
  public Iterator<Move> bestMoves(Budget budget) {
    return Collections.emptyIterator();
  }

  @Override
  public Text explanation(Budget budget) {
    return why;
  }
}
