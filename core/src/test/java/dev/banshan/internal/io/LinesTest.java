package dev.banshan.internal.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.banshan.internal.text.BadInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinesTest {
  /** Hands over one byte at a time, as a slow pipe may. */
  private static InputStream trickle(byte[] bytes) {
    return new ByteArrayInputStream(bytes) {
      @Override
      public synchronized int read(byte[] into, int offset, int length) {
        return super.read(into, offset, Math.min(1, length));
      }

      @Override
      public synchronized int available() {
        return 0;
      }
    };
  }

  private static List<String> all(InputStream in, Encoding encoding) throws IOException {
    Lines lines = new Lines(in, encoding);
    List<String> all = new ArrayList<>();
    for (String line = lines.next(); line != null; line = lines.next()) {
      all.add(line);
    }
    return all;
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8,false",
    "UTF-8,true",
    "UTF-16LE,true",
    "UTF-16BE,true",
    "UTF-32LE,true",
    "UTF-16LE,false",
    "GBK,false"
  })
  void everyEncodingAndLineEndGivesTheSameLines(String encoding, boolean marked)
      throws IOException {
    String text = "a 1\r\n\r\n取石子\rb\n\nlast";
    byte[] bytes = ((marked ? "\uFEFF" : "") + text).getBytes(Charset.forName(encoding));
    // A mark outranks the name.
    Encoding named = Encoding.named(marked ? "Big5" : encoding);
    assertThat(all(new ByteArrayInputStream(bytes), named)).isEqualTo(text.lines().toList());
    assertThat(all(trickle(bytes), named)).isEqualTo(text.lines().toList());
    assertThat(named.decode(bytes)).isEqualTo(text);
  }

  @Test
  void aShortFirstLineComesWithoutWaitingForMore() throws IOException {
    InputStream pipe =
        new ByteArrayInputStream(new byte[] {'3', '\n'}) {
          @Override
          public synchronized int read() {
            assertThat(available()).isPositive();
            return super.read();
          }

          @Override
          public synchronized int read(byte[] into, int offset, int length) {
            assertThat(available()).isPositive();
            return super.read(into, offset, length);
          }
        };
    assertThat(new Lines(pipe, Encoding.DEFAULT).next()).isEqualTo("3");
  }

  @Test
  void theLineAfterAnOverlongOneIsStillRead() throws IOException {
    String text = "1".repeat(Lines.MAX_LENGTH + 1) + "\r\nnext\r\n";
    Lines lines =
        new Lines(
            new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), Encoding.DEFAULT);
    assertThatThrownBy(lines::next).isInstanceOf(BadInput.class).hasMessageContaining("longer");
    assertThat(lines.next()).isEqualTo("next");
    assertThat(lines.number()).isEqualTo(2);
    assertThat(lines.ready()).isFalse();
  }
}
