package dev.banshan.internal.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class SaveLockTest {
  private static final int PROCESSES = 3;
  private static final int TURNS = 1000;

  @TempDir Path folder;

  /** Waits for the other processes, and then counts on several threads. */
  static final class Counter {
    private Counter() {}

    public static void main(String[] args) throws IOException {
      System.out.println();
      System.in.read();
      IntStream.range(0, TURNS).parallel().forEach(turn -> count(Path.of(args[0])));
    }

    /** Two of these that overlap lose a count. */
    private static void count(Path file) {
      try {
        SaveLock.holding(
            file,
            () -> {
              int next = Integer.parseInt(Files.readString(file)) + 1;
              Files.writeString(file, Integer.toString(next), StandardOpenOption.WRITE);
              return true;
            });
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  @Test
  @Timeout(120)
  void threadsAndProcessesTakeTurns() throws IOException, InterruptedException {
    Path file = Files.writeString(folder.resolve("count"), "0");
    // As a killed holder leaves it.
    Files.createFile(folder.resolve("count.banshan.lock"));
    ProcessBuilder counter =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Counter.class.getName(),
                file.toString())
            .redirectError(ProcessBuilder.Redirect.INHERIT);
    List<Process> processes = new ArrayList<>();
    try {
      for (int i = 0; i < PROCESSES; i++) {
        processes.add(counter.start());
        assertThat(processes.get(i).getInputStream().read()).isPositive();
      }
      for (Process process : processes) {
        process.getOutputStream().close();
      }
      for (Process process : processes) {
        assertThat(process.waitFor()).isZero();
      }
    } finally {
      processes.forEach(Process::destroyForcibly);
    }
    assertThat(file).hasContent(Integer.toString(PROCESSES * TURNS));
    assertThat(folder.toFile().list()).containsExactly("count");
  }
}
