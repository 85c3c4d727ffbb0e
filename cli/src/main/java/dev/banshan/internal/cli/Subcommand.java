package dev.banshan.internal.cli;

import java.io.IOException;

/** One command: picocli fills in its annotated fields, and then it runs. */
interface Subcommand {
  /** Returns the exit status. {@link Main} turns BadInput and OutOfBudget into theirs. */
  int run(Console console) throws IOException;
}
