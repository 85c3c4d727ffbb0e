package dev.banshan.internal.cli;

import dev.banshan.internal.cli.console.Console;
import dev.banshan.internal.cli.console.Exit;
import dev.banshan.internal.cli.console.LanguageOption;
import dev.banshan.internal.games.BuiltIn;
import dev.banshan.internal.io.FileFailure;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Suggestions;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.OutOfBudget;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs one command, and turns whatever goes wrong into one line and an exit status. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(run(List.of(args), Console.system()));
  }

  static int run(List<String> args, Console streams) {
    Console console = streams;
    try {
      try {
        LanguageOption option = LanguageOption.read(args);
        console = option.chosen().isPresent() ? streams.speaking(option.chosen().get()) : streams;
        return dispatch(option.rest(), console);
      } finally {
        console.wipeProgress();
        console.out().flush();
      }
    } catch (BadInput e) {
      return fail(console, Exit.BAD_INPUT, e.text());
    } catch (OutOfBudget e) {
      return outOfBudget(console, e);
    } catch (OutOfMemoryError e) {
      return outOfBudget(console, OutOfBudget.ofMemory());
    } catch (IOException e) {
      return failed(console, e);
    } catch (UncheckedIOException e) {
      return failed(console, Objects.requireNonNull(e.getCause()));
    } catch (RuntimeException | StackOverflowError | LinkageError e) {
      StackTraceElement[] trace = e.getStackTrace();
      String fault = trace.length == 0 ? e.toString() : e + " in " + trace[0];
      return fail(console, Exit.FAULT, Text.of("text.fault", fault));
    }
  }

  private static int dispatch(List<String> args, Console console) throws IOException {
    String name = args.isEmpty() ? "help" : args.get(0);
    if (name.equals("--version") || name.equals("-V")) {
      String version = Main.class.getPackage().getImplementationVersion();
      console.out().write("banshan " + Objects.requireNonNullElse(version, "unpackaged") + "\n");
      return Exit.ANSWERED;
    }
    if (List.of("help", "--help", "-h").contains(name)) {
      if (args.size() > 1) {
        return dispatch(List.of(args.get(1), "--help"), console);
      }
      console.out().write(Arguments.overview(console.language()));
      return Exit.ANSWERED;
    }
    String id = name.toLowerCase(Locale.ROOT);
    Optional<Subcommand> command = Commands.named(id);
    if (command.isEmpty()) {
      throw new BadInput(unknownCommand(name));
    }
    List<String> rest = args.subList(1, args.size());
    if (!command.get().takeBare(rest) && Arguments.parse(command.get(), rest)) {
      console.out().write(Arguments.help(id, console.language()));
      return Exit.ANSWERED;
    }
    return command.get().run(console);
  }

  private static Text unknownCommand(String name) {
    String shown = BadInput.excerpt(name);
    if (name.startsWith("-")) {
      return Text.of("cli.main.commandComesFirst", shown);
    }
    Text hint =
        BuiltIn.find(name).isPresent() || name.endsWith(".game")
            ? Text.of("text.suggestions.didYouMean", "banshan solve " + shown + " ...")
            : Suggestions.hint(name, Commands.NAMES);
    return hint.isEmpty()
        ? Text.of("cli.main.noCommandSee", shown)
        : Text.of("cli.main.noCommand", shown, hint);
  }

  private static int outOfBudget(Console console, OutOfBudget e) {
    Text why =
        e.memory()
            ? Text.of("cli.main.banshanOptsXmx", e.text())
            : e.time() ? Text.of("cli.main.timeSecondsGives", e.text()) : e.text();
    return fail(console, Exit.UNKNOWN, Text.of("cli.main.unknown", why));
  }

  private static int failed(Console console, IOException e) {
    String message = String.valueOf(e.getMessage());
    // Java gives only the system's message, which is in the language of the locale.
    if (Stream.of("Broken pipe", "pipe is being closed", "断开的管道", "管道正在被关闭")
        .anyMatch(message::contains)) {
      return Exit.READER_GONE;
    }
    return fail(console, Exit.BAD_INPUT, FileFailure.text(e));
  }

  private static int fail(Console console, int status, Text message) {
    console.warn(message);
    return status;
  }
}
