package dev.banshan.internal.judge;

import dev.banshan.internal.game.Variable;
import dev.banshan.internal.io.Typography;
import dev.banshan.internal.judge.InputField.Form;
import dev.banshan.internal.judge.InputField.Length;
import dev.banshan.internal.lang.syntax.Place;
import dev.banshan.internal.lang.syntax.Source;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Suggestions;
import dev.banshan.internal.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the text of an {@link InputFormat}. */
final class InputFormatParser {
  private static final String NAME = "[\\p{L}_][\\p{L}\\p{N}_]*";
  private static final String NUMBER = "\\d{1,9}(?!\\d)";

  private final Source source;
  private final String text;
  private final List<Variable> variables;

  private final Map<String, InputField> fields = new LinkedHashMap<>();

  /** Where each length is that no list has taken yet. */
  private final Map<String, Integer> unused = new LinkedHashMap<>();

  private int at;

  InputFormatParser(String typed, List<Variable> variables) {
    source = new Source("--input", Typography.ascii(typed).replaceAll("\\R", ";"));
    text = source.text();
    this.variables = variables;
  }

  List<List<InputField>> lines() {
    List<List<String>> lines = new ArrayList<>();
    Map<String, Integer> places = new HashMap<>();
    do {
      List<String> line = new ArrayList<>();
      for (take("[, ]*"); at < text.length() && text.charAt(at) != ';'; take("[, ]*")) {
        int start = at;
        InputField field = field();
        places.put(field.name(), start);
        fields.put(field.name(), field);
        line.add(field.name());
      }
      lines.add(line);
    } while (take(";") != null);
    List<InputField> words =
        fields.values().stream().filter(field -> field.form() == Form.TEXT).toList();
    words.forEach(word -> measure(word, Objects.requireNonNull(places.get(word.name()))));
    requireComplete();
    for (InputField field : fields.values()) {
      if (field.form() == Form.VERTEX && !hasTree()) {
        throw error(
            Objects.requireNonNull(places.get(field.name())),
            Text.of("judge.inputFormatParser.vertexNeedsTree"));
      }
    }
    return lines.stream()
        .filter(line -> !line.isEmpty())
        .map(line -> line.stream().map(name -> Objects.requireNonNull(fields.get(name))).toList())
        .toList();
  }

  /** Gives a word the first length before it that no list takes. */
  private void measure(InputField word, int place) {
    unused.entrySet().stream()
        .filter(length -> length.getValue() < place)
        .map(Map.Entry::getKey)
        .findFirst()
        .ifPresent(
            name -> {
              List<Length> sizes = new ArrayList<>(word.sizes());
              sizes.set(sizes.size() - 1, new Length(1, name, 0));
              fields.put(word.name(), new InputField(word.name(), Form.TEXT, sizes));
              unused.remove(name);
            });
  }

  private void requireComplete() {
    List<String> missing =
        variables.stream().map(Variable::name).filter(name -> !fields.containsKey(name)).toList();
    unused.forEach(
        (name, place) -> {
          throw error(
              place,
              Text.of(
                  "judge.inputFormatParser.neitherVariableRead",
                  name,
                  Suggestions.hint(name, missing)));
        });
    if (!missing.isEmpty()) {
      throw error(
          text.length(),
          Text.of("judge.inputFormatParser.formatLacks", Text.list("text.and", missing)));
    }
  }

  private InputField field() {
    int start = at;
    String name = expect(NAME, Text.of("judge.inputFormatParser.expectedNameHere"));
    if (fields.containsKey(name)) {
      throw error(start, Text.of("judge.inputFormatParser.readTwice", name));
    }
    List<Length> sizes = new ArrayList<>();
    while (take("\\[") != null) {
      sizes.add(take("]") != null ? Length.OWN : length("]"));
    }
    Form form = take(":") == null ? Form.NUMBERS : form(sizes);
    Variable variable =
        variables.stream().filter(v -> v.name().equals(name)).findFirst().orElse(null);
    if (variable == null && form == Form.NUMBERS && sizes.isEmpty()) {
      unused.put(name, start);
      return new InputField(name, Form.LENGTH, sizes);
    } else if (variable == null) {
      throw error(
          start,
          Text.of(
              "judge.inputFormatParser.notVariableRead",
              name,
              Text.list("text.and", variables.stream().map(Variable::toString).toList())));
    } else if (form == Form.NUMBERS && sizes.isEmpty()) {
      return InputField.plain(name, variable.depth());
    } else if (sizes.size() != variable.depth()) {
      String example =
          name
              + "[n]".repeat(Math.min(1, variable.depth()))
              + "[m]".repeat(Math.max(0, variable.depth() - 1));
      throw error(
          start, Text.of("judge.inputFormatParser.doesNotFit", variable.toString(), example));
    }
    return new InputField(name, form, List.copyOf(sizes));
  }

  /** What follows a colon, which may add a size. */
  private Form form(List<Length> sizes) {
    int start = at;
    String word =
        expect("(text|edges|vertex)\\b", Text.of("judge.inputFormatParser.expectedTextEdges"));
    if (word.equals("text")) {
      if (variables.stream()
          .map(Variable::letters)
          .anyMatch(own -> own != null && !own.alphabet().matches("[!-~]+"))) {
        throw error(start, Text.of("judge.inputFormatParser.programReadsOnly"));
      }
      sizes.add(Length.OWN);
      return Form.TEXT;
    } else if (!sizes.isEmpty()) {
      throw error(start, Text.of("judge.inputFormatParser.takesNoBrackets", word));
    } else if (word.equals("vertex")) {
      return Form.VERTEX;
    } else if (hasTree()) {
      throw error(start, Text.of("judge.inputFormatParser.formatMostOne"));
    }
    expect("\\(", Text.of("judge.inputFormatParser.expectedNumberVertices"));
    sizes.add(length(")"));
    return Form.EDGES;
  }

  private boolean hasTree() {
    return fields.values().stream().anyMatch(field -> field.form() == Form.EDGES);
  }

  private Length length(String closing) {
    Text wanted = Text.of("judge.inputFormatParser.expectedLengthHere");
    String factor = take("[1-9]\\d{0,8}(?= *[*\\p{L}_])");
    String constant = factor == null ? take(NUMBER) : null;
    Length length;
    if (constant != null) {
      length = new Length(0, null, Integer.parseInt(constant));
    } else {
      take(factor == null ? "" : "\\*? *");
      int start = at;
      String name = expect(NAME, wanted);
      InputField given = fields.get(name);
      if (given == null || given.depth() > 0 || given.form() == Form.VERTEX) {
        throw error(start, Text.of("judge.inputFormatParser.notNumberRead", name));
      }
      unused.remove(name);
      String sign = take("[-+]");
      length =
          new Length(
              factor == null ? 1 : Integer.parseInt(factor),
              name,
              sign == null ? 0 : Integer.parseInt(sign + expect(NUMBER, wanted)));
    }
    expect(Pattern.quote(closing), Text.of("judge.inputFormatParser.expectedHere", closing));
    return length;
  }

  /** Moves past a match and the spaces after it, if there is one here. */
  private @Nullable String take(String regex) {
    Matcher match = Pattern.compile("(" + regex + ")\\s*").matcher(text).region(at, text.length());
    if (!match.lookingAt()) {
      return null;
    }
    at = match.end();
    return match.group(1);
  }

  private String expect(String regex, Text otherwise) {
    String found = take(regex);
    if (found == null) {
      throw error(at, otherwise);
    }
    return found;
  }

  private BadInput error(int index, Text reason) {
    return source.error(new Place(1, index + 1), reason);
  }
}
