package dev.banshan.internal.survey;

import dev.banshan.internal.report.Json;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Every game of a folder, as CSV, JSON and words. The same findings give the same bytes. */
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

  private final SortedMap<OctalCode, GameResult> findings;
  private final SortedMap<OctalCode, Twin> twins;

  Results(SortedMap<OctalCode, GameResult> findings) {
    this.findings = new TreeMap<>(findings);
    twins = Twin.find(findings.values());
  }

  /** No cell needs quotes: each is a number or one of a few words. */
  String csv() {
    StringBuilder csv = new StringBuilder(String.join(",", COLUMNS)).append('\n');
    for (GameResult finding : findings.values()) {
      csv.append(String.join(",", cells(finding))).append('\n');
    }
    return csv.toString();
  }

  /** One object for each of these games, with the cells of its row that are not empty. */
  public void json(List<OctalCode> codes, Writer out) throws IOException {
    for (OctalCode code : codes) {
      GameResult finding = findings.get(code);
      List<String> cells = finding == null ? List.of(code.text(), "unknown") : cells(finding);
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
  public String summary(int mostEntries) {
    return new Overview(mostEntries).of(findings.values(), twins);
  }

  private List<String> cells(GameResult finding) {
    boolean proved = finding.proved();
    List<String> cells =
        new ArrayList<>(
            List.of(
                finding.code().text(),
                proved ? "proved" : "open",
                proved ? Long.toString(finding.period()) : "",
                proved ? Long.toString(finding.preperiod()) : "",
                Integer.toString(finding.max()),
                Long.toString(finding.argmax()),
                Long.toString(finding.heaps())));
    Twin twin = twins.get(finding.code());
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
