package dev.banshan.internal.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PageWordsTest {
  private static final Path PAGE =
      Path.of(
          System.getProperty("banshan.root"),
          "web/src/main/resources/dev/banshan/internal/web/page/js");

  private static Set<String> matches(String regex, Path place) throws IOException {
    Set<String> found = new TreeSet<>();
    try (Stream<Path> files = Files.walk(place)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Pattern.compile(regex)
            .matcher(Files.readString(file))
            .results()
            .forEach(match -> found.add(match.group(1)));
      }
    }
    return found;
  }

  @Test
  void thePageHasExactlyTheWordsThatItUses() throws IOException {
    Set<String> translated = matches("(?m)^  \"?(.+?)\"?:(?: \".*)?$", PAGE.resolve("zh.js"));
    assertThat(matches("\\bt\\(\\s*\"([^\"]*)\"", PAGE))
        .hasSizeGreaterThan(100)
        .containsExactlyInAnyOrderElementsOf(translated);
  }
}
