package dev.banshan.internal.cli;

import java.io.IOException;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
    name = "completion",
    header = "Print a tab-completion script for bash and zsh.",
    footerHeading = "%nExample:%n",
    footer = "  source <(banshan completion)")
final class CompletionCommand implements Subcommand {
  @Override
  public int run(Console console) throws IOException {
    console.out().write(AutoComplete.bash("banshan", Arguments.all()));
    return Exit.ANSWERED;
  }
}
