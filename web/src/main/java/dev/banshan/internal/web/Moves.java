package dev.banshan.internal.web;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.report.AnswerJson;
import dev.banshan.internal.search.Sums;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.work.Budget;
import java.io.IOException;
import java.util.Iterator;
import java.util.List;

/** The first moves of a position, and whether there are more. */
record Moves(List<Move> first, boolean more) {
  /** About how long a list may be, so that a huge position lists few moves. */
  private static final int MOST_CHARACTERS = 400_000;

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

  /** The fields of a move, as in an answer. */
  static void write(JsonGenerator json, Move move, Language language) throws IOException {
    json.writeStringField("text", move.text().show(language));
    json.writeStringField("gain", move.gain().toString());
    AnswerJson.sum(json, "to", move.to(), Numerals.writer(10, true));
  }
}
