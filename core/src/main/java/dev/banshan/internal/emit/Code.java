package dev.banshan.internal.emit;

import java.util.List;
import java.util.stream.Collectors;

/**
 * An expression in the target language.
 *
 * @param binds how tightly its outermost operator binds, as one of the constants here
 * @param small whether it is a machine {@code int} rather than the program's exact integer
 */
record Code(String text, int binds, boolean small) {
  static final int CHOICE = 0;
  static final int OR = 1;
  static final int AND = 2;
  static final int NOT = 3;
  static final int COMPARE = 4;
  static final int BITS = 5;
  static final int SUM = 6;
  static final int PRODUCT = 7;
  static final int SIGN = 8;
  static final int POWER = 9;
  static final int ATOM = 10;

  static Code atom(String text) {
    return new Code(text, ATOM, false);
  }

  static Code call(String function, List<Code> arguments) {
    return atom(function + "(" + commas(arguments) + ")");
  }

  static Code call(String function, Code... arguments) {
    return call(function, List.of(arguments));
  }

  static String commas(List<Code> items) {
    return items.stream().map(Code::text).collect(Collectors.joining(", "));
  }

  /**
   * Two operands with an operator between them. Languages rank the operators on bits differently,
   * so those always stand in brackets, with their operands.
   */
  static Code infix(Code left, String operator, Code right, int binds) {
    int least = binds == BITS ? SIGN : binds == COMPARE ? SUM : binds;
    boolean chain =
        binds == BITS
            && left.binds == BITS
            && left.text.matches("[\\w ^]+")
            && operator.equals("^");
    String second = right.within(least == binds ? least + 1 : least);
    return new Code(
        (chain ? left.text : left.within(least)) + " " + operator + " " + second,
        binds,
        binds != COMPARE && left.small && right.small);
  }

  /** Calls a method of this value. */
  Code dot(String method, Code... arguments) {
    return call(within(ATOM) + "." + method, arguments);
  }

  Code asSmall() {
    return new Code(text, binds, true);
  }

  /** The text, in brackets unless it binds at least so tightly. */
  String within(int least) {
    return binds >= least ? text : "(" + text + ")";
  }
}
