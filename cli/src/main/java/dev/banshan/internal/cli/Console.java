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

/**
 * A command's streams. {@code out} is buffered and throws when its reader has gone, so that {@code
 * banshan table ... | head} ends.
 *
 * @param interactive whether a person is at both the input and the output
 * @param watched whether a person sees the error stream, so that progress is worth showing
 */
record Console(InputStream in, Writer out, PrintWriter err, boolean interactive, boolean watched) {
  static Console system() {
    boolean interactive = System.console() != null;
    String stderr = System.getProperty("banshan.terminal");
    return of(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        System.err,
        interactive,
        stderr == null ? interactive : Boolean.parseBoolean(stderr));
  }

  static Console of(
      InputStream in, OutputStream out, OutputStream err, boolean interactive, boolean watched) {
    return new Console(
        in,
        new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8), 1 << 16),
        new PrintWriter(new OutputStreamWriter(err, StandardCharsets.UTF_8), true),
        interactive,
        watched);
  }
}
