package dev.banshan.internal.web;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.banshan.internal.games.BuiltIn;
import dev.banshan.internal.play.Introduction;
import dev.banshan.internal.question.Games;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.text.Language;
import java.io.IOException;

/** The games that the page offers by name. */
record GameList(Language language) implements Json.Fields {
  @Override
  public void write(JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("games");
    for (String name : Games.names()) {
      String title = Introduction.of(Games.named(name), language).orElseThrow().title();
      json.writeStartObject();
      json.writeStringField("name", name);
      json.writeStringField("title", title);
      json.writeBooleanField("builtIn", BuiltIn.find(name).isPresent());
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
