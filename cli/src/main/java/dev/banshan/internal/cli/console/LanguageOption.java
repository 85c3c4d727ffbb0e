package dev.banshan.internal.cli.console;

import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.text.Text;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.OptionSpec;

/**
 * {@code --lang}, which may stand anywhere. It is read without picocli, since help and picocli's
 * own errors need it.
 *
 * @param rest the other words
 */
public record LanguageOption(Optional<Language> chosen, List<String> rest) {
  private static final String NAME = "--lang";

  public static LanguageOption read(List<String> words) {
    Optional<Language> chosen = Optional.empty();
    List<String> rest = new ArrayList<>();
    boolean flags = true;
    for (Iterator<String> all = words.iterator(); all.hasNext(); ) {
      String word = all.next();
      flags &= !word.equals("--");
      if (flags && word.equals(NAME)) {
        chosen = Optional.of(named(all.hasNext() ? all.next() : ""));
      } else if (flags && word.startsWith(NAME + "=")) {
        chosen = Optional.of(named(word.substring(NAME.length() + 1)));
      } else {
        rest.add(word);
      }
    }
    return new LanguageOption(chosen, rest);
  }

  private static Language named(String tag) {
    return Language.tagged(tag)
        .orElseThrow(
            () -> new BadInput(Text.of("cli.languageOption.langTakesEn", BadInput.excerpt(tag))));
  }

  /**
   * The language of a locale such as {@code zh_CN.UTF-8}. Output is in UTF-8, so a locale that
   * names another encoding gets English.
   */
  public static Language ofLocale(String locale) {
    String[] parts = locale.split("@", 2)[0].split("\\.", 2);
    boolean readable = parts.length == 1 || parts[1].replace("-", "").equalsIgnoreCase("utf8");
    return readable ? Language.tagged(parts[0]).orElse(Language.ENGLISH) : Language.ENGLISH;
  }

  /** For help and completion. */
  public static OptionSpec spec() {
    return OptionSpec.builder(NAME)
        .type(String.class)
        .paramLabel("en|zh")
        .completionCandidates(List.of("en", "zh"))
        .build();
  }
}
