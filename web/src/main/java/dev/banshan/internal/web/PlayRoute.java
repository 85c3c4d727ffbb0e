package dev.banshan.internal.web;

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
import dev.banshan.internal.text.Language;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * One step of a match. The client keeps the {@code history}, as the moves that it was sent, and
 * they are taken on trust: it can cheat nobody else. With an {@code entry} the human makes that
 * move; otherwise the computer makes its own, if it is its turn.
 */
final class PlayRoute implements Route {

  private static final long MOVE_STEPS = 10 * Budget.SECOND;

  @Override
  public List<String> fields() {
    return List.of("computerStarts", "history", "entry", "hint");
  }

  @Override
  public Json.Fields answer(GameCache cache, Request request, Budget budget) {
    Language language = request.language();
    Engine engine = cache.engine().valuing(false);
    Opponent opponent = new Opponent(engine);
    Match match = replay(cache, request, budget);
    if (match.result(budget).isPresent()) {
      return standing(match, opponent, language, budget);
    }
    if (match.toMove() == Player.COMPUTER) {
      Opponent.Choice choice = opponent.choose(match, budget.allow(MOVE_STEPS));
      return after(match, choice.move(), choice.status(), opponent, language, budget.withGrace());
    }
    if (request.flag("hint")) {
      return hint(match, opponent, engine, language, budget);
    }
    if (!request.has("entry")) {
      return standing(match, opponent, language, budget);
    }
    try {
      Move move = Notation.read(match.question(), request.text("entry"), budget);
      return after(match, move, Status.PROVED, opponent, language, budget);
    } catch (IllegalMove e) {
      return json -> json.writeStringField("illegal", e.text().show(language));
    }
  }

  private static Match replay(GameCache cache, Request request, Budget budget) {
    Player starter = request.flag("computerStarts") ? Player.COMPUTER : Player.HUMAN;
    Match match = new Match(cache.question(request, budget), starter);
    for (Request move : request.objects("history")) {
      budget.check();
      List<Position> to = move.objects("to").stream().map(p -> cache.position(p, budget)).toList();
      Text text = Text.plain(move.text("text"));
      match = match.after(new Move(text, to, Numerals.parse(move.text("gain"))));
    }
    return match;
  }

  private static Json.Fields after(
      Match match, Move move, Status status, Opponent opponent, Language language, Budget budget) {
    Json.Fields standing = standing(match.after(move), opponent, language, budget);
    return json -> {
      PageJson.object(json, "played", PageJson.move(move, language));
      json.writeBooleanField("guessed", status == Status.NONE);
      standing.write(json);
    };
  }

  private static Json.Fields hint(
      Match match, Opponent opponent, Engine engine, Language language, Budget budget) {
    Text hint = opponent.hint(match, budget.allow(MOVE_STEPS));
    Text why = opponent.why(match, budget.allow(MOVE_STEPS));
    Answer answer = engine.answer(match.question(), 1, budget.allow(MOVE_STEPS));
    return json -> {
      json.writeStringField("hint", hint.show(language));
      json.writeStringField("why", why.show(language));
      for (Move best : answer.moves()) {
        PageJson.object(json, "best", PageJson.move(best, language));
      }
    };
  }

  private static Json.Fields standing(
      Match match, Opponent opponent, Language language, Budget budget) {
    Optional<Outcome> result = match.result(budget);
    if (result.isPresent()) {
      Text review = result.get() == Outcome.LOSS ? opponent.review(match, budget) : Text.EMPTY;
      BigInteger payoff = match.payoff(budget);
      return json -> {
        json.writeStringField("result", result.get().toString());
        if (payoff.signum() != 0) {
          json.writeStringField("payoff", payoff.toString());
        }
        json.writeStringField("review", review.show(language));
      };
    }
    return match.toMove() == Player.HUMAN
        ? choices(match.question(), language, budget)
        : json -> {};
  }

  private static Json.Fields choices(Question question, Language language, Budget budget) {
    Text prompt = Notation.prompt(question, budget);
    Moves moves = Moves.toClick(question, budget);
    return json -> {
      json.writeStringField("prompt", prompt.show(language));
      moves.fields(language).write(json);
    };
  }
}
