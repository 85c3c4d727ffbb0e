package dev.banshan.internal.web;

import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.List;

/** A position's first moves, each marked with what it leaves: the picture where no box will do. */
final class OptionsRoute implements Route {
  private static final int MOST = 36;

  @Override
  public Json.Fields answer(GameCache cache, Request request, Budget budget) {
    Question question = cache.question(request, budget);
    Moves moves = Moves.of(question, MOST, budget);
    List<Verdict> verdicts = new ArrayList<>();
    for (Move move : moves.first()) {
      verdicts.add(
          Marks.attempt(() -> cache.engine().analyse(question.after(move), budget), budget));
    }
    return json -> {
      json.writeArrayFieldStart("options");
      for (int i = 0; i < verdicts.size(); i++) {
        json.writeStartObject();
        Moves.write(json, moves.first().get(i), request.language());
        json.writeStringField("letter", String.valueOf(Marks.letter(verdicts.get(i))));
        json.writeStringField("number", Marks.number(verdicts.get(i)));
        json.writeEndObject();
      }
      json.writeEndArray();

      json.writeBooleanField("more", moves.more());
    };
  }
}
