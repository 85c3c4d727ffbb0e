package dev.banshan.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.cli.console.Exit;
import dev.banshan.internal.web.Server;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServeCommandTest {
  private static final Server SERVER = Server.start(0);

  @AfterAll
  static void stop() {
    SERVER.close();
  }

  private static String post(String route, String game, String values) throws Exception {
    String body = "{\"game\":\"%s\",\"values\":\"%s\"}".formatted(game, values);
    HttpRequest request =
        HttpRequest.newBuilder(SERVER.address().resolve("/api/" + route))
            .POST(HttpRequest.BodyPublishers.ofString(body))
            .build();
    return HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString()).body();
  }

  @ParameterizedTest
  @CsvSource({"wythoff, 10^100 10^100+7", "bash, 10 3 + nim 1 2", "ends, 1 5 1", "candy, 9 7"})
  void solveAnswersAsTheCommandDoes(String game, String values) throws Exception {
    assertThat(post("solve", game, values))
        .isEqualTo(Run.of("solve " + game + " " + values + " --json").out());
  }

  @Test
  void discoverAnswersAsTheCommandDoes() throws Exception {
    assertThat(post("discover", "kayles", "")).isEqualTo(Run.of("discover kayles --json").out());
  }

  @Test
  void aPortThatCannotBeHadIsBadInput() {
    assertThat(Run.of("serve --port 70000").status()).isEqualTo(Exit.BAD_INPUT);
    assertThat(Run.of("serve --port " + SERVER.address().getPort()).err()).contains("in use");
  }
}
