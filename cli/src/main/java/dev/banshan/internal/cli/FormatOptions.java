package dev.banshan.internal.cli;

import dev.banshan.internal.emit.Format;
import dev.banshan.internal.text.BadInput;
import picocli.CommandLine.Option;

/** What a program reads and prints, whether Banshan writes it or checks it. */
final class FormatOptions {
  @Option(names = "--tests", description = "The program first reads the number of tests.")
  private boolean counted;

  @Option(names = "--zeros", description = "Its input ends with a test of nothing but zeros.")
  private boolean zerosEnd;

  @Option(names = "--opening", description = "It reads the inputs of 'start', not the state.")
  private boolean opening;

  @Option(names = "--win", paramLabel = "WORDS", description = "What it prints for a win (win).")
  private String win = Format.PLAIN.win();

  @Option(names = "--loss", paramLabel = "WORDS", description = "What it prints for a loss (loss).")
  private String loss = Format.PLAIN.loss();

  Format format() {
    return new Format(counted, zerosEnd, opening, win, loss);
  }

  /** Throws {@link BadInput} if any was given, since they mean nothing in the named case. */
  void refuse(String when) {
    if (!format().equals(Format.PLAIN)) {
      throw new BadInput("--tests, --zeros, --opening, --win and --loss do not apply " + when);
    }
  }
}
