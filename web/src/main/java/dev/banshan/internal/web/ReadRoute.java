package dev.banshan.internal.web;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Signature;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.games.BuiltIn;
import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.lang.syntax.RuleError;
import dev.banshan.internal.play.Introduction;
import dev.banshan.internal.question.Binding;
import dev.banshan.internal.question.Games;
import dev.banshan.internal.report.AnswerJson;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.work.Budget;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Describes a game and reads a position, solving nothing. Bad values are a {@code problem} beside
 * the description rather than an error, since the rules are still worth showing.
 */
final class ReadRoute implements Route {
  @Override
  public Json.Fields answer(GameCache cache, Request request, Budget budget) {
    Ruleset rules = cache.rules();
    Language language = request.language();
    String values = request.has("values") ? request.text("values") : Examples.of(rules, budget);
    Json.Fields position = position(cache, values, request, budget);
    return json -> {
      describe(json, rules, language);
      json.writeStringField("values", values);
      position.write(json);
    };
  }

  private static Json.Fields position(
      GameCache cache, String values, Request request, Budget budget) {
    try {
      List<Position> parts = cache.question(values, request.flag("misere"), budget).parts();
      return json -> AnswerJson.sum(json, "position", parts, Numerals.writer(10, true));
    } catch (RuleError e) {
      throw e;
    } catch (BadInput e) {
      return json -> json.writeStringField("problem", e.text().show(request.language()));
    }
  }

  private static void describe(JsonGenerator json, Ruleset rules, Language language)
      throws IOException {
    Signature signature = rules.signature();
    String source = Games.ruleGame(rules).map(RuleGame::source).orElse("");
    json.writeStringField("name", signature.name());
    json.writeBooleanField("builtIn", BuiltIn.of(rules).isPresent());
    json.writeStringField("source", source);
    Optional<Introduction> about = Introduction.of(rules, language);
    json.writeStringField("title", about.map(Introduction::title).orElse(signature.name()));
    json.writeStringField("description", about.map(Introduction::description).orElse(""));
    json.writeStringField("usage", Binding.usage(signature).show(language));
    json.writeStringField("convention", rules.convention().name().toLowerCase(Locale.ROOT));
    json.writeBooleanField(
        "flips", rules.convention() == Convention.NORMAL && !rules.endsOutright());
    variables(json, "state", signature.state());
    variables(json, "parameters", signature.parameters());
  }

  private static void variables(JsonGenerator json, String field, List<Variable> variables)
      throws IOException {
    json.writeArrayFieldStart(field);
    for (Variable variable : variables) {
      json.writeStartObject();
      json.writeStringField("name", variable.name());
      json.writeNumberField("depth", variable.depth());
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}
