package dev.banshan.internal.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.banshan.internal.game.Answer;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Verdict;
import dev.banshan.internal.math.Numerals;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An answer as the fields of a JSON object. Integers are strings, and always whole. */
public final class AnswerJson implements Json.Fields {
  private final Answer answer;
  private final Function<BigInteger, String> numerals;
  private final UnaryOperator<String> translation;

  public AnswerJson(Answer answer, int radix) {
    this(answer, radix, UnaryOperator.identity());
  }

  public AnswerJson(Answer answer, int radix, UnaryOperator<String> translation) {
    this.answer = answer;
    this.numerals = Numerals.writer(radix, true);
    this.translation = translation;
  }

  @Override
  public void write(JsonGenerator json) throws IOException {
    if (!answer.question().parts().isEmpty()) {
      sum(json, "position", answer.question().parts(), numerals);
    }
    findings(json, answer);
    Answer guess = answer.guess();
    if (guess != null) {
      json.writeObjectFieldStart("guess");
      findings(json, guess);
      json.writeEndObject();
    }
  }

  private void findings(JsonGenerator json, Answer answer) throws IOException {
    Verdict verdict = answer.verdict();
    json.writeStringField("outcome", verdict.outcome().toString());
    json.writeStringField("status", verdict.status().toString());
    json.writeStringField("method", verdict.method().toString());
    number(json, "grundy", verdict.grundy());
    number(json, "score", verdict.score());
    number(json, "moveCount", answer.moveCount());
    json.writeStringField("explanation", answer.explanation().show(numerals, translation));
    json.writeArrayFieldStart("moves");
    for (Move move : answer.moves()) {
      json.writeStartObject();
      json.writeStringField("text", move.text().show(numerals, translation));
      number(json, "gain", verdict.score() == null ? null : move.gain());
      sum(json, "to", move.to(), numerals);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  /** Writes a field like {@code "to":[{"game":"bash","at":["8","3"]}]}. */
  public static void sum(
      JsonGenerator json, String field, List<Position> parts, Function<BigInteger, String> numerals)
      throws IOException {
    json.writeArrayFieldStart(field);
    for (Position part : parts) {
      json.writeStartObject();
      json.writeStringField("game", part.rules().signature().name());
      json.writeArrayFieldStart("at");
      for (Value value : part.values()) {
        json.writeString(value.show(numerals));
      }
      json.writeEndArray();
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void number(JsonGenerator json, String field, @Nullable BigInteger number)
      throws IOException {
    if (number != null) {
      json.writeStringField(field, numerals.apply(number));
    }
  }
}
