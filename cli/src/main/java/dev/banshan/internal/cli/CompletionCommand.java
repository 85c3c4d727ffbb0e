package dev.banshan.internal.cli;

import dev.banshan.internal.cli.console.Console;
import dev.banshan.internal.cli.console.Exit;
import dev.banshan.internal.text.Language;
import java.io.IOException;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(name = "completion", footer = "  source <(banshan completion)")
final class CompletionCommand implements Subcommand {
  @Override
  public int run(Console console) throws IOException {
    console.out().write(AutoComplete.bash("banshan", Arguments.all(Language.ENGLISH)));
    return Exit.ANSWERED;
  }
}
