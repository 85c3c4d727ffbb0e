package dev.banshan.internal.claim.digits;

import static dev.banshan.internal.automata.Conditions.accepts;
import static dev.banshan.internal.automata.Conditions.all;
import static dev.banshan.internal.automata.Conditions.any;
import static dev.banshan.internal.automata.Conditions.equal;
import static dev.banshan.internal.automata.Conditions.exists;
import static dev.banshan.internal.automata.Conditions.less;
import static dev.banshan.internal.automata.Conditions.natural;
import static dev.banshan.internal.automata.Conditions.not;
import static dev.banshan.internal.lang.syntax.Exprs.num;

import dev.banshan.internal.automata.ArithmeticAutomata;
import dev.banshan.internal.automata.Automaton;
import dev.banshan.internal.automata.Condition;
import dev.banshan.internal.automata.Conditions;
import dev.banshan.internal.automata.Explorer;
import dev.banshan.internal.automata.Linear;
import dev.banshan.internal.automata.Numeration;
import dev.banshan.internal.automata.Unknown;
import dev.banshan.internal.claim.digits.AutomatonPattern.Reading;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Place;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Sets and functions that have names, each with the condition that defines it. */
final class KnownForms {
  /**
   * A condition on the tracks, in words and as a formula.
   *
   * @param domain where the three agree; a game with a position outside it does not have the form
   */
  record Form(String words, Expr formula, Condition condition, Condition domain) {}

  /** A number, as a formula and as a sum of tracks. */
  private record Operand(Expr expr, Linear value) {
    Operand plus(int shift) {
      return new Operand(shifted(expr, shift), value.plus(shift));
    }

    Condition isZero() {
      return equal(value, Linear.of(0));
    }

    @Override
    public String toString() {
      return Printer.print(expr);
    }
  }

  private final Numeration numeration;
  private final List<Operand> point = new ArrayList<>();
  private final Linear last;
  private final Budget budget;
  private final List<Form> forms = new ArrayList<>();

  /** The coordinates as the forms now being added see them: all moved up or down alike. */
  private List<Operand> moved = List.of();

  KnownForms(Numeration numeration, List<String> names, List<Linear> tracks, Budget budget) {
    this.numeration = numeration;
    this.budget = budget;
    this.last = tracks.get(tracks.size() - 1);
    for (int i = 0; i < names.size(); i++) {
      point.add(new Operand(Exprs.variable(names.get(i)), tracks.get(i)));
    }
  }

  /** Sets of losses, or for an automaton with a track for the value, Grundy functions. */
  List<Form> forms(Reading reading) {
    for (int shift : List.of(0, 1, -1)) {
      moved = point.stream().map(x -> x.plus(shift)).toList();
      if (point.size() == 1) {
        switch (reading) {
          case LABEL -> sequences(moved.get(0));
          case VALUE -> terms(moved.get(0));
          case EXPONENT -> countsOfDigits(moved.get(0));
        }
      } else if (point.size() == 2 && reading == Reading.LABEL) {
        pairs(moved.get(0), moved.get(1), shift);
        limits(moved.get(0), point.get(1));
        limits(moved.get(1), point.get(0));
      } else if (point.size() == 2 && reading == Reading.EXPONENT) {
        bitwise(Operator.BIT_OR, 0b1110);
        bitwise(Operator.BIT_AND, 0b1000);
        bitwise(Operator.XOR, 0b0110);
      }
    }
    return forms;
  }

  private void add(String words, Expr formula, Condition condition) {
    forms.add(
        new Form(
            words, formula, condition, all(moved.stream().map(x -> natural(x.value)).toList())));
  }

