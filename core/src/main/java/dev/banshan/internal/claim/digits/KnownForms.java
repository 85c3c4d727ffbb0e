package dev.banshan.internal.claim.digits;

import static dev.banshan.internal.lang.syntax.Exprs.num;
import static dev.banshan.internal.logic.Logic.all;
import static dev.banshan.internal.logic.Logic.any;
import static dev.banshan.internal.logic.Logic.equal;
import static dev.banshan.internal.logic.Logic.exists;
import static dev.banshan.internal.logic.Logic.less;
import static dev.banshan.internal.logic.Logic.not;
import static dev.banshan.internal.logic.Logic.notNegative;
import static dev.banshan.internal.logic.Logic.number;
import static dev.banshan.internal.logic.Logic.times;
import static dev.banshan.internal.logic.Logic.zero;

import dev.banshan.internal.automata.ArithmeticAutomata;
import dev.banshan.internal.automata.Automaton;
import dev.banshan.internal.automata.Explorer;
import dev.banshan.internal.automata.Multiple;
import dev.banshan.internal.automata.Numeration;
import dev.banshan.internal.claim.digits.AutomatonPattern.Reading;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Place;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Sets and functions that have names, each with the condition that defines it. */
final class KnownForms {
  /**
   * A condition on the tracks, in words, and as a formula where the rule language has a quick one.
   *
   * @param domain where they agree; a game with a position outside it does not have the form
   */
  record Form(Text words, Optional<Expr> formula, Prop condition, Prop domain) {}

  /** A number, as a formula and as a sum of tracks. */
  private record Operand(Expr expr, Term value) {
    Operand plus(int shift) {
      return new Operand(shifted(expr, shift), Logic.plus(value, shift));
    }

    Prop isZero() {
      return zero(value);
    }

    String text() {
      return Printer.print(expr);
    }
  }

  private final Numeration numeration;
  private final boolean binary;
  private final List<Operand> point = new ArrayList<>();
  private final Term last;
  private final Budget budget;
  private final List<Form> forms = new ArrayList<>();

  /** The coordinates as the forms now being added see them: all moved up or down alike. */
  private List<Operand> moved = List.of();

