package dev.banshan.internal.emit;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The helpers and imports of one language, from a resource in which a line {@code @@ NAMES} begins
 * the text that defines those names. A program gets just the ones that it mentions.
 */
final class Library {
  private static final Pattern WORD =
      Pattern.compile(
          "\"(?:[^\"\\\\\n]++|\\\\.)*+\"|(?m:^\\s*(?:#|//) .*)|(?<![\\w.])([A-Za-z_]\\w*)");

  /** The text that defines some names. */
  record Section(List<String> names, String text) {
    boolean isImport() {
      return Stream.of("import ", "from ", "#include").anyMatch(text::startsWith);
    }
  }

  private final List<Section> sections = new ArrayList<>();

  Library(String resource) {
    try (InputStream in = Objects.requireNonNull(Library.class.getResourceAsStream(resource))) {
      String all = new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r", "");
      for (String part : all.split("(?m)^@@ ", -1)) {
        int end = part.indexOf('\n');
        if (end > 0) {
          sections.add(
              new Section(
                  List.of(part.substring(0, end).split(" ", -1)), part.substring(end).strip()));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  boolean defines(String name) {
    return sections.stream().anyMatch(section -> section.names().contains(name));
  }

  /** The sections that some code needs, with those that they need, in the resource's order. */
  List<Section> neededBy(String code) {
    Set<String> wanted = words(code);
    Deque<Section> needed = new ArrayDeque<>();
    // A section uses only those above it, as C++ demands anyway.
    for (int i = sections.size() - 1; i >= 0; i--) {
      Section section = sections.get(i);
      if (!Collections.disjoint(section.names(), wanted)) {
        needed.addFirst(section);
        wanted.addAll(words(section.text()));
      }
    }
    return List.copyOf(needed);
  }

  /** The names in some code, without those in strings, in comments and after a dot. */
  private static Set<String> words(String code) {
    Set<String> words = new HashSet<>();
    for (Matcher word = WORD.matcher(code); word.find(); ) {
      if (word.group(1) != null) {
        words.add(word.group(1));
      }
    }
    return words;
  }
}
