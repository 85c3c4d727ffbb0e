package dev.banshan.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Real processes, killed at random moments. */
class KilledTableIT {
  private static final String TABLE = "table octal:0.106 0..%d --summary --json --checkpoint %s";

  @TempDir Path folder;

  @Test
  @Timeout(300)
  void resumesToTheSameTable() throws IOException, InterruptedException {
    Path file = folder.resolve("killed");
    Random random = new Random(11);
    long saved = 0;
    for (int kill = 0; kill < 5; kill++) {
      Process process = start(TABLE.formatted(2_000_000_000, file));
      try {
        while (process.isAlive() && file.toFile().length() == saved) {
          Thread.sleep(5);
        }
        Thread.sleep(random.nextInt(300));
        assertThat(process.isAlive()).isTrue();
      } finally {
        if (kill == 2) {
          process.destroy();
        } else {
          process.destroyForcibly();
        }
        process.waitFor();
      }
      assertThat(Files.size(file)).isGreaterThan(saved);
      saved = Files.size(file);
    }
    Path whole = folder.resolve("whole");
    Run resumed = Run.of(TABLE.formatted(saved + 100_000, file));
    assertThat(resumed.out())
        .startsWith("{")
        .isEqualTo(Run.of(TABLE.formatted(saved + 100_000, whole)).out());
    assertThat(Files.mismatch(file, whole)).isEqualTo(-1);
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("killed", "whole");
  }

  private static Process start(String words) throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder builder =
        new ProcessBuilder(
            java, "-cp", System.getProperty("java.class.path"), Main.class.getName());
    builder.command().addAll(List.of(words.split(" ")));
    return builder
        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
        .redirectError(ProcessBuilder.Redirect.DISCARD)
        .start();
  }
}
