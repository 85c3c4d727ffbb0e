package dev.banshan.internal.web;

import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Signature;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.lang.syntax.RuleError;
import dev.banshan.internal.play.Introduction;
import dev.banshan.internal.play.Objective;
import dev.banshan.internal.question.Binding;
import dev.banshan.internal.question.Games;
import dev.banshan.internal.quotient.HeapOptions;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.work.Budget;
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
      describe(rules, language).write(json);
      json.writeStringField("values", values);
      position.write(json);
    };
  }

  private static Json.Fields position(
      GameCache cache, String values, Request request, Budget budget) {
    Language language = request.language();
    Question question;
    try {
      question = cache.question(values, request.flag("misere"), budget);
    } catch (RuleError e) {
      throw e;
    } catch (BadInput e) {
      return json -> json.writeStringField("problem", e.text().show(language));
    }
    List<Ruleset> games = question.parts().stream().map(Position::rules).distinct().toList();
    return json -> {
      PageJson.sum(json, "position", question.parts());
      PageJson.objects(
          json, "games", games.stream().map(game -> describe(game, language)).toList());
      json.writeStringField("goal", Objective.of(question).show(language));
      json.writeBooleanField("partisan", !question.impartial());
    };
  }

  private static Json.Fields describe(Ruleset rules, Language language) {
    Signature signature = rules.signature();
    Optional<Introduction> about = Introduction.of(rules, language);
    return json -> {
      new Shape(rules).write(json);
      json.writeStringField("source", Games.ruleGame(rules).map(RuleGame::source).orElse(""));
      json.writeStringField("title", about.map(Introduction::title).orElse(signature.name()));
      json.writeStringField("description", about.map(Introduction::description).orElse(""));
      json.writeStringField("usage", Binding.usage(signature).show(language));
      json.writeStringField("convention", rules.convention().name().toLowerCase(Locale.ROOT));
      json.writeBooleanField(
          "flips", rules.convention() == Convention.NORMAL && !rules.endsOutright());
      json.writeBooleanField("hasQuotient", HeapOptions.refusal(rules).isEmpty());
    };
  }
}
