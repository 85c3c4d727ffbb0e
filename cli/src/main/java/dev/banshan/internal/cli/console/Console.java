package dev.banshan.internal.cli.console;

import dev.banshan.internal.text.Language;
import dev.banshan.internal.text.Text;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A command's streams. {@code out} is buffered and throws when its reader has gone, so that {@code
 * banshan table ... | head} ends.
 *
 * @param interactive whether a person is at both the input and the output
 * @param progress the bar, when a person sees the error stream
 * @param dataLanguage that of the words in output meant for programs, which the locale does not
 *     change
 */
public record Console(
    InputStream in,
    Writer out,
    PrintWriter err,
    boolean interactive,
    @Nullable ProgressBar progress,
    Language language,
    Language dataLanguage) {
  public static Console system() {
    boolean interactive = atTerminal();
    String stderr = System.getProperty("banshan.terminal");
    // The shell's launcher names the locale before it changes LC_ALL. On Windows, Java's default is
    // the display language.
    String locale = System.getProperty("banshan.locale", Locale.getDefault().getLanguage());
    return of(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        System.err,
        interactive,
        stderr == null ? interactive : Boolean.parseBoolean(stderr),
        LanguageOption.ofLocale(locale));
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

  public static Console of(
      InputStream in,
      OutputStream out,
      OutputStream err,
      boolean interactive,
      boolean watched,
      Language locale) {
    ProgressBar bar = watched ? new ProgressBar(err, System::nanoTime) : null;
    boolean onScreen = interactive || Boolean.getBoolean("banshan.screen");
    OutputStream results = bar != null && onScreen ? bar.sharing(out) : out;
    OutputStream errors = bar != null ? bar.sharing(err) : err;
    return new Console(
        in,
        new BufferedWriter(new OutputStreamWriter(results, StandardCharsets.UTF_8), 1 << 16),
        new PrintWriter(new OutputStreamWriter(errors, StandardCharsets.UTF_8), true),
        interactive,
        bar,
        locale,
        Language.ENGLISH);
  }

  /** The same streams, with all their words in a language that was asked for. */
  public Console speaking(Language chosen) {
    return new Console(in, out, err, interactive, progress, chosen, chosen);
  }

  /** Writes a line of the result. */
  public void say(Text line) throws IOException {
    out.write(line.show(language) + "\n");
  }

  /** Writes a line on the error stream. */
  public void warn(Text message) {
    err.println("banshan: " + message.show(language));
  }

  public void wipeProgress() {
    if (progress != null) {
      progress.wipe();
    }
  }
}
