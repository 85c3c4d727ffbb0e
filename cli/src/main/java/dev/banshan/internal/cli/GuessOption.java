package dev.banshan.internal.cli;

import picocli.CommandLine.Option;

/** {@code --guess}. */
final class GuessOption {
  @Option(names = "--guess", description = "Accept a pattern that fits a table but has no proof.")
  private boolean accepted;

  boolean accepted() {
    return accepted;
  }
}
