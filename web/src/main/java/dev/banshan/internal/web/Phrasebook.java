package dev.banshan.internal.web;

import dev.banshan.internal.game.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Translations, keyed by their English. A file holds pairs of lines, the English and then its
 * translation, with blank lines between pairs. {@code {}} stands for an argument, and {@code {0}}
 * in a translation for the first.
 */
final class Phrasebook {
  static final Phrasebook CHINESE = new Phrasebook(read("templates.zh"), read("messages.zh"));

  /** Matching backtracks, and what is longer than this is a formula or a table, not words. */
  private static final int LONGEST_MESSAGE = 600;

  private static final Pattern SENTENCE_BREAK = Pattern.compile("(?<=\\.) (?=[A-Z]|\\d+ heaps)");

  private record Shape(Pattern english, String translation) {}

  private final Map<String, String> templates;
  private final List<Shape> messages = new ArrayList<>();

  private Phrasebook(Map<String, String> templates, Map<String, String> messages) {
    this.templates = templates;
    messages.forEach(
        (english, translation) -> {
          Stream<String> fixed = Stream.of(english.split("\\{}", -1)).map(Pattern::quote);
          String shape = fixed.collect(Collectors.joining("(.+?)"));
          this.messages.add(new Shape(Pattern.compile(shape), translation));
        });
  }

  /** The pairs of a file beside this class, in order. */
  static Map<String, String> read(String name) {
    try (InputStream in = Objects.requireNonNull(Phrasebook.class.getResourceAsStream(name))) {
      List<String> lines =
          new String(in.readAllBytes(), StandardCharsets.UTF_8)
              .lines()
              .filter(line -> !line.isEmpty() && !line.startsWith("# "))
              .toList();
      Map<String, String> pairs = new LinkedHashMap<>();
      for (int i = 0; i < lines.size(); i += 2) {
        pairs.put(lines.get(i), lines.get(i + 1));
      }
      return pairs;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  String template(String english) {
    return templates.getOrDefault(english, english);
  }

  String message(String english) {
    return SENTENCE_BREAK.splitAsStream(english).map(this::phrase).collect(Collectors.joining(" "));
  }

  /** By the first shape that fits; what fills its gaps is translated in turn. */
  private String phrase(String english) {
    if (english.length() > LONGEST_MESSAGE) {
      return english;
    }
    for (Shape shape : messages) {
      Matcher match = shape.english().matcher(english);
      if (match.matches()) {
        List<String> gaps =
            IntStream.rangeClosed(1, match.groupCount())
                .mapToObj(gap -> phrase(match.group(gap)))
                .toList();
        return new Text(shape.translation(), gaps).toString();
      }
    }
    return english;
  }
}
