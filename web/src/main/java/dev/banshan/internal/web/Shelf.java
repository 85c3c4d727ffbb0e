package dev.banshan.internal.web;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.games.BuiltIn;
import dev.banshan.internal.lang.Catalogue;
import dev.banshan.internal.report.Json;
import java.io.IOException;

/** The games that the page offers by name. */
record Shelf(Tongue tongue) implements Json.Fields {
  /** What people call a game, and how it is played; in English. */
  record Label(String title, String description) {}

  @Override
  public void write(JsonGenerator json) throws IOException {
    json.writeArrayFieldStart("games");
    for (BuiltIn game : BuiltIn.all()) {
      entry(json, game.id(), title(game), true);
    }
    for (String name : Catalogue.names()) {
      entry(json, name, catalogued(name).title(), false);
    }
    json.writeEndArray();
  }

  private void entry(JsonGenerator json, String name, String title, boolean builtIn)
      throws IOException {
    json.writeStartObject();
    json.writeStringField("name", name);
    json.writeStringField("title", tongue.template(title));
    json.writeBooleanField("builtIn", builtIn);
    json.writeEndObject();
  }

  /** A user's own rules have just their name, even if it is that of a game here. */
  static Label label(Ruleset rules) {
    String name = rules.signature().name();
    return BuiltIn.of(rules)
        .map(game -> new Label(title(game), game.description()))
        .orElseGet(() -> inCatalogue(rules) ? catalogued(name) : new Label(name, ""));
  }

  static boolean inCatalogue(Ruleset rules) {
    return Catalogue.find(rules.signature().name()).filter(rules::equals).isPresent();
  }

  /** A summary reads "Kayles: knock down one pin...". */
  private static Label catalogued(String name) {
    String summary = Catalogue.summary(name);
    int colon = summary.indexOf(": ");
    String play = Character.toUpperCase(summary.charAt(colon + 2)) + summary.substring(colon + 3);
    return new Label(summary.substring(0, colon), play);
  }

  private static String title(BuiltIn game) {
    return switch (game) {
      case MOUNTAINS -> "Move Mountains";
      case BASH -> "Bash's game";
      case COUNT -> "Count to 100";
      case WYTHOFF -> "Wythoff's game";
      case FIBONACCI -> "Fibonacci nim";
      case EUCLID -> "Euclid's game";
      case CANDY -> "Candy";
      case TRIANGLES -> "The black triangle";
      case ENDS -> "Ends of a row";
      case NIM -> "Nim";
      case GRUNDY -> "Grundy's game";
    };
  }
}
