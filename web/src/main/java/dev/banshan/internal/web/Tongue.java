package dev.banshan.internal.web;

import dev.banshan.internal.answer.Answer;
import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.report.AnswerJson;
import dev.banshan.internal.report.Json;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.text.Text;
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

  private Language language() {
    return Language.tagged(tag).orElseThrow();
  }

  // TRANSITION: every message is to be a Text, and Language is to replace this class.
  String message(@Nullable String english) {
    return Objects.requireNonNullElse(english, "");
  }

  String show(Text text) {
    return text.show(language(), Numerals.writer(10, true));
  }

  Json.Fields fields(Answer answer) {
    return new AnswerJson(answer, 10, language());
  }
}
