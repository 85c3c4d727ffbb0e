package dev.banshan.internal.web;

import dev.banshan.internal.game.Answer;
import dev.banshan.internal.game.Budget;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Status;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Verdict;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.search.Sums;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/**
 * Positions for a sheet of exercises, with their answers. They are no larger than the one given, a
 * third are losses if that many turn up, and the same {@code seed} gives the same sheet. Only
 * proved answers go into the key.
 */
final class ExercisesRoute implements Route {
  private static final int CANDIDATES = 240;
  private static final int MOVES_PICKED_FROM = 40;
  private static final BigInteger LEAST_RANGE = BigInteger.valueOf(20);
  private static final BigInteger MOST_RANGE = BigInteger.valueOf(200);

  @Override
  public List<String> fields() {
    return List.of("count", "seed");
  }

  @Override
  public Json.Fields answer(Desk desk, Request request, Budget budget) {
    int count = request.number("count", 8, 1, 24);
    Random random = new Random(request.number("seed", 1, 0, Integer.MAX_VALUE));
    Question start = desk.question(request, budget);
    List<Question> losses = new ArrayList<>();
    List<Question> others = new ArrayList<>();
    Budget sorting = budget.share(0.5);
    for (Question question : candidates(start, random, budget)) {
      Verdict verdict = Marks.attempt(() -> desk.engine().analyse(question, sorting), sorting);
      if (verdict.status() == Status.PROVED) {
        (verdict.outcome() == Outcome.LOSS ? losses : others).add(question);
      }
    }
    int lost = Math.min(losses.size(), Math.max((count + 1) / 3, count - others.size()));
    List<Question> chosen = new ArrayList<>(losses.subList(0, lost));
    chosen.addAll(others.subList(0, Math.min(others.size(), count - lost)));
    Collections.shuffle(chosen, random);
    List<Answer> answers =
        chosen.stream()
            .map(question -> desk.engine().answer(question, 3, budget))
            .filter(answer -> answer.verdict().status() == Status.PROVED)
            .toList();
    return json -> {
      json.writeArrayFieldStart("exercises");
      for (Answer answer : answers) {
        json.writeStartObject();
        request.tongue().fields(answer).write(json);
        json.writeEndObject();
      }
      json.writeEndArray();
    };
  }

  /** Positions that have a move: the given one with other numbers, or a few moves on from it. */
  private static Set<Question> candidates(Question start, Random random, Budget budget) {
    Set<Question> found = new LinkedHashSet<>();
    boolean numbers =
        start.parts().stream()
            .allMatch(part -> part.state().stream().allMatch(Value.Int.class::isInstance));
    for (int i = 0; i < CANDIDATES; i++) {
      budget.check();
      Question question = numbers ? redrawn(start, random, budget) : walked(start, random, budget);
      if (Sums.moves(question, budget).hasNext()) {
        found.add(question);
      }
    }
    return found;
  }

  private static Question redrawn(Question start, Random random, Budget budget) {
    List<Position> parts = new ArrayList<>();
    for (Position part : start.parts()) {
      List<Value> state = new ArrayList<>();
      for (Value value : part.state()) {
        int range = value.number().max(LEAST_RANGE).min(MOST_RANGE).intValue();
        state.add(Value.of(2L + random.nextInt(range - 1)));
      }
      Position other = part.withState(state);
      if (other.rules().objection(other, budget).isPresent()) {
        return walked(start, random, budget);
      }
      parts.add(other);
    }
    return new Question(parts, start.convention());
  }

  private static Question walked(Question start, Random random, Budget budget) {
    Question question = start;
    for (int steps = random.nextInt(5); steps > 0; steps--) {
      List<Move> moves = Moves.of(question, MOVES_PICKED_FROM, budget).first();
      if (!moves.isEmpty()) {
        question = question.after(moves.get(random.nextInt(moves.size())));
      }
    }
    return question;
  }
}
