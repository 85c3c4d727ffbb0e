package dev.banshan.internal.check;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.report.AnswerText;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.text.Text;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;

/**
 * What came of a check.
 *
 * @param at the smallest counterexample found, with a name for each value
 * @param explanation whole sentences
 * @param input what a refuted program was given, or nothing
 */
public record Result(Standing standing, Map<String, Value> at, Text explanation, String input)
    implements Json.Fields {
  private static final int MOST_LINES = 12;
  private static final int LONGEST_LINE = 200;

  /** How the formula or the program stands. */
  public enum Standing {
    PROVED,
    /** Right wherever it was tried. */
    CHECKED,
    REFUTED,
    /** Too little was tried to tell. */
    UNKNOWN;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static Result of(Standing standing, Text explanation) {
    return new Result(standing, Map.of(), explanation, "");
  }

  static Result refuted(Space space, List<Value> typed, Text explanation, String input) {
    Map<String, Value> at = new LinkedHashMap<>();
    space.variables().forEach(variable -> at.put(variable.name(), typed.get(at.size())));
    return new Result(Standing.REFUTED, at, explanation, input);
  }

  Result and(Text more) {
    return new Result(standing, at, Text.join(" ", List.of(explanation, more)), input);
  }

  /** For people, with huge values cut short. */
  public String text() {
    StringJoiner values = new StringJoiner(", ");
    at.forEach((name, value) -> values.add(name + " = " + cut(value.show(Numerals::brief))));
    String headline =
        switch (standing) {
          case PROVED -> "Proved, for every position.";
          case CHECKED -> "Checked, not proved.";
          case REFUTED -> "Refuted at " + values + ".";
          case UNKNOWN -> "Unknown.";
        };
    StringBuilder text =
        new StringBuilder(headline + "\n" + AnswerText.wrap(explanation.show(Numerals::brief)));
    List<String> lines = input.lines().toList();
    if (!lines.isEmpty()) {
      text.append("\nIts input:\n");
      lines.stream().limit(MOST_LINES).forEach(line -> text.append(cut(line)).append('\n'));
      if (lines.size() > MOST_LINES
          || lines.stream().anyMatch(line -> line.length() > LONGEST_LINE)) {
        text.append("(cut short; --json gives all of it)\n");
      }
    }
    return text.toString();
  }

  private static String cut(String line) {
    return line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line;
  }

  @Override
  public void write(JsonGenerator json) throws IOException {
    json.writeStringField("status", standing.toString());
    if (standing == Standing.REFUTED) {
      json.writeArrayFieldStart("at");
      for (Value value : at.values()) {
        json.writeString(value.toString());
      }
      json.writeEndArray();
    }
    if (!input.isEmpty()) {
      json.writeStringField("input", input);
    }
    json.writeStringField("explanation", explanation.toString());
  }
}
