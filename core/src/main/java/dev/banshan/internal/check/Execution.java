package dev.banshan.internal.check;

import dev.banshan.internal.io.Encoding;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * One run of a user's command, after which none of its processes is left.
 *
 * @param status the exit status, if it {@link End#EXITED}
 * @param errors the end of what it wrote to its error stream
 */
record Execution(End end, int status, String output, String errors, Duration took) {
  /** Why it stopped. */
  enum End {
    EXITED,
    TIMED_OUT,
    FLOODED
  }

  private static final boolean WINDOWS = File.separatorChar == '\\';
  private static final int ERROR_BYTES = 4_096;
  private static final long POLL_MILLIS = 50;
  private static final long DRAIN_MILLIS = 2_000;

  /** A process group of its own holds even the processes whose parents have gone. */
  private static final Optional<String> SETSID =
      Stream.of("/usr/bin/setsid", "/bin/setsid")
          .filter(path -> new File(path).canExecute())
          .findFirst();

  /**
   * Runs a line of the system's shell. The input is closed once it is written, so a program may
   * hold back its output until then. The wait counts no steps.
   *
   * @throws OutOfBudget if the budget ends before the program or its own time does
   */
  static Execution of(String command, String input, Duration limit, int mostBytes, Budget budget) {
    budget.check();
    List<String> words = new ArrayList<>(SETSID.stream().toList());
    words.addAll(WINDOWS ? List.of("cmd", "/c", command) : List.of("/bin/sh", "-c", command));
    try {
      Process process = new ProcessBuilder(words).start();
      Thread hook = new Thread(() -> kill(process));
      Runtime.getRuntime().addShutdownHook(hook);
      try {
        return watch(process, input, limit, mostBytes, budget.uncounted());
      } finally {
        forget(hook);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new OutOfBudget(Text.of("work.cancelled"));
    }
  }

  private static void forget(Thread hook) {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      // It is running, and that is what it is for.
    }
  }

  private static Execution watch(
      Process process, String input, Duration limit, int mostBytes, Budget budget)
      throws InterruptedException {
    long began = System.nanoTime();
    Capture out = new Capture(process.getInputStream(), mostBytes, false);
    Capture err = new Capture(process.getErrorStream(), ERROR_BYTES, true);
    List<Thread> pumps = List.of(daemon(out), daemon(err), daemon(() -> feed(process, input)));
    End end = End.EXITED;
    Duration took;
    try {
      while (end == End.EXITED
          && !out.full
          && !process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        budget.check();
        end = System.nanoTime() - began > limit.toNanos() ? End.TIMED_OUT : end;
      }
      took = Duration.ofNanos(System.nanoTime() - began);
    } finally {
      kill(process);
    }
    for (Thread pump : pumps) {
      pump.join(DRAIN_MILLIS);
    }
    end = out.full ? End.FLOODED : end;
    return new Execution(
        end, end == End.EXITED ? process.exitValue() : 0, out.text(), err.text(), took);
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "check-pipe");
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  private static void feed(Process process, String input) {
    try (OutputStream in = process.getOutputStream()) {
      in.write(input.getBytes(StandardCharsets.UTF_8));
    } catch (IOException stoppedReading) {
      // Its output shows whether it had read enough.
    }
  }

  private static void kill(Process process) {
    if (process.isAlive()) {
      List<ProcessHandle> descendants = process.descendants().toList();
      // Not Process.destroy, which closes the pipes before they are drained.
      process.toHandle().destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
    }
    if (SETSID.isPresent()) {
      try {
        new ProcessBuilder("/bin/sh", "-c", "kill -s KILL -- -" + process.pid())
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start()
            .onExit()
            .join();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** Reads a stream, and keeps either its beginning or its end. */
  private static final class Capture implements Runnable {
    private final InputStream stream;
    private final int mostBytes;
    private final boolean keepsEnd;
    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    volatile boolean full;

    Capture(InputStream stream, int mostBytes, boolean keepsEnd) {
      this.stream = stream;
      this.mostBytes = mostBytes;
      this.keepsEnd = keepsEnd;
    }

    @Override
    public void run() {
      byte[] buffer = new byte[ERROR_BYTES];
      try (stream) {
        for (int read = stream.read(buffer); read >= 0 && !full; read = stream.read(buffer)) {
          if (keepsEnd && kept.size() > 2 * mostBytes) {
            byte[] all = kept.toByteArray();
            kept.reset();
            kept.write(all, all.length - mostBytes, mostBytes);
          }
          kept.write(buffer, 0, read);
          full = !keepsEnd && kept.size() > mostBytes;
        }
      } catch (IOException closed) {
        // What was read stands.
      }
    }

    String text() {
      return Encoding.DEFAULT.decode(kept.toByteArray());
    }
  }
}
