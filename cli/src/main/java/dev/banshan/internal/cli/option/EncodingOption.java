package dev.banshan.internal.cli.option;

import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.io.Encoding;
import dev.banshan.internal.question.Games;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The encoding of the text that a command reads. */
public final class EncodingOption {
  @Option(names = "--encoding", paramLabel = "NAME")
  private @Nullable String name;

  public Encoding get() {
    return name == null ? Encoding.DEFAULT : Encoding.named(name);
  }

  /** The game of that name, or the rule file at that path. */
  public Ruleset load(String word) {
    return Games.load(word, get());
  }
}
