package dev.banshan.internal.judge;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.judge.InputField.Form;
import dev.banshan.internal.judge.InputField.Length;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** Reads one test in an {@link InputFormat}, as an emitted program does. */
final class TestReader {
  private static final Pattern NUMBER = Pattern.compile("[-+]?[0-9]+");

  private final InputFormat format;
  private final Iterator<String> words;
  private final Map<String, Value> read = new HashMap<>();

  /** The vertices of the tree in preorder, counting from 0. */
  private final List<Integer> preorder = new ArrayList<>();

  TestReader(InputFormat format, Iterator<String> words) {
    this.format = format;
    this.words = words;
  }

  List<Value> values() {
    format.fields().forEach(field -> read.put(field.name(), value(field, 0)));
    for (InputField field : format.byVertex()) {
      read.put(
          field.name(), Value.of(preorder.stream().map(get(field.name()).items()::get).toList()));
    }
    for (InputField field : format.fields()) {
      if (field.form() == Form.VERTEX) {
        read.put(
            field.name(),
            Value.of(preorder.indexOf(vertex(get(field.name()).number(), preorder.size()))));
      }
    }
    return format.variables().stream().map(variable -> get(variable.name())).toList();
  }

  private Value get(String name) {
    return Objects.requireNonNull(read.get(name));
  }

  private Value value(InputField field, int level) {
    if (level == field.depth()) {
      return Value.of(number());
    }
    Length size = field.sizes().get(level);
    if (field.form() == Form.TEXT && level == field.depth() - 1) {
      return text(size, format.letters(field));
    }
    int length = length(size);
    if (field.form() == Form.EDGES) {
      return tree(length);
    }
    List<Value> items = new ArrayList<>();
    while (items.size() < length) {
      items.add(value(field, level + 1));
    }
    return Value.of(items);
  }

  private int length(Length size) {
    BigInteger named = size.name() == null ? BigInteger.ZERO : get(size.name()).number();
    BigInteger length =
        size.isOwn()
            ? number()
            : named
                .multiply(BigInteger.valueOf(size.factor()))
                .add(BigInteger.valueOf(size.offset()));
    if (length.signum() < 0 || length.bitLength() >= Integer.SIZE) {
      throw new BadInput(Text.of("judge.testReader.notLengthList", Numerals.excerpt(length)));
    }
    return length.intValue();
  }

  private Value text(Length size, String letters) {
    String word = word();
    if (word.chars().anyMatch(c -> letters.indexOf(c) < 0)
        || (!size.isOwn() && word.length() != length(size))) {
      throw new BadInput(
          Text.of("judge.testReader.wrongLengthLetter", BadInput.excerpt(word), letters));
    }
    return Value.of(word.chars().mapToObj(c -> Value.of(letters.indexOf(c))).toList());
  }

  /** Children come in the order of their edges, and the root is its own parent. */
  private Value tree(int size) {
    Map<Integer, List<Integer>> neighbours = new HashMap<>();
    for (int edge = 1; edge < size; edge++) {
      int u = vertex(number(), size);
      int v = vertex(number(), size);
      neighbours.computeIfAbsent(u, key -> new ArrayList<>()).add(v);
      neighbours.computeIfAbsent(v, key -> new ArrayList<>()).add(u);
    }
    List<Value> parents = new ArrayList<>();
    Map<Integer, Integer> above = new HashMap<>(Map.of(0, 0));
    Deque<Integer> waiting = new ArrayDeque<>(List.of(0));
    while (!waiting.isEmpty()) {
      int v = waiting.pop();
      List<Integer> next = neighbours.getOrDefault(v, List.of());
      for (int i = next.size() - 1; i >= 0; i--) {
        if (above.putIfAbsent(next.get(i), preorder.size()) == null) {
          waiting.push(next.get(i));
        }
      }
      parents.add(Value.of(Objects.requireNonNull(above.get(v))));
      preorder.add(v);
    }
    if (parents.size() != size) {
      throw new BadInput(Text.of("judge.testReader.edgesNotThose"));
    }
    return Value.of(parents);
  }

  private static int vertex(BigInteger label, int size) {
    if (label.signum() <= 0 || label.compareTo(BigInteger.valueOf(size)) > 0) {
      throw new BadInput(Text.of("judge.testReader.thereNoVertex", Numerals.excerpt(label)));
    }
    return label.intValue() - 1;
  }

  private BigInteger number() {
    String word = word();
    if (!NUMBER.matcher(word).matches()) {
      throw new BadInput(Text.of("judge.testReader.notWholeNumber", BadInput.excerpt(word)));
    }
    return new BigInteger(word);
  }

  private String word() {
    if (!words.hasNext()) {
      throw new BadInput(Text.of("judge.testReader.testEndsToo"));
    }
    return words.next();
  }
}
