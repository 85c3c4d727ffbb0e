package dev.banshan.internal.family.tree;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.work.Budget;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * A small formula that a fold may be made of, with the values that it has given. In its template,
 * {@code $x} is the number in hand, {@code $c} and {@code $v} are the labels of the child and of
 * the vertex, and {@code $k} is a parameter or a constant. Nothing trusts it.
 */
final class FoldPart {
  private static final List<Variable> VARIABLES =
      Stream.of("x", "c", "v", "k").map(Variable::number).toList();

  final String template;

  /** Which of the subject's variables gives the labels, and which gives k; -1 for none. */
  private final int list;

  private final int number;
  private final Formula formula;
  private final Long2LongOpenHashMap known = new Long2LongOpenHashMap();

  private FoldPart(String template, int list, int number) {
    this.template = template;
    this.list = list;
    this.number = number;
    formula = Formula.number(template.replace("$", ""), VARIABLES);
    known.defaultReturnValue(Long.MIN_VALUE);
  }

  /** Each of some templates, parted by semicolons, with each way to fill it in. */
  static List<FoldPart> all(
      String templates, List<Integer> lists, List<Integer> numbers, List<Integer> constants) {
    List<FoldPart> all = new ArrayList<>();
    for (String template : templates.strip().split(";\\s+", -1)) {
      for (int list : template.contains("$c") || template.contains("$v") ? lists : List.of(-1)) {
        if (template.contains("$k")) {
          numbers.forEach(number -> all.add(new FoldPart(template, list, number)));
          constants.forEach(
              k ->
                  all.add(
                      new FoldPart(
                          template
                              .replace("($k + 1)", String.valueOf(k + 1))
                              .replace("$k", k.toString()),
                          list,
                          -1)));
        } else {
          all.add(new FoldPart(template, list, -1));
        }
      }
    }
    return all;
  }

  boolean readsLabels() {
    return list >= 0;
  }

  /** Its value in a sample, whose variables are given as arrays; 0 where it has none. */
  long at(long[][] sample, long x, int child, int vertex, Budget budget) {
    long c = list < 0 ? 0 : sample[list][child];
    long v = list < 0 ? 0 : sample[list][vertex];
    long k = number < 0 ? 0 : sample[number][0];
    long key = (long) (char) x << 48 | (long) (char) c << 32 | (long) (char) v << 16 | (char) k;
    long value = known.get(key);
    if (value == Long.MIN_VALUE) {
      budget.tick(10);
      try {
        value =
            formula
                .number(LongStream.of(x, c, v, k).mapToObj(Value::of).toList(), budget)
                .longValue();
      } catch (BadInput undefined) {
        value = 0;
      }
      known.put(key, value);
    }
    return value;
  }

  /** In the rule language, with the given text for the number in hand. */
  String text(String x, List<String> variables, FoldNames names) {
    String labels = list < 0 ? "" : variables.get(list);
    return template
        .replace("$c", labels + "[" + names.child() + "]")
        .replace("$v", labels + "[" + names.vertex() + "]")
        .replace("$k", number < 0 ? "" : variables.get(number))
        .replace("$x", x);
  }
}
