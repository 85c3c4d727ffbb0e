package dev.banshan.internal.web;

import dev.banshan.internal.game.Answer;
import dev.banshan.internal.game.Text;
import dev.banshan.internal.math.BadInput;
import dev.banshan.internal.math.Numerals;
import dev.banshan.internal.report.AnswerJson;
import dev.banshan.internal.report.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A human language of answers. What its catalogue lacks stays in English. */
enum Tongue {
  ENGLISH("en"),
  CHINESE("zh");

  private final String tag;

  Tongue(String tag) {
    this.tag = tag;
  }

  String tag() {
    return tag;
  }

  /** The language of a tag; English without one. */
  static Tongue named(String tag) {
    for (Tongue tongue : values()) {
      if (tag.isEmpty() || tag.equals(tongue.tag)) {
        return tongue;
      }
    }
    throw new BadInput("'lang' must be en or zh");
  }

  /** Translates the template of a {@link Text}. */
  String template(String english) {
    return this == ENGLISH ? english : Phrasebook.CHINESE.template(english);
  }

  /** Translates words that already have their numbers and names in them. */
  String message(@Nullable String english) {
    String words = Objects.requireNonNullElse(english, "");
    return this == ENGLISH ? words : Phrasebook.CHINESE.message(words);
  }

  String show(Text text) {
    if (this == ENGLISH) {
      return text.show(Numerals.writer(10, true));
    }
    // Sentences are joined by spaces, which Chinese does not write.
    return withMessages(text).show(Numerals.writer(10, true), this::template).replace("。 ", "。");
  }

  /** What {@code solve --json} prints, in this language. */
  Json.Fields fields(Answer answer) {
    if (this == ENGLISH) {
      return new AnswerJson(answer, 10);
    }
    return new AnswerJson(worded(answer), 10, this::template);
  }

  private Answer worded(Answer answer) {
    Text why = Text.of("{}", show(answer.explanation()));
    Answer guess = answer.guess();
    return new Answer(
        answer.question(),
        answer.verdict(),
        answer.moves(),
        answer.moveCount(),
        why,
        guess == null ? null : worded(guess));
  }

  /** Claims and limits stand in a text as finished words. */
  private Text withMessages(Text text) {
    List<Object> arguments = new ArrayList<>(text.arguments());
    arguments.replaceAll(
        argument ->
            argument instanceof Text inner
                ? withMessages(inner)
                : argument instanceof String words ? message(words) : argument);
    return new Text(text.template(), arguments);
  }
}