  private void sequences(Operand n) {
    String is = "when " + n + " is ";
    Condition place = accepts(ArithmeticAutomata.places(numeration, 1, budget), List.of(n.value));
    Expr onePlace = Exprs.eq(leastTerm(n.expr), n.expr);
    if (numeration == Numeration.FIBONACCI) {
      add(is + "a Fibonacci number", onePlace, any(place, n.isZero()));
      // The two sequences share out the positive integers, and ⌊nφ⌋ steps by 2 after the first.
      Expr step = Exprs.sub(timesPhi(shifted(n.expr, 1)), timesPhi(n.expr));
      add(is + "⌊kφ⌋ for some k ≥ 1", Exprs.eq(step, num(2)), endsInEvenZeros(n));
      add(is + "⌊kφ²⌋ for some k ≥ 0", Exprs.eq(step, num(1)), not(endsInEvenZeros(n)));
      return;
    }
    Expr ones = Exprs.call(Builtin.POPCOUNT, n.expr);
    Expr power = Exprs.eq(ones, num(1));
    Expr positive = Exprs.gt(n.expr, num(0));
    Expr zeros = trailingZeros(n.expr);
    Condition oddZeros = all(not(n.isZero()), not(endsInEvenZeros(n)));
    Condition odious =
        accepts(
            Explorer.of(numeration, 1, 0, (odd, digit) -> odd ^ digit, odd -> (int) odd, budget),
            List.of(n.value));
    Condition odd = Conditions.multiple(n.value.plus(1), BigInteger.TWO);
    add(is + "a power of 2", power, place);
    add(
        "when " + n + " ends in an even number of binary zeros",
        Exprs.and(positive, parity(zeros, 0)),
        endsInEvenZeros(n));
    add(
        "when " + n + " ends in an odd number of binary zeros",
        Exprs.and(positive, parity(zeros, 1)),
        oddZeros);
    add("when " + n + " has an odd number of binary ones", parity(ones, 1), odious);
    add("when " + n + " has an even number of binary ones", parity(ones, 0), not(odious));
    add(is + "odd or a power of 2", Exprs.or(parity(n.expr, 1), power), any(odd, place));
    add(
        is + "odd or a power of 2 with an odd exponent",
        Exprs.or(parity(n.expr, 1), Exprs.and(power, parity(zeros, 1))),
        any(odd, all(place, oddZeros)));
  }

  /** ⌊kφ⌋ ends in an even number of zeros, and ⌊kφ²⌋ has the same digits and one more zero. */
  private void pairs(Operand a, Operand b, int shift) {
    if (numeration != Numeration.FIBONACCI) {
      return;
    }
    Automaton raised = ArithmeticAutomata.shifted(numeration, budget);
    Condition rising = all(endsInEvenZeros(a), accepts(raised, List.of(a.value, b.value)));
    Condition falling = all(endsInEvenZeros(b), accepts(raised, List.of(b.value, a.value)));
    String back = shift == 0 ? "" : shift > 0 ? " - 1" : " + 1";
    Expr x = point.get(0).expr;
    Expr y = point.get(1).expr;
    add(
        "at (⌊kφ⌋"
            + back
            + ", ⌊kφ²⌋"
            + back
            + ") in either order, for k = 0, 1, 2, ... and φ = (1 + √5)/2",
        Exprs.eq(
            shifted(Exprs.call(Builtin.MIN, x, y), shift),
            timesPhi(Exprs.call(Builtin.ABS, Exprs.sub(x, y)))),
        any(all(a.isZero(), b.isZero()), rising, falling));
  }

  /** As in Fibonacci nim, where the heap is lost unless its least term may be taken. */
  private void limits(Operand heap, Operand limit) {
    String term =
        numeration == Numeration.FIBONACCI
            ? "the least Zeckendorf term of "
            : "the greatest power of 2 that divides ";
    Operand twice = new Operand(Exprs.mul(num(2), limit.expr), limit.value.times(2));
    for (Operand bound : List.of(limit, limit.plus(-1), limit.plus(1), twice)) {
      add(
          "when " + term + heap + " exceeds " + bound + ", or " + heap + " is 0",
          Exprs.or(Exprs.eq(heap.expr, num(0)), Exprs.gt(leastTerm(heap.expr), bound.expr)),
          any(heap.isZero(), lowest(heap.value, least -> less(bound.value, least))));
    }
  }

  private void terms(Operand n) {
    add(
        numeration == Numeration.FIBONACCI
            ? "the least Zeckendorf term of " + n
            : "the greatest power of 2 that divides " + n,
        leastTerm(n.expr),
        any(all(n.isZero(), isLast(Linear.of(0))), lowest(n.value, this::isLast)));
  }

