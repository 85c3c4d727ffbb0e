package dev.banshan.internal.emit;

import dev.banshan.internal.claim.Expression;
import dev.banshan.internal.judge.InputField;
import dev.banshan.internal.judge.InputField.Form;
import dev.banshan.internal.judge.InputField.Length;
import dev.banshan.internal.judge.InputFormat;
import dev.banshan.internal.lang.bounds.Ranges;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The statements that read the fields of a test. */
final class Reading {
  private static final String TREE = "#tree";

  private final InputFormat format;
  private final Known known;
  private final Map<Length, Expr> lengths = new LinkedHashMap<>();

  /** {@code known} has every field. */
  Reading(InputFormat format, Known known) {
    this.format = format;
    this.known = known;
    format.fields().stream()
        .flatMap(field -> field.sizes().stream())
        .filter(size -> !size.isOwn())
        .forEach(size -> lengths.put(size, expr(size)));
  }

  private static Expr expr(Length size) {
    if (size.name() == null) {
      return Exprs.num(size.offset());
    }
    Expr named = Exprs.variable(size.name());
    return Expression.shifted(
        size.factor() == 1 ? named : Exprs.mul(Exprs.num(size.factor()), named), size.offset());
  }

  List<InputField> fields() {
    return format.fields();
  }

  void measure(Ranges ranges) {
    lengths.values().forEach(length -> known.measure(length, ranges));
    fields().forEach(field -> known.measure(Exprs.variable(field.name()), ranges));
  }

  /**
   * The statements for the fields from one index up to another. Those that renumber by a tree
   * follow the last field.
   */
  List<String> code(Dialect dialect, int from, int to) {
    List<String> lines = new ArrayList<>();
    for (InputField field : fields().subList(from, to)) {
      Code value = value(dialect, field, 0);
      if (field.form() == Form.EDGES) {
        lines.add(dialect.declare(TREE, 2, value));
        value = tree(dialect, 0);
      }
      lines.add(dialect.declare(field.name(), field.depth(), value));
    }
    for (InputField field : from < to && to == fields().size() ? fields() : List.<InputField>of()) {
      if (field.form() == Form.VERTEX || format.byVertex().contains(field)) {
        String name = dialect.name(field.name());
        Code renumbered =
            Code.call(
                dialect.helper(field.depth() == 0 ? "placeIn" : "reordered"),
                Code.atom(name),
                tree(dialect, 1));
        lines.add(dialect.statement(name + " = " + renumbered.text()));
      }
    }
    return lines;
  }

  private static Code tree(Dialect dialect, int row) {
    return dialect.entry(Code.atom(dialect.name(TREE)), dialect.number(BigInteger.valueOf(row)));
  }

  private Code value(Dialect dialect, InputField field, int level) {
    if (level == field.depth()) {
      return Code.call(
          dialect.helper(
              level == 0 && known.get(field.name()).bounds().natural()
                  ? "readNatural"
                  : "readInteger"));
    }
    Length size = field.sizes().get(level);
    Code length =
        size.isOwn()
            ? Code.call(dialect.helper("readNatural"))
            : dialect.exact(dialect.code(Objects.requireNonNull(lengths.get(size))));
    if (field.form() == Form.EDGES) {
      return Code.call(dialect.helper("readTree"), length);
    }
    if (field.form() == Form.TEXT && level == field.depth() - 1) {
      Code text =
          Code.call(dialect.helper("readText"), Code.atom(Prose.quoted(format.letters(field))));
      return size.isOwn() ? text : Code.call(dialect.helper("ofLength"), length, text);
    }
    return Code.call(
        dialect.helper("readList"), length, dialect.supplier(value(dialect, field, level + 1)));
  }
}
