package dev.banshan.internal.cli;

import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.io.Encoding;
import dev.banshan.internal.question.Games;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The encoding of the text that a command reads. */
final class EncodingOption {
  @Option(names = "--encoding", paramLabel = "NAME")
  private @Nullable String name;

  Encoding get() {
    return name == null ? Encoding.DEFAULT : Encoding.named(name);
  }

  /** The game of that name, or the rule file at that path. */
  Ruleset load(String word) {
    return Games.load(word, get());
  }
}
