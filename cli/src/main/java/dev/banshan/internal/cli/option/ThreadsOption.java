package dev.banshan.internal.cli.option;

import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --threads}. */
public final class ThreadsOption {
  private static final int MOST = 1024;

  @Option(names = "--threads", paramLabel = "N")
  private @Nullable Integer threads;

  public boolean given() {
    return threads != null;
  }

  public int count() {
    if (threads == null) {
      return Math.min(MOST, Runtime.getRuntime().availableProcessors());
    }
    if (threads < 1 || threads > MOST) {
      throw new BadInput(Text.of("cli.threadsOption.threadsMustFrom", MOST, threads));
    }
    return threads;
  }
}
