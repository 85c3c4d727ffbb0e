package dev.banshan.internal.recipe;

import dev.banshan.internal.claim.digits.AutomatonPattern;
import dev.banshan.internal.lang.bounds.Interval;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Place;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;

/**
 * The functions that programs have and the rule language lacks. Each is written once for each
 * language, in the emitter's resources.
 */
public enum Routine {
  /** ⌊kφ⌋ for k ≥ 0. */
  TIMES_PHI("timesPhi"),
  /** The least term of the Zeckendorf form, and 0 for 0. */
  LEAST_FIBONACCI_TERM(AutomatonPattern.LEAST_TERM),
  /** The digits of a list of numbers, the highest first, each place packed in one letter. */
  BINARY_COLUMNS("binaryColumns"),
  BASE_COLUMNS("baseColumns"),
  FIBONACCI_COLUMNS("fibonacciColumns"),
  /** The label of the state that columns lead to. */
  LABEL("label"),
  /** The number that an automaton accepts beside columns, given how much longer it may be. */
  BINARY_VALUE("binaryValue"),
  BASE_VALUE("baseValue"),
  FIBONACCI_VALUE("fibonacciValue"),
  /** The same for a power of the base, of which it gives the exponent. */
  EXPONENT("exponent"),
  /** The Grundy value of a heap n from which 1 to f(n) may be taken. */
  MAXIMUM_NIM("maximumNim"),
  /** The least term of n, where taking i makes the next limit f(i); 0 for 0. */
  LEAST_TERM("leastTerm"),
  /** The program's own two functions. */
  GRUNDY("grundy"),
  LOST("lost");

  private final String function;

  Routine(String function) {
    this.function = function;
  }

  public static Routine named(String function) {
    return Stream.of(values())
        .filter(routine -> routine.function.equals(function))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("programs have no function " + function));
  }

  public String function() {
    return function;
  }

  public Expr of(Expr... arguments) {
    return new Expr.Apply(function, List.of(arguments), Place.NOWHERE);
  }

  public boolean takesFunction() {
    return this == MAXIMUM_NIM || this == LEAST_TERM;
  }

  /** Whether it gives a machine {@code int}. */
  public boolean small() {
    return this == LABEL || this == EXPONENT;
  }

  /** Bounds on its result. Columns stand for the numbers that they spell. */
  public Interval result(List<Interval> arguments) {
    Interval first = arguments.get(0);
    return switch (this) {
      case TIMES_PHI -> first.times(Interval.of(0, 2));
      case MAXIMUM_NIM,
          LEAST_TERM,
          LEAST_FIBONACCI_TERM,
          BINARY_COLUMNS,
          BASE_COLUMNS,
          FIBONACCI_COLUMNS ->
          Interval.upTo(first.size());
      case LABEL, EXPONENT -> Interval.COUNT;
      case BINARY_VALUE, BASE_VALUE, FIBONACCI_VALUE ->
          Interval.upTo(
              first.size().add(BigInteger.ONE).shiftLeft(arguments.get(1).most().intValue() + 2));
      // The body's bounds are counted with the body.
      case GRUNDY, LOST -> Interval.of(0, 1);
    };
  }

  /** Bounds on what it computes on the way, in C++. */
  public Interval working(List<Interval> arguments) {
    BigInteger size = arguments.get(0).size();
    return switch (this) {
      case TIMES_PHI -> Interval.upTo(size.pow(2).shiftLeft(1).subtract(size));
      // The next Fibonacci number is less than 7/4 of the last, but for the first few.
      case LEAST_FIBONACCI_TERM, FIBONACCI_COLUMNS ->
          Interval.upTo(size.add(BigInteger.TWO).multiply(BigInteger.valueOf(7)).shiftRight(2));
      case LEAST_TERM -> Interval.upTo(size.shiftLeft(1).subtract(BigInteger.ONE));
      default -> Interval.of(0, 0);
    };
  }
}
