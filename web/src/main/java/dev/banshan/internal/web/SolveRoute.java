package dev.banshan.internal.web;

import dev.banshan.internal.answer.Answer;
import dev.banshan.internal.report.AnswerJson;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.value.form.Thermograph;
import dev.banshan.internal.work.Budget;
import java.util.List;

/** What {@code banshan solve --json} prints; if it is {@code drawn}, with a thermograph too. */
record SolveRoute(boolean drawn) implements Route {
  @Override
  public List<String> fields() {
    return List.of("moves", "guess", "outcomes");
  }

  @Override
  public Json.Fields answer(GameCache cache, Request request, Budget budget) {
    int mostMoves = request.number("moves", 10, 0, Bounds.MOST_MOVES);
    Answer answer =
        cache
            .engine()
            .guessing(request.flag("guess"))
            .valuing(!request.flag("outcomes"))
            .answer(reading -> cache.question(request, reading), mostMoves, budget);
    return json -> {
      new AnswerJson(answer, 10, request.language()).write(json);
      Thermograph graph = answer.thermograph();
      if (drawn && graph != null) {
        PageJson.object(json, "thermograph", new ThermographJson(graph));
      }
    };
  }
}
