package dev.banshan.internal.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PropertyResourceBundle;
import java.util.ResourceBundle;
import java.util.concurrent.ConcurrentHashMap;

/** A human language that Banshan speaks. */
@SuppressWarnings("ImmutableEnumChecker") // The maps only cache the bundles.
public enum Language {
  ENGLISH("en", ""),
  CHINESE("zh", "_zh");

  private final String tag;
  private final String suffix;
  private final Map<String, ResourceBundle> bundles = new ConcurrentHashMap<>();
  private final Map<String, Template> templates = new ConcurrentHashMap<>();

  Language(String tag, String suffix) {
    this.tag = tag;
    this.suffix = suffix;
  }

  public String tag() {
    return tag;
  }

  /** The language of a tag such as {@code zh} or {@code zh-CN}. */
  public static Optional<Language> tagged(String tag) {
    String language = tag.replace('_', '-').split("-", 2)[0];
    for (Language known : values()) {
      if (known.tag.equalsIgnoreCase(language)) {
        return Optional.of(known);
      }
    }
    return Optional.empty();
  }

  /** The messages whose keys begin with this name and a full stop. */
  public ResourceBundle bundle(String name) {
    return bundles.computeIfAbsent(name, this::load);
  }

  Template template(String key) {
    Template known = templates.get(key);
    if (known == null) {
      known = Template.of(bundle(key.substring(0, key.indexOf('.'))).getString(key));
      templates.put(key, known);
    }
    return known;
  }

  private ResourceBundle load(String name) {
    String file =
        Language.class.getPackageName().replace('.', '/') + "/" + name + suffix + ".properties";
    // The class's own lookup would first search the JDK's modules, which slows start-up.
    try (InputStream in =
        Objects.requireNonNull(Language.class.getModule().getResourceAsStream(file), file)) {
      return new PropertyResourceBundle(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
