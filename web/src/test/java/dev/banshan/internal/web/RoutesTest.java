package dev.banshan.internal.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.banshan.internal.question.Games;
import dev.banshan.internal.web.Client.Response;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoutesTest {
  private static final Client CLIENT = new Client(Server.start(0));

  @AfterAll
  static void stop() {
    CLIENT.server().close();
  }

  static List<String> games() {
    return Games.names();
  }

  private static Map<String, Object> axis(int index, String from, int count) {
    return Map.of("index", index, "from", from, "count", count);
  }

  @Test
  void solvesNamedGamesSumsAndTypedRules() throws Exception {
    Response bash = CLIENT.post("/api/solve", "game", "bash", "values", "10^100+2 k=3");
    assertThat(bash.text("/moves/0/to/0/at/0")).isEqualTo(BigInteger.TEN.pow(100).toString());
    Response sum = CLIENT.post("/api/solve", "game", "bash", "values", "nim 2 + bash 10 3");
    assertThat(sum.text("/outcome")).isEqualTo("loss");
    Response own = CLIENT.post("/api/solve", "rules", Client.WYTHOFF, "values", "2 2", "moves", 2);
    assertThat(own.json().get("moves")).hasSize(2);
    Response misere = CLIENT.post("/api/solve", "game", "bash", "values", "9 3", "misere", true);
    assertThat(misere.text("/outcome")).isEqualTo("loss");
  }

  @Test
  void timeThatRunsOutWhileReadingIsUnknownAsOnTheCommandLine() throws Exception {
    String rules =
        "game g(n)\nstart() = (sum([1 for i in 1..10**6 for j in 1..10**6 if gcd(i, j) < 0]))\n-> (n-1)";
    Response reply = CLIENT.post("/api/solve", "rules", rules, "time", 0.1);
    assertThat(reply.text("/outcome")).isEqualTo("unknown");
  }

  @Test
  void aMistakeInTheRulesHasItsPlace() throws Exception {
    Response reply = CLIENT.post("/api/solve", "rules", "game g(n)\n  -> (m-1)", "values", "3");
    assertThat(reply.status()).isEqualTo(400);
    assertThat(reply.text("/line") + ":" + reply.text("/column")).isEqualTo("2:7");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"game":"bash","value":"1 1"}                 | did you mean 'values'
          {"game":"bash","values":3}                    | 'values' must be a string
          {"game":"bash","values":"1 1","time":121}     | at most 120
          {"game":"bash","values":"1 1","time":0}       | above 0
          {"game":"bash","values":"1 1","moves":-1}     | from 0 to 1000
          {"game":"bash","values":"1 1","lang":"zh"}    | no field 'lang'
          {"game":"bash","values":"10^10^10 1"}         | digits
          {"game":"bash","rules":"","values":"1 1"}     | either 'game'
          {"game":" "}                                  | 'game' is empty
          {"game":"bash","game":"nim"}                  | not valid JSON at line 1
          {"game":"bash",}                              | column 16: Unexpected character
          {"game":"bash"} {}                            | not valid JSON
          []                                            | a JSON object is needed
          ''                                            | a JSON object is needed
          """)
  void refusesBadRequestsInOneLine(String body, String why) throws Exception {
    Response reply = CLIENT.send("/api/solve", body.getBytes(StandardCharsets.UTF_8));
    assertThat(reply.status()).isEqualTo(400);
    assertThat(reply.text("/error")).contains(why).doesNotContain("\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void readsABodyAsPeopleSaveIt(String charset) throws Exception {
    String mark = charset.startsWith("UTF") ? "\uFEFF" : "";
    String body = mark + "{\"game\":\"巴什\",\r\n\"values\":\"１０，３\"}\r\n";
    assertThat(CLIENT.send("/api/solve", body.getBytes(charset)).text("/grundy")).isEqualTo("2");
  }

  @Test
  void discoversWithACertificateAndPrograms() throws Exception {
    Response found = CLIENT.post("/page/pattern", "game", "bash", "values", "8 3", "fixed", "k=3");
    assertThat(found.text("/status")).isEqualTo("proved");
    assertThat(found.text("/findings/0/claim")).contains("4");
    assertThat(found.text("/findings/0/here/outcome")).isEqualTo("loss");
    assertThat(found.text("/certificate")).isNotEmpty();
    Response other = CLIENT.post("/page/pattern", "game", "bash", "values", "8 5", "fixed", "k=3");
    assertThat(other.text("/findings/0/here/outside")).isEqualTo("true");
    Response sum =
        CLIENT.post(
            "/page/program",
            "game",
            "bash",
            "values",
            "9 3 + 5 3",
            "fixed",
            "k=3",
            "emit",
            "java",
            "heaps",
            true);
    assertThat(sum.text("/program")).contains("class Main");
    assertThat(sum.text("/sampleInput") + sum.text("/sampleOutput")).isEqualTo("2\n9 5\nloss");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          nim       | 3 1 4       | 3,1,4   | 2 | win
          nim_k     | [3,5,6,7] 2 | 3,5,6,7 | 3 | loss
          """)
  void worksAPatternOutInBinaryColumns(
      String game, String values, String numbers, String modulus, String outcome) throws Exception {
    JsonNode here =
        CLIENT.post("/page/pattern", "game", game, "values", values).json().at("/findings/0/here");
    assertThat(here.at("/columns/0/numbers").valueStream().map(JsonNode::asText))
        .containsExactly(numbers.split(",", -1));
    assertThat(here.at("/columns/0/modulus").asText()).isEqualTo(modulus);
    assertThat(here.get("outcome").asText()).isEqualTo(outcome);
  }

  @Test
  void saysHowEachFormOfAGameIsWon() throws Exception {
    assertThat(CLIENT.post("/page/read", "game", "ends").text("/goal"))
        .contains("tie goes to the starter");
    String copy = CLIENT.post("/page/read", "game", "ends").text("/source");
    assertThat(CLIENT.post("/page/read", "rules", copy).text("/goal")).contains("draw");
    assertThat(CLIENT.post("/page/read", "game", "multiply", "values", "1 2 + nim 3").text("/goal"))
        .contains("only that part");
    for (String game : games()) {
      Response read = CLIENT.post("/page/read", "game", game, "misere", true);
      if (read.json().has("position")) {
        assertThat(read.text("/goal")).contains("cannot move wins");
        assertThat(read.text("/description") + read.text("/source"))
            .as(game)
            .doesNotContain(" wins", " loses");
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"is_tree(p)", "all(p[v] < v for v in 1..len(p)-1)"})
  void knowsATreeAndItsToken(String where) throws Exception {
    String rules = "game g(at, n; p[])\nwhere " + where + "\n-> (p[at], n) if at > 0";
    Response read = CLIENT.post("/page/read", "rules", rules, "values", "1 1 [0,0]");
    assertThat(read.text("/tree") + read.json().get("tokens")).isEqualTo("p[\"at\"]");
  }

  @Test
  void saysWhyAGameHasNoPattern() throws Exception {
    Response found =
        CLIENT.post("/page/pattern", "rules", "game g(n) score\n-> (n) gain 1", "values", "1");
    assertThat(found.text("/status")).isEqualTo("none");
    assertThat(found.text("/notes/0")).contains("score");
    assertThat(found.json().has("certificate")).isFalse();
  }

  @ParameterizedTest
  @MethodSource("games")
  void everyGameOpensWithAPositionToPlay(String game) throws Exception {
    Response read = CLIENT.post("/page/read", "game", game);
    assertThat(read.json().get("position")).hasSize(1);
    Response step = CLIENT.post("/page/play", "game", game, "values", read.text("/values"));
    assertThat(step.json().get("moves")).isNotEmpty();
  }

  @Test
  void runawayRulesStillOpen() throws Exception {
    assertThat(CLIENT.post("/page/read", "rules", Client.RUNAWAY).json().get("position"))
        .hasSize(1);
  }

  @Test
  void badValuesLeaveTheRulesReadable() throws Exception {
    Response read = CLIENT.post("/page/read", "game", "bash", "values", "10");
    assertThat(read.text("/problem")).contains("needs a value for k");
    assertThat(read.text("/source")).contains("game bash");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          game g(n) -> (n-i) for i in [1,3,4]                  | PNPNNN | 0,1,0,1,2,3
          game g(n) misere -> (n-i) for i in 1..2              | NPNNPN | ,,,,,
          game g(n) where n % 2 == 1 -> (n-2)                  | -P-N-P | ,0,,1,,0
          game g(n) -> (0) if n == 1 -> (5-n) if 2 <= n <= 3   | PNDDPP |
          game g(n) score -> (n-1) gain 3 - n                  | DNPNPD | 0,2,-1,1,-2,0
          """)
  void picturesEveryKindOfGame(String line, String letters, String numbers) throws Exception {
    String rules = line.replace(" ->", "\n ->").replace(" where", "\n where");
    Response strip =
        CLIENT.post(
            "/page/picture", "rules", rules, "values", "1", "axes", List.of(axis(0, "0", 6)));
    assertThat(strip.text("/letters")).isEqualTo(letters);
    if (numbers != null) {
      assertThat(strip.json().get("numbers").valueStream().map(JsonNode::asText))
          .containsExactly(numbers.split(",", -1));
    }
  }

  @Test
  void picturesASliceFarAwayWithTheFirstAxisFastest() throws Exception {
    List<?> axes = List.of(axis(0, "165580139", 3), axis(1, "267914295", 2));
    Response map = CLIENT.post("/page/picture", "game", "wythoff", "values", "0 0", "axes", axes);
    assertThat(map.text("/letters")).isEqualTo("NPNNNN");
    axes = List.of(axis(0, "0", 128), axis(1, "0", 129));
    assertThat(
            CLIENT.post("/page/picture", "game", "wythoff", "values", "0 0", "axes", axes).status())
        .isEqualTo(400);
  }

  @Test
  void marksWhereEachMoveLeads() throws Exception {
    Response tree = CLIENT.post("/page/options", "game", "nim", "values", "1 2");
    assertThat(tree.json().findValuesAsText("letter")).containsExactly("N", "P", "N");
    assertThat(tree.json().findValuesAsText("number")).containsExactly("2", "0", "1");
    Response sum =
        CLIENT.post("/page/options", "game", "hackenbush_string", "values", "lr + nim 2");
    assertThat(sum.json().get("parts").findValuesAsText("number")).containsExactly("1/2", "2");
    assertThat(sum.json().get("parts").findValuesAsText("nimber")).containsExactly("false", "true");
  }

  @Test
  void aHintInAScoringMatchCountsWhatIsScored() throws Exception {
    Object[] start = {"game", "ends", "values", "4 2 2", "computerStarts", true};
    JsonNode first = CLIENT.post("/page/play", start).json().get("played");
    Response hint =
        CLIENT.post(
            "/page/play",
            Stream.concat(Stream.of(start), Stream.of("history", List.of(first), "hint", true))
                .toArray());
    assertThat(hint.text("/why")).contains("so far is -4", "ends at -4");
  }

  @Test
  void aSampleEndsWithTheZerosThatEndTheInput() throws Exception {
    for (var sample : Map.of("5 3", "5 3\n0 0", "0 3", "0 3\n0 0").entrySet()) {
      Response reply =
          CLIENT.post(
              "/page/program",
              "game",
              "bash",
              "values",
              sample.getKey(),
              "emit",
              "cpp",
              "zeros",
              true);
      assertThat(reply.text("/sampleInput")).isEqualTo(sample.getValue());
    }
    Response end =
        CLIENT.post(
            "/page/program",
            "game",
            "bash",
            "values",
            "0 3",
            "fixed",
            "k=3",
            "emit",
            "cpp",
            "zeros",
            true);
    assertThat(end.json().has("program")).isTrue();
    assertThat(end.json().has("sampleInput")).isFalse();
  }

  private static Response play(List<JsonNode> history, String field, Object value)
      throws Exception {
    return CLIENT.post(
        "/page/play", "game", "mountains", "values", "7 3", "history", history, field, value);
  }

  @Test
  void playsAMatchToItsEndAndSaysWhereItSlipped() throws Exception {
    List<JsonNode> history = new ArrayList<>();
    assertThat(play(history, "hint", true).text("/best/text")).isEqualTo("take 2");
    assertThat(play(history, "entry", "4").text("/illegal")).contains("1 to 3");
    Response step;
    do {
      step = play(history, "entry", "1");
      history.add(step.json().get("played"));
    } while (!step.json().has("result"));
    assertThat(history.stream().map(move -> move.at("/to/0/at/0").asText()))
        .containsExactly("6", "5", "4", "1", "0");
    assertThat(step.text("/result")).isEqualTo("loss");
    assertThat(step.text("/review")).contains("move 1", "take 2");
  }

  @Test
  void twoEarsThatLeaveTheSamePolygonAreBothOffered() throws Exception {
    String hexagon = "[[0,2,4],[0,1,2],[2,3,4],[0,4,5]]";
    assertThat(
            CLIENT.post("/page/play", "game", "triangles", "values", hexagon).json().get("moves"))
        .hasSize(3);
    assertThat(CLIENT.post("/page/play", "game", "ends", "values", "1 1").json().get("moves"))
        .hasSize(2);
  }

  @Test
  void thePageGetsErrorsAndProofsInItsLanguage() throws Exception {
    assertThat(CLIENT.post("/page/solve", "game", " ", "lang", "zh").text("/error"))
        .isEqualTo("“game”是空的");
    assertThat(CLIENT.post("/page/read", "game", "kayles", "lang", "zh").text("/description"))
        .isEqualTo("击倒一排木瓶中的一个，或相邻的两个。");
    Response pattern =
        CLIENT.post("/page/pattern", "game", "octal:0.77", "values", "5", "lang", "zh");
    assertThat(List.of(pattern.text("/findings/0/claim"), pattern.text("/findings/0/account/0")))
        .allMatch(words -> words.matches(".*\\p{IsHan}.*"));
  }

  @Test
  void unequalPlayersArePicturedByClassAndSetExercisesForThePlayerToMove() throws Exception {
    String rules = "game g(n)\nleft -> (n-1)\nright -> (n-2)";
    List<?> axes = List.of(axis(0, "0", 4));
    Response strip = CLIENT.post("/page/picture", "rules", rules, "values", "3", "axes", axes);
    assertThat(strip.text("/letters")).isEqualTo("PLNP");
    assertThat(strip.json().get("numbers").valueStream().map(JsonNode::asText))
        .containsExactly("0", "1", "{1|0}", "0");
    Response sheet =
        CLIENT.post("/page/exercises", "rules", rules, "values", "3", "first", "right");
    assertThat(sheet.json().findValuesAsText("first")).containsOnly("right");
  }
}
