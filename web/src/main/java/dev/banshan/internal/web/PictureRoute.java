package dev.banshan.internal.web;

import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The outcomes and values of a box of positions. Along each of one or two {@code axes} a number of
 * the state runs {@code from} a first value through {@code count} of them; the other values are the
 * position's own. The first axis runs fastest. What the time does not reach is marked unknown.
 */
final class PictureRoute implements Route {
  private static final int MOST_CELLS = 128 * 128;

  @Override
  public List<String> fields() {
    return List.of("axes");
  }

  @Override
  public Json.Fields answer(GameCache cache, Request request, Budget budget) {
    Question question = cache.question(request, budget);
    List<Position> cells = box(question.parts().get(0), request.objects("axes"));
    List<@Nullable Question> questions = new ArrayList<>();
    for (Position cell : cells) {
      questions.add(
          exists(cell, budget)
              ? new Question(List.of(cell), question.convention()).by(question.mover())
              : null);
    }
    List<Mark> marks = Mark.all(questions, cache.engine(), budget);
    return json -> {
      PageJson.strings(json, "numbers", marks.stream().map(Mark::number).toList());
      json.writeStringField(
          "letters",
          marks.stream().map(mark -> String.valueOf(mark.letter())).collect(Collectors.joining()));
    };
  }

  private static List<Position> box(Position centre, List<Request> axes) {
    if (axes.isEmpty() || axes.size() > 2) {
      throw new BadInput(Text.of("web.pictureRoute.pictureOneAxis"));
    }
    List<Position> cells = List.of(centre);
    for (Request axis : axes) {
      int index = axis.number("index", 0, 0, centre.state().size() - 1);
      int count = axis.number("count", 1, 1, MOST_CELLS / cells.size());
      BigInteger from = Numerals.parse(axis.text("from"));
      if (!(centre.values().get(index) instanceof Value.Int) || from.signum() < 0) {
        throw new BadInput(Text.of("web.pictureRoute.axisRunsOver"));
      }
      if (from.bitLength() > 4096) {
        throw new BadInput(Text.of("web.pictureRoute.numbersLongNo"));
      }
      List<Position> wider = new ArrayList<>();
      for (int step = 0; step < count; step++) {
        Value value = Value.of(from.add(BigInteger.valueOf(step)));
        for (Position cell : cells) {
          List<Value> state = new ArrayList<>(cell.state());
          state.set(index, value);
          wider.add(cell.withState(state));
        }
      }
      cells = wider;
    }
    return cells;
  }

  /** With no time left to tell, it is taken to exist, and so is shown as unknown. */
  private static boolean exists(Position cell, Budget budget) {
    try {
      return budget.spent() || cell.rules().objection(cell, budget).isEmpty();
    } catch (OutOfBudget e) {
      return true;
    }
  }
}
