package dev.banshan.internal.emit;

import dev.banshan.internal.recipe.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts a program together from its tables, its functions and the helpers that they need. */
record Assembly(Dialect dialect) {
  private String declaration(Table table) {
    String text;
    if (!table.isLong()) {
      text = dialect.table(table.name(), table.lines());
    } else if (table.amounts().isEmpty()) {
      String digits = Prose.indent(String.join(dialect.literalSeparator() + "\n", table.packed()));
      text = dialect.table(table.name(), "unpack(" + table.width() + ",\n" + digits + ")");
    } else {
      String amounts =
          table.amounts().stream().map(String::valueOf).collect(Collectors.joining(", "));
      String call =
          dialect.helper("subtractionValues")
              + "("
              + table.entries().size()
              + ", "
              + dialect.constants(amounts)
              + ")";
      text = dialect.table(table.name(), call);
    }
    return table.remark().isEmpty() ? text : dialect.comment(table.remark()) + "\n" + text;
  }

  /**
   * The whole program. The tables come before the helpers, which may read them, but after those
   * that make them.
   */
  String text(Map<String, Integer> numbers, List<Table> tables, List<String> own, String main) {
    List<String> constants = new ArrayList<>();
    numbers.forEach((name, value) -> constants.add(dialect.constant(name, value)));
    tables.forEach(table -> constants.add(declaration(table)));
    String function =
        Stream.concat(dialect.outlined.values().stream(), own.stream())
            .collect(Collectors.joining(dialect.gap()));
    String all =
        dialect.program(
            List.of(), Stream.concat(constants.stream(), Stream.of(function)).toList(), main);
    List<Library.Section> makers = dialect.library.neededBy(String.join("\n", constants));
    List<String> imports = new ArrayList<>();
    List<String> before = new ArrayList<>();
    List<String> after = new ArrayList<>();
    for (Library.Section section : dialect.library.neededBy(all)) {
      (section.isImport() ? imports : makers.contains(section) ? before : after)
          .add(section.text());
    }
    return dialect.program(
        imports,
        Stream.of(before, constants, after, List.of(function)).flatMap(List::stream).toList(),
        main);
  }
}
