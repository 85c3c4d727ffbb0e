package dev.banshan.internal.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.text.Language;
import dev.banshan.internal.text.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
  private final ByteArrayOutputStream terminal = new ByteArrayOutputStream();
  private long nanos;
  private final ProgressBar bar = new ProgressBar(terminal, () -> nanos);

  /** Does a million heaps a second, of 400 million. */
  private void workUntil(long millis) {
    for (; nanos <= millis * 1_000_000; nanos += 100_000_000) {
      bar.listener(Language.ENGLISH).report(Text.plain("grundy"), nanos / 1000, 400_000_000);
    }
  }

  @Test
  void showsTheRateAndTheTimeLeftAfterASecond() {
    workUntil(900);
    assertThat(terminal.size()).isZero();
    workUntil(100_000);
    assertThat(terminal.toString(UTF_8))
        .endsWith("\rgrundy [####............] 25%  100.0M  1.0M/s  5 min left");
  }

  @Test
  void makesWayForOutputAndNeverBreaksALine() throws IOException {
    OutputStream out = bar.sharing(terminal);
    workUntil(2000);
    out.write("half a".getBytes(UTF_8));
    workUntil(3000);
    out.write(" line\n".getBytes(UTF_8));
    assertThat(terminal.toString(UTF_8)).matches("(?s).*left\r +\rhalf a line\n");
  }
}
