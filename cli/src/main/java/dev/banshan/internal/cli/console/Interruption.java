package dev.banshan.internal.cli.console;

import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** While open, Ctrl-C or SIGTERM cancels the budget and holds the exit until this is closed. */
public final class Interruption implements AutoCloseable {
  /** The work may be stuck on a pipe that nobody reads. */
  private static final int LONGEST_WAIT_SECONDS = 60;

  private final Budget budget;
  private final Console console;
  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread hook = new Thread(this::hold);

  public Interruption(Budget budget, Console console) {
    this.console = console;
    this.budget = budget;
    Runtime.getRuntime().addShutdownHook(hook);
  }

  private void hold() {
    budget.cancel();
    try {
      if (!closed.await(LONGEST_WAIT_SECONDS, TimeUnit.SECONDS)) {
        console.warn(Text.of("cli.interruption.gaveUpWaiting"));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    closed.countDown();
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException e) {
      // The signal came. This waits for its exit, so that no advice is printed about --time.
      System.exit(Exit.UNKNOWN);
    }
  }
}
