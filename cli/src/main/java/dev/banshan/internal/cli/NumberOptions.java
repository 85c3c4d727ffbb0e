package dev.banshan.internal.cli;

import dev.banshan.internal.text.BadInput;
import picocli.CommandLine.Option;

/** How numbers are written. */
final class NumberOptions {
  @Option(
      names = "--radix",
      paramLabel = "R",
      description = "Write numbers in this radix, from 2 to 36.")
  private int radix = 10;

  @Option(names = "--all-digits", description = "Do not shorten huge numbers in text.")
  private boolean whole;

  int radix() {
    if (radix < 2 || radix > 36) {
      throw new BadInput("--radix must be from 2 to 36, not " + radix);
    }
    return radix;
  }

  boolean whole() {
    return whole;
  }
}