  KnownForms(Numeration numeration, List<String> names, List<Term> tracks, Budget budget) {
    this.numeration = numeration;
    this.binary = numeration.equals(Numeration.BINARY);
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
      } else if (point.size() == 2 && reading == Reading.EXPONENT && binary) {
        bitwise(Operator.BIT_OR, 0b1110);
        bitwise(Operator.BIT_AND, 0b1000);
        bitwise(Operator.XOR, 0b0110);
      }
    }
    return forms;
  }

  /** Formulas count digits by bitwise operations, so in other bases there are none. */
  private void add(Text words, Expr formula, Prop condition) {
    forms.add(
        new Form(
            words,
            binary || !numeration.isBase() ? Optional.of(formula) : Optional.empty(),
            condition,
            all(moved.stream().map(x -> notNegative(x.value)).toList())));
  }

  private void sequences(Operand n) {
    String name = n.text();
    Prop place = ArithmeticAutomata.places(numeration, 1, budget).of(n.value);
    if (!numeration.isBase()) {
      Expr onePlace = Exprs.eq(leastTerm(n.expr), n.expr);
      add(Text.of("claim.knownForms.whenFibonacciNumber", name), onePlace, any(place, n.isZero()));
      // The two sequences share out the positive integers, and ⌊nφ⌋ steps by 2 after the first.
      Expr step = Exprs.sub(timesPhi(shifted(n.expr, 1)), timesPhi(n.expr));
      add(Text.of("claim.knownForms.whenKSome", name), Exprs.eq(step, num(2)), endsInEvenZeros(n));
      add(
          Text.of("claim.knownForms.whenKSomeK", name),
          Exprs.eq(step, num(1)),
          not(endsInEvenZeros(n)));
      return;
    }
    Expr ones = Exprs.call(Builtin.POPCOUNT, n.expr);
    Expr power = Exprs.eq(ones, num(1));
    Expr positive = Exprs.gt(n.expr, num(0));
    Expr zeros = trailingZeros(n.expr);
    Prop oddZeros = all(not(n.isZero()), not(endsInEvenZeros(n)));
    add(Text.of("claim.knownForms.whenPower", name, numeration.radix()), power, place);
    add(
        Text.of("claim.knownForms.whenEndsEven", name, numeration.words()),
        Exprs.and(positive, parity(zeros, 0)),
        endsInEvenZeros(n));
    add(
        Text.of("claim.knownForms.whenEndsOdd", name, numeration.words()),
        Exprs.and(positive, parity(zeros, 1)),
        oddZeros);
    if (binary) {
      Prop odious = isOdious(n.value);
      Prop odd = new Multiple(2).of(n.plus(1).value);
      add(Text.of("claim.knownForms.whenOddNumber", name), parity(ones, 1), odious);
      add(Text.of("claim.knownForms.whenEvenNumber", name), parity(ones, 0), not(odious));
      add(
          Text.of("claim.knownForms.whenOddPower", name),
          Exprs.or(parity(n.expr, 1), power),
          any(odd, place));
      add(
          Text.of("claim.knownForms.whenOddPowerOdd", name),
          Exprs.or(parity(n.expr, 1), Exprs.and(power, parity(zeros, 1))),
          any(odd, all(place, oddZeros)));
    }
  }

  /** ⌊kφ⌋ ends in an even number of zeros, and ⌊kφ²⌋ has the same digits and one more zero. */
  private void pairs(Operand a, Operand b, int shift) {
    if (numeration.isBase()) {
      return;
    }
    Automaton raised = ArithmeticAutomata.shifted(numeration, budget);
    Prop rising = all(endsInEvenZeros(a), raised.of(a.value, b.value));
    Prop falling = all(endsInEvenZeros(b), raised.of(b.value, a.value));
    String back = shift == 0 ? "" : shift > 0 ? " - 1" : " + 1";
    Expr x = point.get(0).expr;
    Expr y = point.get(1).expr;
    add(
        Text.of("claim.knownForms.kKEither", back),
        Exprs.eq(
            shifted(Exprs.call(Builtin.MIN, x, y), shift),
            timesPhi(Exprs.call(Builtin.ABS, Exprs.sub(x, y)))),
        any(all(a.isZero(), b.isZero()), rising, falling));
  }

  /** As in Fibonacci nim, where the heap is lost unless its least term may be taken. */
  private void limits(Operand heap, Operand limit) {
    Operand twice = new Operand(Exprs.mul(num(2), limit.expr), times(2, limit.value));
    for (Operand bound : List.of(limit, limit.plus(-1), limit.plus(1), twice)) {
      add(
          Text.of("claim.knownForms.whenExceeds", leastTermWords(heap), bound.text(), heap.text()),
          Exprs.or(Exprs.eq(heap.expr, num(0)), Exprs.gt(leastTerm(heap.expr), bound.expr)),
          any(heap.isZero(), lowest(heap.value, least -> less(bound.value, least))));
    }
  }

  private void terms(Operand n) {
    if (binary) {
      Term twice = times(2, n.value);
      Expr ones = Exprs.mod(Exprs.call(Builtin.POPCOUNT, n.expr), num(2));
      Expr even = Exprs.mul(num(2), n.expr);
      add(
          Text.of("claim.knownForms.whicheverNextNumber", Printer.print(even)),
          Exprs.sub(shifted(even, 1), ones),
          all(isOdious(last), any(isLast(twice), isLast(Logic.plus(twice, 1)))));
    }
    add(
        leastTermWords(n),
        leastTerm(n.expr),
        any(all(n.isZero(), zero(last)), lowest(n.value, this::isLast)));
  }

  /** The last track holds the base to the power of the value. */
  private void countsOfDigits(Operand n) {
    Automaton highest = ArithmeticAutomata.endDigit(numeration, false, budget);
    Prop none = all(n.isZero(), isLast(number(1)));
    Term raised = times(numeration.radix(), n.value);
    Expr length = Exprs.call(Builtin.LEN, Exprs.call(Builtin.DIGITS, n.expr, num(2)));
    add(trailingZerosWords(n.text()), trailingZeros(n.expr), lowest(n.value, this::isLast));
    add(
        Text.symbols("⌊log{}({})⌋", subscript(numeration.radix()), n.text()),
        shifted(length, -1),
        highest.of(n.value, last));
    add(
        Text.of("claim.knownForms.numberDigits", numeration.words(), n.text()),
        zeroAtZero(n.expr, length),
        any(none, highest.of(raised, last)));
    add(
        Text.of("claim.knownForms.oneMoreThan", trailingZerosWords(n.text())),
        zeroAtZero(n.expr, shifted(trailingZeros(n.expr), 1)),
        any(none, lowest(raised, this::isLast)));
  }

  private void bitwise(Operator operator, int truthTable) {
    Automaton columns =
        ArithmeticAutomata.columns(
            numeration, 3, letter -> (truthTable >> (letter & 3) & 1) == letter >> 2, budget);
    Term.Var result = Term.Var.fresh();
    Prop defined = columns.of(moved.get(0).value, moved.get(1).value, result);
    Expr expr = Exprs.binary(operator, moved.get(0).expr, moved.get(1).expr);
    String text =
        moved.equals(point)
            ? Printer.print(expr)
            : "("
                + moved.get(0).text()
                + ") "
                + operator.symbol()
                + " ("
                + moved.get(1).text()
                + ")";
    for (int ones = 0; ones <= 1; ones++) {
      add(
          ones == 1
              ? Text.of("claim.knownForms.numberTrailingBinary", text)
              : trailingZerosWords(text),
          trailingZeros(shifted(expr, ones)),
          exists(List.of(result), all(defined, lowest(Logic.plus(result, ones), this::isLast))));
    }
  }

  private Prop isOdious(Term n) {
    return Explorer.of(numeration, 1, 0, (odd, digit) -> odd ^ digit, odd -> (int) odd, budget)
        .of(n);
  }

  private Prop isLast(Term number) {
    return equal(number, last);
  }

  private Prop endsInEvenZeros(Operand n) {
    return lowest(n.value, least -> ArithmeticAutomata.places(numeration, 2, budget).of(least));
  }

  private Prop lowest(Term n, Function<Term, Prop> test) {
    return ArithmeticAutomata.lowestPlace(numeration, n, test, budget);
  }

  private Text leastTermWords(Operand n) {
    return numeration.isBase()
        ? Text.of("claim.knownForms.greatestPowerDivides", numeration.radix(), n.text())
        : Text.of("claim.knownForms.leastZeckendorfTerm", n.text());
  }

  private Text trailingZerosWords(String n) {
    return Text.of("claim.knownForms.numberTrailingZeros", numeration.words(), n);
  }

  private static String subscript(int number) {
    return Integer.toString(number)
        .chars()
        .mapToObj(digit -> Character.toString(digit - '0' + '₀'))
        .collect(Collectors.joining());
  }

  private Expr leastTerm(Expr n) {
    return numeration.isBase()
        ? Exprs.binary(Operator.BIT_AND, n, Exprs.negate(n))
        : new Expr.Apply(AutomatonPattern.LEAST_TERM, List.of(n), Place.NOWHERE);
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
