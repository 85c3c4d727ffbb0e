package dev.banshan.internal.cli;

import dev.banshan.internal.engine.Games;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.math.Encoding;
import picocli.CommandLine.Command;

/** The encoding of the text that a command reads. */
@Command
final class EncodingOption {
  Encoding get() {
    return Encoding.DEFAULT;
  }

  /** The game of that name, or the rule file at that path. */
  Ruleset load(String word) {
    return Games.load(word);
  }
}
