package dev.banshan.internal.cli.option;

import picocli.CommandLine.Option;

/** {@code --guess}. */
public final class GuessOption {
  @Option(names = "--guess")
  private boolean accepted;

  public boolean accepted() {
    return accepted;
  }
}
