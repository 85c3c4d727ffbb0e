package dev.banshan.internal.cli.play;

import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.play.Player;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.time.Duration;
import java.util.function.Function;

/**
 * What the command line chose.
 *
 * @param whole whether long numbers keep all their digits
 * @param all the budget of the whole session
 * @param longestThought the time that one move or hint may take
 */
public record Settings(
    Player starter, boolean misere, int radix, boolean whole, Budget all, Duration longestThought) {
  /** The budget of one move or hint, if the session has any time left. */
  Budget thought() {
    all.check();
    return all.atMost(longestThought);
  }

  Function<BigInteger, String> numerals() {
    return Numerals.writer(radix, whole);
  }

  String show(Text text) {
    return text.show(numerals());
  }
}
