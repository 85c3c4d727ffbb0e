package dev.banshan.internal.web;

import dev.banshan.internal.game.Text;
import dev.banshan.internal.math.BadInput;
import dev.banshan.internal.math.Numerals;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A human language of answers. What its catalogue lacks stays in English. */
enum Tongue {
  ENGLISH,
  CHINESE;

  /** The language of a tag; English without one. */
  static Tongue named(String tag) {
    return switch (tag) {
      case "", "en" -> ENGLISH;
      case "zh" -> CHINESE;
      default -> throw new BadInput("'lang' must be en or zh");
    };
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
    return text.show(Numerals.writer(10, true), this::template);
  }
}