  /** The last track holds 2 to the power of the value. */
  private void countsOfDigits(Operand n) {
    Automaton highest = ArithmeticAutomata.endDigit(numeration, false, budget);
    Condition none = all(n.isZero(), isLast(Linear.of(1)));
    Expr length = Exprs.call(Builtin.LEN, Exprs.call(Builtin.DIGITS, n.expr, num(2)));
    add(
        "the number of trailing binary zeros of " + n,
        trailingZeros(n.expr),
        lowest(n.value, this::isLast));
    add("⌊log₂(" + n + ")⌋", shifted(length, -1), accepts(highest, List.of(n.value, last)));
    add(
        "the number of binary digits of " + n + ", and 0 for 0",
        zeroAtZero(n.expr, length),
        any(none, accepts(highest, List.of(n.value.times(2), last))));
    add(
        "one more than the number of trailing binary zeros of " + n + ", and 0 for 0",
        zeroAtZero(n.expr, shifted(trailingZeros(n.expr), 1)),
        any(none, lowest(n.value.times(2), this::isLast)));
  }

  private void bitwise(Operator operator, int truthTable) {
    Automaton columns =
        ArithmeticAutomata.columns(
            numeration, 3, letter -> (truthTable >> (letter & 3) & 1) == letter >> 2, budget);
    Unknown result = new Unknown();
    Linear z = Linear.of(result);
    Condition defined = accepts(columns, List.of(moved.get(0).value, moved.get(1).value, z));
    Expr expr = Exprs.binary(operator, moved.get(0).expr, moved.get(1).expr);
    String text =
        moved.equals(point)
            ? Printer.print(expr)
            : "(" + moved.get(0) + ") " + operator.symbol() + " (" + moved.get(1) + ")";
    for (int ones = 0; ones <= 1; ones++) {
      add(
          "the number of trailing binary " + (ones == 1 ? "ones" : "zeros") + " of " + text,
          trailingZeros(shifted(expr, ones)),
          exists(List.of(result), all(defined, lowest(z.plus(ones), this::isLast))));
    }
  }

  private Condition isLast(Linear number) {
    return equal(number, last);
  }

  private Condition endsInEvenZeros(Operand n) {
    return lowest(
        n.value,
        least -> accepts(ArithmeticAutomata.places(numeration, 2, budget), List.of(least)));
  }

  /** The number is positive, and the worth of its lowest digit 1 passes the test. */
  private Condition lowest(Linear n, Function<Linear, Condition> test) {
    Unknown least = new Unknown();
    Condition defined =
        accepts(
            ArithmeticAutomata.endDigit(numeration, true, budget), List.of(n, Linear.of(least)));
    return exists(List.of(least), all(defined, test.apply(Linear.of(least))));
  }

  private Expr leastTerm(Expr n) {
    return numeration == Numeration.FIBONACCI
        ? new Expr.Apply(AutomatonPattern.LEAST_TERM, List.of(n), Place.NOWHERE)
        : Exprs.binary(Operator.BIT_AND, n, Exprs.negate(n));
  }

  private Expr trailingZeros(Expr n) {
    return Exprs.call(Builtin.POPCOUNT, shifted(leastTerm(n), -1));
  }

  private static Expr timesPhi(Expr k) {
    Expr root = Exprs.call(Builtin.ISQRT, Exprs.mul(num(5), Exprs.pow(k, num(2))));
    return Exprs.div(Exprs.add(k, root), num(2));
  }

  private static Expr parity(Expr n, int remainder) {
    return Exprs.eq(Exprs.mod(n, num(2)), num(remainder));
  }

  private static Expr zeroAtZero(Expr n, Expr otherwise) {
    return Exprs.conditional(Exprs.eq(n, num(0)), num(0), otherwise);
  }

  private static Expr shifted(Expr n, int shift) {
    return shift == 0 ? n : shift > 0 ? Exprs.add(n, num(shift)) : Exprs.sub(n, num(-shift));
  }
}
