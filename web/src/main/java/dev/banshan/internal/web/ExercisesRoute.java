package dev.banshan.internal.web;

import dev.banshan.internal.answer.Answer;
import dev.banshan.internal.answer.Status;
import dev.banshan.internal.engine.Engine;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.report.AnswerJson;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A sheet of exercises, with their answers. The same {@code seed} gives the same sheet. */
final class ExercisesRoute implements Route {
  private static final int MOST_QUESTIONS = 60;

  @Override
  public List<String> fields() {
    return List.of("count", "seed");
  }

  @Override
  public Json.Fields answer(GameCache cache, Request request, Budget budget) {
    int count = request.number("count", 8, 1, MOST_QUESTIONS);
    long seed = request.number("seed", 1, 0, Integer.MAX_VALUE);
    // With the name, sheet 1 does not have the same run of answers in every game.
    Random random = new Random(seed << 32 ^ cache.rules().signature().name().hashCode());
    // What earlier requests left in an engine could change the words of the key.
    Engine engine = new Engine().valuing(false);
    List<Json.Fields> exercises = new ArrayList<>();
    for (Question question :
        new QuestionPool(count, random).choose(cache.question(request, budget), budget)) {
      Answer answer = engine.answer(question, 3, budget);
      if (answer.verdict().status() != Status.PROVED) {
        // Leaving it out would give another sheet for the same seed.
        throw new Refusal(Refusal.PAST_BOUNDS, answer.explanation());
      }
      exercises.add(
          json -> {
            new AnswerJson(answer, 10, request.language()).write(json);
            PageJson.sum(json, "drawn", question.parts());
          });
    }
    return json -> PageJson.objects(json, "exercises", exercises);
  }
}
