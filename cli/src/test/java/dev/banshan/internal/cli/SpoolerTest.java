package dev.banshan.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringWriter;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class SpoolerTest {
  /** Long enough that the next item goes to the second thread. */
  private static void pause() {
    LockSupport.parkNanos(3_000_000);
  }

  @Test
  void keepsTheOrder() throws IOException {
    StringWriter out = new StringWriter();
    StringBuilder wanted = new StringBuilder();
    try (Spooler spooler = new Spooler(out)) {
      for (int i = 0; i < 5000; i++) {
        String line = i + "\n";
        wanted.append(line);
        spooler.add(writer -> writer.write(line));
        if (i % 300 == 0) {
          pause();
        } else if (i % 1000 == 0) {
          spooler.flush();
          assertThat(out).hasToString(wanted.toString());
        }
      }
    }
    assertThat(out).hasToString(wanted.toString());
  }

  @Test
  void passesOnAFailureToWrite() throws IOException {
    IOException broken = new IOException("Broken pipe");
    try (Spooler spooler = new Spooler(new StringWriter())) {
      pause();
      spooler.add(
          writer -> {
            throw broken;
          });
      assertThatThrownBy(spooler::flush).isSameAs(broken);
    }
  }
}
