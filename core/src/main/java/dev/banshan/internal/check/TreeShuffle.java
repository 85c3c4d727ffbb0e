package dev.banshan.internal.check;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.judge.InputField;
import dev.banshan.internal.judge.InputFormat;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes a test whose tree has random labels, and edges in random order and direction. Vertex 1
 * stays the root and the edges to a vertex's children keep their order, so it reads back the same.
 */
final class TreeShuffle {
  private TreeShuffle() {}

  /** The same values always give the same text. */
  static String write(InputFormat format, InputField tree, List<Value> typed) {
    Random random = new Random(Value.hash(typed));
    List<String> names = format.variables().stream().map(Variable::name).toList();
    List<Value> parents = typed.get(names.indexOf(tree.name())).items();
    List<Integer> labels =
        IntStream.rangeClosed(1, parents.size())
            .boxed()
            .collect(Collectors.toCollection(ArrayList::new));
    Collections.shuffle(labels.subList(1, labels.size()), random);
    List<Value> values = new ArrayList<>(typed);
    values.set(names.indexOf(tree.name()), edges(parents, labels, random));
    for (InputField field : format.byVertex()) {
      List<Value> old = typed.get(names.indexOf(field.name())).items();
      List<Value> moved = new ArrayList<>(old);
      for (int v = 0; v < old.size(); v++) {
        moved.set(labels.get(v) - 1, old.get(v));
      }
      values.set(names.indexOf(field.name()), Value.of(moved));
    }
    for (InputField field : format.fields()) {
      if (field.form() == InputField.Form.VERTEX) {
        int at = names.indexOf(field.name());
        values.set(at, Value.of(labels.get(typed.get(at).number().intValueExact())));
      }
    }
    InputFormat numbers =
        new InputFormat(
            format.lines().stream()
                .map(line -> line.stream().map(TreeShuffle::asNumbers).toList())
                .toList(),
            format.variables());
    return numbers.write(values).orElseThrow().replaceAll("(?m)^\n", "");
  }

  private static Value edges(List<Value> parents, List<Integer> labels, Random random) {
    Map<Integer, Deque<Integer>> children = new HashMap<>();
    List<Integer> uppers = new ArrayList<>();
    for (int v = 1; v < parents.size(); v++) {
      uppers.add(parents.get(v).number().intValueExact());
      children.computeIfAbsent(uppers.get(v - 1), parent -> new ArrayDeque<>()).add(v);
    }
    Collections.shuffle(uppers, random);
    List<Value> edges = new ArrayList<>();
    for (int upper : uppers) {
      Value one = Value.of(labels.get(upper));
      Value other = Value.of(labels.get(Objects.requireNonNull(children.get(upper)).remove()));
      edges.add(Value.of(random.nextBoolean() ? List.of(one, other) : List.of(other, one)));
    }
    return Value.of(edges);
  }

  /** A tree as its n-1 pairs, and a vertex as its label. */
  private static InputField asNumbers(InputField field) {
    if (field.form() != InputField.Form.EDGES) {
      return field.form() == InputField.Form.VERTEX ? InputField.plain(field.name(), 0) : field;
    }
    InputField.Length size = field.sizes().get(0);
    return new InputField(
        field.name(),
        InputField.Form.NUMBERS,
        List.of(
            new InputField.Length(size.factor(), size.name(), size.offset() - 1),
            new InputField.Length(0, null, 2)));
  }
}
