package dev.banshan.internal.survey;

import dev.banshan.internal.report.Json;
import dev.banshan.internal.text.Language;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Every game of a folder, as CSV, JSON and words. The same results give the same bytes. */
public final class Results {
  private static final List<String> COLUMNS =
      List.of(
          "code",
          "status",
          "period",
          "preperiod",
          "max",
          "argmax",
          "heaps",
          "twin",
          "shift",
          "evidence");

  static final Pattern CSV_START = Pattern.compile(String.join(",", COLUMNS));
  static final Pattern SUMMARY_START = Pattern.compile("\\d+ games?: \\d+ with a proved period");

  private final SortedMap<OctalCode, GameResult> gameResults;
  private final SortedMap<OctalCode, Twin> twins;

  Results(SortedMap<OctalCode, GameResult> gameResults) {
    this.gameResults = new TreeMap<>(gameResults);
    twins = Twin.find(gameResults.values());
  }

  /** No cell needs quotes: each is a number or one of a few words. */
  String csv() {
    StringBuilder csv = new StringBuilder(String.join(",", COLUMNS)).append('\n');
    for (GameResult result : gameResults.values()) {
      csv.append(String.join(",", cells(result))).append('\n');
    }
    return csv.toString();
  }

  /** One object for each of these games, with the cells of its row that are not empty. */
  public void json(List<OctalCode> codes, Writer out) throws IOException {
    for (OctalCode code : codes) {
      GameResult result = gameResults.get(code);
      List<String> cells = result == null ? List.of(code.text(), "unknown") : cells(result);
      Json.line(
          out,
          json -> {
            for (int i = 0; i < cells.size(); i++) {
              if (!cells.get(i).isEmpty()) {
                json.writeStringField(COLUMNS.get(i), cells.get(i));
              }
            }
          });
    }
  }

  /** The summary, with at most this many entries under each heading. */
  public String summary(int mostEntries, Language language) {
    return new Overview(mostEntries, language).of(gameResults.values(), twins);
  }

  private List<String> cells(GameResult result) {
    boolean proved = result.proved();
    List<String> cells =
        new ArrayList<>(
            List.of(
                result.code().text(),
                proved ? "proved" : "open",
                proved ? Long.toString(result.period()) : "",
                proved ? Long.toString(result.preperiod()) : "",
                Integer.toString(result.max()),
                Long.toString(result.argmax()),
                Long.toString(result.heaps())));
    Twin twin = twins.get(result.code());
    cells.addAll(
        twin == null
            ? Collections.nCopies(3, "")
            : List.of(
                twin.of().text(),
                Integer.toString(twin.shift()),
                twin.proved() ? "proved" : "seen"));
    return cells;
  }
}
