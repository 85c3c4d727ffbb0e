package dev.banshan.internal.web;

import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The picture where no box will do: a position's moves, with a mark for what each of the first
 * leaves, and for each part of a sum.
 */
final class OptionsRoute implements Route {
  private static final int MOST_MARKED = 36;
  private static final int MOST_PARTS = 16;

  @Override
  public Json.Fields answer(GameCache cache, Request request, Budget budget) {
    Question question = cache.question(request, budget);
    Moves moves = Moves.toClick(question, budget);
    List<Position> parts = question.parts();
    List<@Nullable Question> asked = new ArrayList<>();
    if (parts.size() > 1
        && parts.size() <= MOST_PARTS
        && question.convention() == Convention.NORMAL) {
      parts.forEach(part -> asked.add(Question.of(part)));
    }
    int ofParts = asked.size();
    moves.first().stream().limit(MOST_MARKED).forEach(move -> asked.add(question.after(move)));
    List<Mark> marks = Mark.all(asked, cache.engine(), budget);
    return json -> {
      moves.fields(request.language()).write(json);
      PageJson.objects(json, "parts", marks.subList(0, ofParts));
      PageJson.objects(json, "marks", marks.subList(ofParts, marks.size()));
    };
  }
}
