package dev.banshan.internal.cli;

import dev.banshan.internal.cli.console.Console;
import dev.banshan.internal.text.Language;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** A command run in this JVM: its exit status and what it printed. */
record Run(int status, String out, String err) {
  /** Runs words that are parted by single spaces, with no input. */
  static Run of(String words) {
    return of(words, "");
  }

  static Run of(String words, String input) {
    return of(List.of(words.split(" ", -1)), input.getBytes(StandardCharsets.UTF_8));
  }

  static Run of(List<String> words, byte[] input) {
    return of(words, input, Language.ENGLISH);
  }

  static Run under(Language locale, String words, String input) {
    return of(List.of(words.split(" ", -1)), input.getBytes(StandardCharsets.UTF_8), locale);
  }

  private static Run of(List<String> words, byte[] input, Language locale) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status =
        Main.run(
            words, Console.of(new ByteArrayInputStream(input), out, err, false, false, locale));
    return new Run(
        status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
  }
}
