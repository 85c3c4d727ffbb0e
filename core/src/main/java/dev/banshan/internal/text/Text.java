package dev.banshan.internal.text;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * Words for people. They stay a key and its arguments until they are shown, since only the reader
 * knows the language, the radix and whether to shorten numbers, and a huge one is slow to write
 * out.
 *
 * <p>An argument is a number, another text, something {@link Shown}, or a string to show as it is.
 */
public record Text(Form form, String source, List<?> arguments) {
  /** What a text's source is. */
  public enum Form {
    /** The key of a message in the bundles beside {@link Language}. */
    KEY,
    /** A template with no words, which is the same in every language. */
    SYMBOLS,
    /** What stands between the arguments. */
    SEPARATOR,
    /** The key of what stands between the arguments. */
    SEPARATOR_KEY,
    /** Nothing: the first argument is cut to as many characters as the second says. */
    CUT
  }

  public static final Text EMPTY = join("", List.of());

  private static final Map<String, Template> SYMBOL_TEMPLATES = new ConcurrentHashMap<>();

  public static Text of(String key, Object... arguments) {
    return new Text(Form.KEY, key, List.of(arguments));
  }

  /** A template that is written in the source, such as {@code "({}, {})"}. */
  public static Text symbols(String template, Object... arguments) {
    return new Text(Form.SYMBOLS, template, List.of(arguments));
  }

  /** A name, a formula or what a user typed, which no language changes. */
  public static Text plain(Object content) {
    return join("", List.of(content));
  }

  /** The parts with the same symbols between them in every language. */
  public static Text join(String separator, List<?> parts) {
    return new Text(Form.SEPARATOR, separator, parts);
  }

  /** The parts with a message between them, such as a comma or "and". */
  public static Text list(String separatorKey, List<?> parts) {
    return new Text(Form.SEPARATOR_KEY, separatorKey, parts);
  }

  public static Text sentences(List<Text> sentences) {
    return list("text.betweenSentences", sentences);
  }

  public Text then(String key, Object... arguments) {
    return then(of(key, arguments));
  }

  public Text then(Text sentence) {
    return sentences(List.of(this, sentence));
  }

  /** The same, cut short after so many characters. */
  public Text cut(int most) {
    return new Text(Form.CUT, "", List.of(this, most));
  }

  /** A clause as a sentence, with a capital letter and a full stop. */
  public String asSentence(Language language, Function<BigInteger, String> numerals) {
    String sentence = of("text.sentence", this).show(language, numerals);
    return Character.toUpperCase(sentence.charAt(0)) + sentence.substring(1);
  }

  /** With every number whole and in decimal. */
  public String show(Language language) {
    return show(language, BigInteger::toString);
  }

  public String show(Language language, Function<BigInteger, String> numerals) {
    StringBuilder out = new StringBuilder(128);
    append(out, this, language, numerals);
    return out.toString();
  }

  private static void append(
      StringBuilder out, Object item, Language language, Function<BigInteger, String> numerals) {
    if (item instanceof BigInteger number) {
      out.append(numerals.apply(number));
    } else if (item instanceof Shown shown) {
      out.append(shown.show(numerals));
    } else if (!(item instanceof Text text)) {
      out.append(item);
    } else if (text.form == Form.CUT) {
      int end = out.length() + (Integer) text.arguments.get(1);
      append(out, text.arguments.get(0), language, numerals);
      if (out.length() > end) {
        out.replace(end, out.length(), " ...");
      }
    } else if (text.form == Form.KEY || text.form == Form.SYMBOLS) {
      Template template =
          text.form == Form.KEY
              ? language.template(text.source)
              : SYMBOL_TEMPLATES.computeIfAbsent(text.source, Template::of);
      out.append(template.pieces().get(0));
      for (int i = 0; i < template.gaps().size(); i++) {
        append(out, text.arguments.get(template.gaps().get(i)), language, numerals);
        out.append(template.pieces().get(i + 1));
      }
    } else {
      String separator =
          text.form == Form.SEPARATOR
              ? text.source
              : language.template(text.source).pieces().get(0);
      for (int i = 0; i < text.arguments.size(); i++) {
        append(i == 0 ? out : out.append(separator), text.arguments.get(i), language, numerals);
      }
    }
  }

  /** In English. */
  @Override
  public String toString() {
    return show(Language.ENGLISH);
  }

  public boolean isEmpty() {
    return equals(EMPTY);
  }
}
