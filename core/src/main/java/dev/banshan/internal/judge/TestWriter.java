package dev.banshan.internal.judge;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.judge.InputField.Form;
import dev.banshan.internal.judge.InputField.Length;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes one test in an {@link InputFormat}. Values that do not fit give text that does not read
 * back.
 */
final class TestWriter {
  private final InputFormat format;
  private final Map<String, Value> given = new HashMap<>();

  TestWriter(InputFormat format, List<Value> values) {
    this.format = format;
    for (int i = 0; i < values.size(); i++) {
      given.put(format.variables().get(i).name(), values.get(i));
    }
    format.fields().stream()
        .filter(field -> field.depth() > 0)
        .forEach(field -> measure(field.sizes(), value(field)));
  }

  /** Gives each length the value that its first list needs. */
  private void measure(List<Length> sizes, Value list) {
    Length size = sizes.get(0);
    if (size.name() != null) {
      given.putIfAbsent(
          size.name(), Value.of((list.items().size() - (long) size.offset()) / size.factor()));
    }
    if (sizes.size() > 1 && !list.items().isEmpty()) {
      measure(sizes.subList(1, sizes.size()), list.items().get(0));
    }
  }

  private Value value(InputField field) {
    return given.getOrDefault(field.name(), Value.of(0));
  }

  String text() {
    return format.lines().stream()
        .map(line -> join(" ", line.stream().map(field -> written(field, value(field), 0))) + "\n")
        .filter(line -> !line.isBlank() || format.tree().isEmpty())
        .collect(Collectors.joining());
  }

  private String written(InputField field, Value value, int level) {
    if (level == field.depth()) {
      return (field.form() == Form.VERTEX ? value.number().add(BigInteger.ONE) : value.number())
          .toString();
    }
    List<Value> items = value.items();
    if (field.form() == Form.EDGES) {
      return join(
          "\n",
          IntStream.range(1, items.size())
              .mapToObj(v -> items.get(v).number().add(BigInteger.ONE) + " " + (v + 1)));
    } else if (field.form() == Form.TEXT && level == field.depth() - 1) {
      return join("", items.stream().map(item -> letter(item.number(), format.letters(field))));
    }
    boolean own = field.sizes().get(level).isOwn();
    Stream<String> entries = items.stream().map(item -> written(field, item, level + 1));
    return join(
        own || level == field.depth() - 1 ? " " : "\n",
        Stream.concat(Stream.of(own ? Integer.toString(items.size()) : ""), entries));
  }

  private static String letter(BigInteger entry, String letters) {
    boolean known =
        entry.signum() >= 0 && entry.compareTo(BigInteger.valueOf(letters.length())) < 0;
    return known ? letters.substring(entry.intValue(), entry.intValue() + 1) : "";
  }

  private static String join(String between, Stream<String> parts) {
    return parts.filter(part -> !part.isEmpty()).collect(Collectors.joining(between));
  }
}
