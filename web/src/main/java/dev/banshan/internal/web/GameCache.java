package dev.banshan.internal.web;

import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.Discoverer;
import dev.banshan.internal.engine.Engine;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Side;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.question.Binding;
import dev.banshan.internal.question.Games;
import dev.banshan.internal.question.Questions;
import dev.banshan.internal.question.Rows;
import dev.banshan.internal.question.ValueReader;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One game, with an engine that remembers its tables and patterns. One job uses it at a time. */
final class GameCache {
  /** The game that a request names, or the rules that it holds; the other is empty. */
  record Key(String game, String rules) {
    static Key of(Request request) {
      if (request.has("game") == request.has("rules")) {
        throw new BadInput(Text.of("web.gameCache.giveEitherGame"));
      }
      if (request.has("game") && request.text("game").isBlank()) {
        throw new BadInput(Text.of("web.gameCache.gameEmpty"));
      }
      return new Key(request.text("game").strip(), request.text("rules"));
    }
  }

  /** A word at the start of the values that is not the name of one, as in {@code k=3}. */
  private static final Pattern LEADING_GAME =
      Pattern.compile("\\s*(\\p{L}[^\\s=]*+)\\s++(?!=)(.*)", Pattern.DOTALL);

  private final Ruleset rules;
  private final Questions questions = new Questions(this::named);
  private final Engine engine = new Engine();

  GameCache(Key key) {
    rules = key.game().isEmpty() ? RuleGame.parse("rules", key.rules()) : Games.named(key.game());
  }

  /** Never {@link Games#load}, which would read a file. */
  private Ruleset named(String word) {
    return word.equals(rules.signature().name()) ? rules : Games.named(word);
  }

  Ruleset rules() {
    return rules;
  }

  Engine engine() {
    return engine;
  }

  /** The position or sum of a request's {@code values}, {@code misere} and {@code first}. */
  Question question(Request request, Budget budget) {
    return question(request.text("values"), request.flag("misere"), budget)
        .by(request.has("first") ? Side.named(request.text("first")) : Side.LEFT);
  }

  /** A sum may begin with another game's name, since play can use up the part that came first. */
  Question question(String values, boolean misere, Budget budget) {
    Matcher named = LEADING_GAME.matcher(values);
    return named.matches() && !Rows.isRow(rules.signature(), named.group(1))
        ? questions.read(questions.game(named.group(1)), named.group(2), misere, budget)
        : questions.read(rules, values, misere, budget);
  }

  /** What patterns are sought for, given the parameters to fix: {@code k=3}. */
  Subject subject(String fixed, boolean misere, Budget budget) {
    return Discoverer.subject(
        rules, Binding.parameters(rules, List.of(fixed), budget), misere, budget);
  }

  /** Reads a part as answers write it: {@code {"game":"bash","at":["8","3"]}}. */
  Position position(Request part, Budget budget) {
    Ruleset game = questions.game(part.text("game"));
    List<ValueReader.Item> items =
        ValueReader.read(game.signature(), String.join(" ", part.texts("at")), budget);
    return Binding.positions(game, items, budget).get(0);
  }
}
