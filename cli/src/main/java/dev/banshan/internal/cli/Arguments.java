package dev.banshan.internal.cli;

import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Suggestions;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Reads a command's options, and writes its help. */
final class Arguments {
  private Arguments() {}

  /** Fills in the command's fields; returns its help instead, if that was asked for. */
  static Optional<String> parse(Subcommand command, List<String> words) {
    CommandLine parser = parser(command);
    try {
      String[] typed = words.toArray(new String[0]);
      for (int i = 0; i < typed.length; i++) {
        // A space keeps a value such as -10^3 or -5..5 from being taken for an option.
        boolean value = typed[i].matches("-[\\d(].*") && !typed[i].matches("-\\d+");
        CommandLine.Model.OptionSpec before =
            i == 0 ? null : parser.getCommandSpec().optionsMap().get(typed[i - 1]);
        boolean ofOption = before != null && before.arity().max() > 0;
        typed[i] = value && !ofOption ? " " + typed[i] : typed[i];
      }
      parser.parseArgs(typed);
    } catch (CommandLine.ParameterException e) {
      throw new BadInput(usageError(e));
    }
    parser.setCommandName("banshan " + parser.getCommandName());
    return parser.isUsageHelpRequested()
        ? Optional.of(parser.getUsageMessage(CommandLine.Help.Ansi.OFF))
        : Optional.empty();
  }

  static String overview() {
    return all().getUsageMessage(CommandLine.Help.Ansi.OFF);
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
    for (String name : Commands.NAMES) {
      Commands.named(name).ifPresent(command -> root.addSubcommand(name, parser(command)));
    }
    return root.setUsageHelpWidth(100);
  }

  private static CommandLine parser(Subcommand command) {
    CommandLine parser = new CommandLine(command);
    parser
        .getCommandSpec()
        .addOption(
            CommandLine.Model.OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build());
    parser.getCommandSpec().usageMessage().sortOptions(false).abbreviateSynopsis(true);
    parser.registerConverter(int.class, new NumberReader());
    parser.registerConverter(Integer.class, new NumberReader());
    return parser.setExpandAtFiles(false).setUsageHelpWidth(100);
  }

  /**
   * A flag's number is typed like any other. This is no lambda, since Java 17 crashes while
   * archiving one of picocli's interfaces, whose class files are too old to be archived.
   */
  private static final class NumberReader implements CommandLine.ITypeConverter<Integer> {
    @Override
    public Integer convert(String typed) {
      try {
        return Numerals.parse(typed).intValueExact();
      } catch (BadInput e) {
        throw new CommandLine.TypeConversionException(e.getMessage());
      } catch (ArithmeticException e) {
        throw new CommandLine.TypeConversionException(
            "'" + BadInput.excerpt(typed) + "' is too large");
      }
    }
  }

  private static String usageError(CommandLine.ParameterException e) {
    CommandLine parser = e.getCommandLine();
    String hint = "";
    if (e instanceof CommandLine.UnmatchedArgumentException unmatched
        && unmatched.isUnknownOption()) {
      Set<String> options = parser.getCommandSpec().optionsMap().keySet();
      hint = Suggestions.hint(unmatched.getUnmatched().get(0), options).toString();
    }
    String message = String.valueOf(e.getMessage());
    return (message.length() > 200 ? message.substring(0, 200) + "..." : message)
        + (hint.isEmpty() ? "; see 'banshan " + parser.getCommandName() + " --help'" : hint);
  }
}
