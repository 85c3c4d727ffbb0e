package dev.banshan.internal.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.banshan.internal.lang.Catalogue;
import dev.banshan.internal.web.Client.Response;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExercisesRouteTest {
  private static final Client CLIENT = new Client(Server.start(0));

  @AfterAll
  static void stop() {
    CLIENT.server().close();
  }

  private static JsonNode sheet(int seed) throws Exception {
    return CLIENT
        .post("/page/exercises", "game", "bash", "values", "40 4", "count", 9, "seed", seed)
        .json()
        .get("exercises");
  }

  @Test
  void aSheetHasLossesEvenWhereEverySingleHeapWins() throws Exception {
    Response sheet = CLIENT.post("/page/exercises", "game", "kayles", "values", "10");
    assertThat(sheet.json().findValuesAsText("outcome"))
        .hasSize(8)
        .filteredOn("loss"::equals)
        .hasSize(3);
  }

  @Test
  void aSheetOfListsIsNotJustTheGivenOnePlayedOn() throws Exception {
    Response sheet = CLIENT.post("/page/exercises", "game", "nim", "values", "1 7");
    assertThat(
            sheet
                .json()
                .get("exercises")
                .valueStream()
                .map(it -> it.at("/position/0/at/0").asText()))
        .hasSize(8)
        .anyMatch(heaps -> heaps.matches("\\[[2-7],.*"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"ends", "chomp", "welter", "silver_dollar", "staircase", "triangles"})
  void aGameOfListsFillsItsSheet(String game) throws Exception {
    String values = CLIENT.post("/page/read", "game", game).text("/values");
    Response sheet = CLIENT.post("/page/exercises", "game", game, "values", values);
    assertThat(sheet.json().findValuesAsText("outcome")).hasSize(8).contains("win", "loss");
  }

  @Test
  void aSheetIsBalancedRightAndRepeatable() throws Exception {
    JsonNode sheet = sheet(1);
    assertThat(sheet).hasSize(9).doesNotHaveDuplicates().isEqualTo(sheet(1)).isNotEqualTo(sheet(2));
    assertThat(sheet.findValuesAsText("outcome")).filteredOn("loss"::equals).hasSize(3);
    for (JsonNode exercise : sheet) {
      boolean lost = exercise.at("/position/0/at/0").asInt() % 5 == 0;
      assertThat(exercise.get("outcome").asText()).isEqualTo(lost ? "loss" : "win");
    }
  }

  private static List<JsonNode> positions(Object... fields) throws Exception {
    return CLIENT
        .post("/page/exercises", fields)
        .json()
        .get("exercises")
        .valueStream()
        .map(it -> it.at("/position/0/at"))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"5", "17", "10^30"})
  void fibonacciNimHasOnlyLimitsThatPlayGives(String heap) throws Exception {
    assertThat(positions("game", "fibonacci", "values", heap, "count", 20))
        .hasSize(20)
        .allMatch(at -> at.get(1).asInt() % 2 == 0 || at.get(1).asInt() == at.get(0).asInt() - 1);
  }

  @Test
  void aTurnInTheStateKeepsItsValues() throws Exception {
    String rules = "game g(n, turn)\n-> (n-1-turn, 1-turn)\n-> (n-3, 1-turn)";
    assertThat(positions("rules", rules, "values", "4 0", "count", 20))
        .hasSize(20)
        .allMatch(at -> at.get(1).asInt() <= 1);
  }

  @Test
  void aPermutationKeepsItsEntriesApart() throws Exception {
    assertThat(positions("rules", "game g(a[])\n-> (a[1:]) if len(a) > 0", "values", "1 2 4 3"))
        .hasSize(8)
        .noneMatch(at -> at.get(0).asText().matches(".*(\\d).*\\1.*"));
  }

  @Test
  void piecesStayOnTheirBoard() throws Exception {
    assertThat(positions("game", "toads_and_frogs", "values", "tt...ff"))
        .hasSize(8)
        .allMatch(
            at ->
                at.get(0)
                    .asText()
                    .chars()
                    .sorted()
                    .mapToObj(Character::toString)
                    .collect(Collectors.joining())
                    .equals("...fftt"));
  }

  @Test
  void whatTheServerDidBeforeChangesNoSheet() throws Exception {
    Object[] sheet = {
      "rules", Catalogue.find("chomp").orElseThrow().source(), "values", "7x9", "seed", 3
    };
    List<JsonNode> first = positions(sheet);
    CLIENT.post("/page/solve", sheet[0], sheet[1], "values", "5x6");
    assertThat(positions(sheet)).hasSize(8).isEqualTo(first);
  }
}
