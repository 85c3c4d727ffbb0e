package dev.banshan.internal.cli;

import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The commands by name. Only the one asked for is loaded, which keeps start-up short. */
final class Commands {
  static final List<String> NAMES =
      List.of(
          "solve",
          "play",
          "judge",
          "table",
          "discover",
          "verify",
          "check",
          "survey",
          "serve",
          "games",
          "completion");

  private Commands() {}

  static Optional<Subcommand> named(String name) {
    return Optional.ofNullable(
        switch (name) {
          case "solve" -> new SolveCommand();
          case "play" -> new PlayCommand();
          case "judge" -> new JudgeCommand();

          case "discover" -> new DiscoverCommand();
          case "verify" -> new VerifyCommand();
          case "completion" -> new CompletionCommand();
          default -> null;
        });
  }

  @Command(
      name = "banshan",
      header = "Banshan (搬山) solves two-player take-away games, and proves the pattern.",
      customSynopsis = "banshan COMMAND [ARGUMENTS]",
      footerHeading = "%nExamples:%n",
      footer = {
        "  banshan solve wythoff 10^100 10^100+7",
        "  banshan discover my.game --emit cpp",
        "  banshan table octal:0.77 0..100",
        "  banshan play",
        "",
        "'banshan COMMAND --help' says more. Exit status: 0 answered, 1 refuted, 2 bad input,",
        "3 out of time or memory."
      })
  private static final class Root {}

  /** Every command under one root, for the overview and for shell completion. */
  static CommandLine all() {
    CommandLine root = new CommandLine(new Root());
    root.getCommandSpec().mixinStandardHelpOptions(true);
    for (String name : NAMES) {
      named(name).ifPresent(command -> root.addSubcommand(name, parser(command)));
    }
    return root.setUsageHelpWidth(100);
  }

  static CommandLine parser(Subcommand command) {
    CommandLine parser = new CommandLine(command);
    parser
        .getCommandSpec()
        .addOption(
            CommandLine.Model.OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
    parser.getCommandSpec().usageMessage().sortOptions(false).abbreviateSynopsis(true);
    return parser.setExpandAtFiles(false).setUsageHelpWidth(100);
  }
}
