package dev.banshan.internal.cli;

import dev.banshan.internal.games.BuiltIn;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Suggestions;
import dev.banshan.internal.work.OutOfBudget;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs one command, and turns whatever goes wrong into one line and an exit status. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    System.exit(run(List.of(args), Console.system()));
  }

  static int run(List<String> args, Console console) {
    try {
      try {
        return dispatch(args, console);
      } finally {
        console.wipeProgress();
        console.out().flush();
      }
    } catch (BadInput e) {
      return fail(console, Exit.BAD_INPUT, e.getMessage());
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
      String where = trace.length == 0 ? "" : " in " + trace[0];
      return fail(
          console, Exit.FAULT, "this is a fault in Banshan, please report it: " + e + where);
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
      console.out().write(Arguments.overview());
      return Exit.ANSWERED;
    }
    Optional<Subcommand> command = Commands.named(name.toLowerCase(Locale.ROOT));
    if (command.isEmpty()) {
      throw new BadInput(unknownCommand(name));
    }
    List<String> rest = args.subList(1, args.size());
    boolean bare = command.get().takeBare(rest);
    Optional<String> help = bare ? Optional.empty() : Arguments.parse(command.get(), rest);
    if (help.isPresent()) {
      console.out().write(help.get());
      return Exit.ANSWERED;
    }
    return command.get().run(console);
  }

  private static String unknownCommand(String name) {
    String shown = BadInput.excerpt(name);
    if (name.startsWith("-")) {
      return "the command comes first, and then its flags, such as '" + shown + "'";
    }
    String hint =
        BuiltIn.find(name).isPresent() || name.endsWith(".game")
            ? "; did you mean 'banshan solve " + shown + " ...'?"
            : Suggestions.hint(name, Commands.NAMES).toString();
    return "no command '" + shown + "'" + (hint.isEmpty() ? "; see 'banshan --help'" : hint);
  }

  private static int outOfBudget(Console console, OutOfBudget e) {
    String remedy =
        e.memory()
            ? "; BANSHAN_OPTS=-Xmx8g gives more"
            : e.time() ? "; --time SECONDS gives more" : "";
    return fail(console, Exit.UNKNOWN, "unknown: " + e.getMessage() + remedy);
  }

  private static int failed(Console console, IOException e) {
    String message = String.valueOf(e.getMessage());
    if (message.contains("Broken pipe") || message.contains("pipe is being closed")) {
      return Exit.READER_GONE;
    }
    String why =
        e instanceof NoSuchFileException
            ? ": no such file or folder"
            : e instanceof AccessDeniedException ? ": permission denied" : "";
    return fail(console, Exit.BAD_INPUT, message + why);
  }

  private static int fail(Console console, int status, @Nullable String message) {
    console.err().println("banshan: " + message);
    return status;
  }
}
