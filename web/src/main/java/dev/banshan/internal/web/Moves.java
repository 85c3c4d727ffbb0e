package dev.banshan.internal.web;

import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.search.Sums;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.work.Budget;
import java.util.Iterator;
import java.util.List;

/** The first moves of a position, and whether there are more. */
record Moves(List<Move> first, boolean more) {
  /** About how long a list may be, so that a huge position lists few moves. */
  private static final int MOST_CHARACTERS = 600_000;

  private static final int MOST_ON_HEAPS = 600;
  private static final int MOST_ON_BOARDS = 2500;

  static Moves of(Question question, int most, Budget budget) {
    Iterator<Move> all = Lazy.distinct(Sums.moves(question, budget), move -> move);
    long size = 1;
    for (Position part : question.parts()) {
      size += length(part.values());
    }
    List<Move> first = Lazy.take(all, (int) Math.min(most, 1 + MOST_CHARACTERS / size));
    return new Moves(first, all.hasNext());
  }

  private static long length(List<Value> values) {
    long length = 0;
    for (Value value : values) {
      length +=
          value instanceof Value.Int ? 2 + value.number().bitLength() / 3 : length(value.items());
    }
    return length;
  }

  /** As many as can be clicked on a board, or in a few heaps. */
  static Moves toClick(Question question, Budget budget) {
    boolean lettered =
        question.parts().stream().anyMatch(part -> !part.rules().signature().lettered().isEmpty());
    return of(question, lettered ? MOST_ON_BOARDS : MOST_ON_HEAPS, budget);
  }

  Json.Fields fields(Language language) {
    return json -> {
      PageJson.objects(
          json, "moves", first.stream().map(move -> PageJson.move(move, language)).toList());
      json.writeBooleanField("more", more);
    };
  }
}
