package dev.banshan.internal.web;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.banshan.internal.answer.Answer;
import dev.banshan.internal.answer.Status;
import dev.banshan.internal.engine.Engine;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.games.IllegalMove;
import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.play.Match;
import dev.banshan.internal.play.Notation;
import dev.banshan.internal.play.Opponent;
import dev.banshan.internal.play.Player;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * One step of a match. The client keeps the {@code history}, as the moves that it was sent, and
 * they are taken on trust: it can cheat nobody else. With an {@code entry} the human makes that
 * move; otherwise the computer makes its own, if it is its turn.
 */
final class PlayRoute implements Route {
  private static final int MOST_LISTED = 400;

  @Override
  public List<String> fields() {
    return List.of("computerStarts", "history", "entry", "hint");
  }

  @Override
  public Json.Fields answer(GameCache desk, Request request, Budget budget) {
    Tongue tongue = request.tongue();
    Opponent opponent = new Opponent(desk.engine());
    Match match = replay(desk, request, budget);
    if (match.result(budget).isPresent()) {
      return standing(match, opponent, tongue, budget);
    }
    if (match.toMove() == Player.COMPUTER) {
      Opponent.Choice choice = opponent.choose(match, budget.share(0.5));
      return after(match, choice.move(), choice.status(), opponent, tongue, budget);
    }
    if (request.flag("hint")) {
      return hint(match, opponent, desk.engine(), tongue, budget);
    }
    if (!request.has("entry")) {
      return standing(match, opponent, tongue, budget);
    }
    try {
      Move move = Notation.read(match.question(), request.text("entry"), budget);
      return after(match, move, Status.PROVED, opponent, tongue, budget);
    } catch (IllegalMove e) {
      return json -> json.writeStringField("illegal", tongue.show(e.text()));
    }
  }

  private static Match replay(GameCache desk, Request request, Budget budget) {
    Player starter = request.flag("computerStarts") ? Player.COMPUTER : Player.HUMAN;
    Match match = new Match(desk.question(request, budget), starter);
    for (Request move : request.objects("history")) {
      budget.check();
      List<Position> to = move.objects("to").stream().map(p -> desk.position(p, budget)).toList();
      Text text = Text.symbols("{}", move.text("text"));
      match = match.after(new Move(text, to, Numerals.parse(move.text("gain"))));
    }
    return match;
  }

  private static Json.Fields after(
      Match match, Move move, Status status, Opponent opponent, Tongue tongue, Budget budget) {
    Json.Fields standing = standing(match.after(move), opponent, tongue, budget);
    return json -> {
      move(json, "played", move, tongue);
      json.writeBooleanField("guessed", status == Status.NONE);
      standing.write(json);
    };
  }

  private static Json.Fields hint(
      Match match, Opponent opponent, Engine engine, Tongue tongue, Budget budget) {
    Text hint = opponent.hint(match, budget.share(0.6));
    Answer answer = engine.answer(match.question(), 1, budget);
    return json -> {
      json.writeStringField("hint", tongue.show(hint));
      json.writeStringField("why", tongue.show(answer.explanation()));
      for (Move best : answer.moves()) {
        move(json, "best", best, tongue);
      }
    };
  }

  private static Json.Fields standing(
      Match match, Opponent opponent, Tongue tongue, Budget budget) {
    Optional<Outcome> result = match.result(budget);
    if (result.isPresent()) {
      Text review =
          result.get() == Outcome.LOSS ? opponent.review(match, budget) : Text.symbols("");
      return json -> {
        json.writeStringField("result", result.get().toString());
        json.writeStringField("review", tongue.show(review));
      };
    }
    return match.toMove() == Player.HUMAN ? choices(match.question(), tongue, budget) : json -> {};
  }

  private static Json.Fields choices(Question question, Tongue tongue, Budget budget) {
    Text prompt = Notation.prompt(question, budget);
    Moves moves = Moves.of(question, MOST_LISTED, budget);
    return json -> {
      json.writeStringField("prompt", tongue.show(prompt));
      json.writeArrayFieldStart("moves");
      for (Move move : moves.first()) {
        json.writeStartObject();
        write(json, move, tongue);
        json.writeEndObject();
      }
      json.writeEndArray();
      json.writeBooleanField("more", moves.more());
    };
  }

  private static void move(JsonGenerator json, String field, Move move, Tongue tongue)
      throws IOException {
    json.writeObjectFieldStart(field);
    write(json, move, tongue);
    json.writeEndObject();
  }

  /** With its words in every language, since the page may change its own during the match. */
  private static void write(JsonGenerator json, Move move, Tongue tongue) throws IOException {
    Moves.write(json, move, tongue);
    json.writeObjectFieldStart("texts");
    for (Tongue each : Tongue.values()) {
      json.writeStringField(each.tag(), each.show(move.text()));
    }
    json.writeEndObject();
  }
}
