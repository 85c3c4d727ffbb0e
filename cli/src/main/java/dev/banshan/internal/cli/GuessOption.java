package dev.banshan.internal.cli;

import picocli.CommandLine.Option;

/** {@code --guess}. */
final class GuessOption {
  @Option(names = "--guess")
  private boolean accepted;

  boolean accepted() {
    return accepted;
  }
}
