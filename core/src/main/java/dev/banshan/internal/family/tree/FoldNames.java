package dev.banshan.internal.family.tree;

import dev.banshan.internal.claim.Subject;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The names in a fold's formulas, which hide none of the subject's. */
record FoldNames(String values, String vertex, String child, String value, String combined) {
  static FoldNames of(Subject subject) {
    UnaryOperator<String> unused =
        wanted ->
            Stream.iterate(wanted, name -> name + "_")
                .filter(
                    name -> !subject.names().contains(name) && !subject.fixed().containsKey(name))
                .findFirst()
                .orElseThrow();
    return new FoldNames(
        unused.apply("f"),
        unused.apply("v"),
        unused.apply("c"),
        unused.apply("x"),
        unused.apply("s"));
  }
}
