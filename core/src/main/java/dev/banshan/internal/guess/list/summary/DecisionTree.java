package dev.banshan.internal.guess.list.summary;

import dev.banshan.internal.guess.formula.Bits;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A condition as a choice: if every test has its wanted result, one branch, and else the other. */
record DecisionTree(
    List<Literal> tests,
    @Nullable DecisionTree then,
    @Nullable DecisionTree otherwise,
    boolean holds,
    int cost) {
  static final DecisionTree TRUE = new DecisionTree(List.of(), null, null, true, 0);
  static final DecisionTree FALSE = new DecisionTree(List.of(), null, null, false, 0);

  /** A test or its opposite. */
  record Literal(Criterion test, boolean wanted) {
    long[] among(long[] rows) {
      return Bits.and(rows, wanted ? test.rows() : Bits.not(test.rows()));
    }
  }

  static DecisionTree of(List<Literal> tests, DecisionTree then, DecisionTree otherwise) {
    return new DecisionTree(
        tests, then, otherwise, false, cost(tests) + then.cost + otherwise.cost);
  }

  static int cost(List<Literal> tests) {
    return tests.stream().mapToInt(literal -> literal.test().cost()).sum();
  }

  /** In the rule language, as it is asked of some samples. */
  String text(long[] asked) {
    if (then == null || otherwise == null) {
      return String.valueOf(holds);
    }
    StringJoiner test = new StringJoiner(" and ", "(", ")");
    long[] passed = asked;
    for (Literal literal : tests) {
      test.add((literal.wanted() ? "" : "not ") + literal.test().text(passed));
      passed = literal.among(passed);
    }
    String yes = then.text(passed);
    String no = otherwise.text(Bits.and(asked, Bits.not(passed)));
    if (then.tests.isEmpty()) {
      return join(test.toString(), then.holds, otherwise, no);
    }
    return otherwise.tests.isEmpty()
        ? join("(not " + test + ")", otherwise.holds, then, yes)
        : "(" + yes + " if " + test + " else " + no + ")";
  }

  private static String join(String test, boolean result, DecisionTree rest, String restText) {
    String first = result ? test : "(not " + test + ")";
    return rest.tests.isEmpty()
        ? first
        : "(" + first + (result ? " or " : " and ") + restText + ")";
  }
}
