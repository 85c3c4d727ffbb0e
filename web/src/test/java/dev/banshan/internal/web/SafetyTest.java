package dev.banshan.internal.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.banshan.internal.question.Games;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.web.Client.Response;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SafetyTest {
  private static final Client CLIENT = new Client(Server.start(0));
  private static final String SMALL = "{\"game\":\"bash\",\"values\":\"10 3\"}";

  @AfterAll
  static void stop() {
    CLIENT.server().close();
  }

  @Test
  void listensOnLoopbackAndSaysWhenThePortIsTaken() throws Exception {
    assertThat(InetAddress.getByName(CLIENT.server().address().getHost()).isLoopbackAddress())
        .isTrue();
    assertThatThrownBy(() -> Server.start(CLIENT.server().address().getPort()))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("in use");
  }

  @ParameterizedTest
  @CsvSource({
    "localhost:9000, , 200",
    "127.0.0.1:9000, http://127.0.0.1:9000, 200",
    "[::1]:9000, , 200",
    "other.example, , 403",
    "localhost.other.example, , 403",
    "other.example, http://other.example, 403",
    "localhost:9000, http://other.example, 403",
    "localhost:9000, http://localhost:9001, 403",
    "localhost:9000, null, 403"
  })
  void admitsOnlyItsOwnHostAndOrigin(String host, String origin, int status) throws IOException {
    List<String> headers =
        origin == null ? List.of("Host: " + host) : List.of("Host: " + host, "Origin: " + origin);
    assertThat(CLIENT.raw("POST /api/solve", headers, SMALL)).startsWith("HTTP/1.1 " + status);
    assertThat(CLIENT.raw("GET /js/main.js", headers, "")).startsWith("HTTP/1.1 " + status);
  }

  @Test
  void thePageComesUnderAStrictPolicy() throws IOException {
    assertThat(CLIENT.raw("GET /", List.of("Host: localhost"), ""))
        .contains("default-src 'none'", "require-trusted-types-for", "nosniff", "<title>")
        .doesNotContain("unsafe-");
  }

  @ParameterizedTest
  @CsvSource({"/nowhere, 404", "/api/solve, 405", "/Server.class, 404", "/../Server.class, 400"})
  void servesNothingButThePage(String path, int status) throws IOException {
    assertThat(CLIENT.raw("GET " + path, List.of("Host: localhost"), ""))
        .startsWith("HTTP/1.1 " + status);
  }

  @Test
  void readsNoRuleFile(@TempDir Path folder) throws Exception {
    String file = Files.writeString(folder.resolve("own.game"), Client.WYTHOFF).toString();
    assertThat(Games.load(file).signature().name()).isEqualTo("queen");
    assertThat(CLIENT.post("/api/solve", "game", file, "values", "1 2").text("/error"))
        .contains("no game named");
    assertThat(
            CLIENT
                .post("/api/solve", "game", "nim", "values", "1 + " + file + " 1 2")
                .text("/error"))
        .contains("no game named");
  }

  @Test
  void boundsTheRequestAndTheAnswer() throws Exception {
    byte[] padded =
        (SMALL + " ".repeat(Bounds.REQUEST_BYTES - SMALL.length()))
            .getBytes(StandardCharsets.UTF_8);
    assertThat(CLIENT.send("/api/solve", padded).status()).isEqualTo(200);
    assertThat(CLIENT.send("/api/solve", Arrays.copyOf(padded, padded.length + 1)).status())
        .isEqualTo(413);
    List<String> host = List.of("Host: localhost");
    assertThat(CLIENT.raw("POST /api/solve", host, " ".repeat(30 * Bounds.REQUEST_BYTES)))
        .startsWith("HTTP/1.1 413");
    Response huge =
        CLIENT.post("/api/solve", "game", "candy", "values", "10^20000 1e20000+1", "moves", 1000);
    assertThat(huge.status()).isEqualTo(422);
    assertThat(huge.text("/error")).contains("16 million characters");
  }

  @Test
  void aRunawayGameEndsAsUnknown() throws Exception {
    Response reply = CLIENT.post("/api/solve", "rules", Client.RUNAWAY, "values", "5", "time", 1);
    assertThat(reply.text("/outcome")).isEqualTo("unknown");
  }

  /** The only worker is busy for two minutes, unless hanging up frees it. */
  @Test
  @Timeout(60)
  void longWorkShowsProgressAndHangingUpCancelsIt() throws Exception {
    try (Server server = new Server(0, new Bounds(1, 1, 1, Duration.ZERO))) {
      Client client = new Client(server);
      String body = Client.object("rules", Client.RUNAWAY, "values", "5", "time", 120);
      List<String> headers = List.of("Host: localhost", "Accept: application/x-ndjson");
      try (Socket socket = client.open("POST /page/solve", headers, body)) {
        BufferedReader lines =
            new BufferedReader(
                new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8));
        assertThat(lines.lines().filter(line -> line.startsWith("{\"progress\"")).limit(2).count())
            .isEqualTo(2);
      }
      assertThat(client.post("/api/solve", "game", "bash", "values", "10 3").text("/outcome"))
          .isEqualTo("win");
    }
  }
}
