package dev.banshan.internal.cli;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * A command's streams. {@code out} is buffered and throws when its reader has gone, so that {@code
 * banshan table ... | head} ends.
 *
 * @param interactive whether a person is at both the input and the output
 * @param progress the bar, when a person sees the error stream
 */
record Console(
    InputStream in,
    Writer out,
    PrintWriter err,
    boolean interactive,
    @Nullable ProgressBar progress) {
  static Console system() {
    boolean interactive = atTerminal();
    String stderr = System.getProperty("banshan.terminal");
    return of(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        System.err,
        interactive,
        stderr == null ? interactive : Boolean.parseBoolean(stderr));
  }

  /** From Java 22 a pipe may have a console too, and only a method new in that version tells. */
  @SuppressWarnings("SystemConsoleNull")
  private static boolean atTerminal() {
    java.io.Console console = System.console();
    try {
      return console != null
          && (boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJava22) {
      return true;
    }
  }

  static Console of(
      InputStream in, OutputStream out, OutputStream err, boolean interactive, boolean watched) {
    ProgressBar bar = watched ? new ProgressBar(err, System::nanoTime) : null;
    boolean onScreen = interactive || Boolean.getBoolean("banshan.screen");
    OutputStream results = bar != null && onScreen ? bar.sharing(out) : out;
    OutputStream errors = bar != null ? bar.sharing(err) : err;
    return new Console(
        in,
        new BufferedWriter(new OutputStreamWriter(results, StandardCharsets.UTF_8), 1 << 16),
        new PrintWriter(new OutputStreamWriter(errors, StandardCharsets.UTF_8), true),
        interactive,
        bar);
  }

  void wipeProgress() {
    if (progress != null) {
      progress.wipe();
    }
  }
}
