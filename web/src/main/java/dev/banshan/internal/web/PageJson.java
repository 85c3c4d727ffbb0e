package dev.banshan.internal.web;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.banshan.internal.game.Board;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Signature;
import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.text.Text;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The pieces that the page's routes have in common. */
final class PageJson {
  private PageJson() {}

  static void object(JsonGenerator json, String field, Json.Fields fields) throws IOException {
    json.writeObjectFieldStart(field);
    fields.write(json);
    json.writeEndObject();
  }

  static void objects(JsonGenerator json, String field, List<? extends Json.Fields> items)
      throws IOException {
    json.writeArrayFieldStart(field);
    for (Json.Fields item : items) {
      json.writeStartObject();
      item.write(json);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  static void strings(JsonGenerator json, String field, List<String> items) throws IOException {
    json.writeFieldName(field);
    json.writeArray(items.toArray(new String[0]), 0, items.size());
  }

  static void lines(JsonGenerator json, String field, List<Text> lines, Language language)
      throws IOException {
    strings(json, field, lines.stream().map(line -> line.show(language)).toList());
  }

  /** A sum as answers write it, with the board of each part whose state does not show it. */
  static void sum(JsonGenerator json, String field, List<Position> parts) throws IOException {
    objects(json, field, parts.stream().map(PageJson::part).toList());
  }

  private static Json.Fields part(Position part) {
    Signature signature = part.rules().signature();
    boolean spelled = signature.state().stream().anyMatch(variable -> variable.letters() != null);
    Optional<Board> board = spelled ? Optional.empty() : part.rules().board(part);
    return json -> {
      json.writeStringField("game", signature.name());
      strings(
          json,
          "at",
          part.shown().stream().map(value -> value.show(Numerals.writer(10, true))).toList());
      if (board.isPresent()) {
        strings(json, "board", board.get().words());
      }
    };
  }

  /** A move. Its words come in every language, since the page may change its own during a match. */
  static Json.Fields move(Move move, Language language) {
    return json -> {
      json.writeStringField("text", move.text().show(language));
      json.writeObjectFieldStart("texts");
      for (Language each : Language.values()) {
        json.writeStringField(each.tag(), move.text().show(each));
      }
      json.writeEndObject();
      json.writeStringField("gain", move.gain().toString());
      sum(json, "to", move.to());
    };
  }
}
