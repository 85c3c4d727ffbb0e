package dev.banshan.internal.check;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.banshan.internal.claim.ClaimRegion;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.text.Columns;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.text.Shown;
import dev.banshan.internal.text.Text;
import java.io.IOException;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;

/**
 * What came of a check.
 *
 * @param at the smallest counterexample found, with a name for each value
 * @param explanation whole sentences
 * @param input what a refuted program was given, or nothing
 * @param region where a formula is proved
 */
public record Result(
    Standing standing, Map<String, Shown> at, Text explanation, String input, ClaimRegion region) {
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
    return new Result(standing, Map.of(), explanation, "", ClaimRegion.ALL);
  }

  static Result proved(ClaimRegion region, Text explanation) {
    return new Result(Standing.PROVED, Map.of(), explanation, "", region);
  }

  static Result refuted(Space space, List<Value> typed, Text explanation, String input) {
    Map<String, Shown> at = new LinkedHashMap<>();
    space
        .variables()
        .forEach(variable -> at.put(variable.name(), variable.shown(typed.get(at.size()))));
    return new Result(Standing.REFUTED, at, explanation, input, ClaimRegion.ALL);
  }

  Result and(Text more) {
    return new Result(standing, at, explanation.then(more), input, region);
  }

  /** For people, with huge values cut short. */
  public String text(Language language) {
    Function<BigInteger, String> numerals = Numerals.writer(10, false, language);
    StringJoiner values = new StringJoiner(", ");
    at.forEach((name, value) -> values.add(name + " = " + cut(value.show(numerals))));
    Text headline =
        switch (standing) {
          case PROVED ->
              region.isAll()
                  ? Text.of("check.result.provedEveryPosition")
                  : Text.of("check.result.provedWhere", region.words());
          case CHECKED -> Text.of("check.result.checkedNotProved");
          case REFUTED -> Text.of("check.result.refuted", values);
          case UNKNOWN -> Text.of("check.result.unknown");
        };
    StringBuilder text = new StringBuilder(headline.show(language)).append('\n');
    text.append(Columns.wrap(explanation.show(language, numerals)));
    List<String> lines = input.lines().toList();
    if (!lines.isEmpty()) {
      text.append('\n').append(Text.of("check.result.input").show(language)).append('\n');
      lines.stream().limit(MOST_LINES).forEach(line -> text.append(cut(line)).append('\n'));
      if (lines.size() > MOST_LINES
          || lines.stream().anyMatch(line -> line.length() > LONGEST_LINE)) {
        text.append(Text.of("check.result.cutShortJson").show(language)).append('\n');
      }
    }
    return text.toString();
  }

  private static String cut(String line) {
    return line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line;
  }

  /** For programs. Only the explanation is in the language. */
  public Json.Fields json(Language language) {
    return json -> write(json, language);
  }

  private void write(JsonGenerator json, Language language) throws IOException {
    json.writeStringField("status", standing.toString());
    if (standing == Standing.REFUTED) {
      json.writeArrayFieldStart("at");
      for (Shown value : at.values()) {
        json.writeString(value.show(BigInteger::toString));
      }
      json.writeEndArray();
    }
    if (!region.isAll()) {
      json.writeStringField("region", region.formula());
    }
    if (!input.isEmpty()) {
      json.writeStringField("input", input);
    }
    json.writeStringField("explanation", explanation.show(language));
  }
}
