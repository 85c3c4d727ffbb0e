package dev.banshan.internal.pattern.automata;

import static dev.banshan.internal.pattern.automata.Conditions.accepts;
import static dev.banshan.internal.pattern.automata.Conditions.all;
import static dev.banshan.internal.pattern.automata.Conditions.any;
import static dev.banshan.internal.pattern.automata.Conditions.atMost;
import static dev.banshan.internal.pattern.automata.Conditions.equal;
import static dev.banshan.internal.pattern.automata.Conditions.exists;
import static dev.banshan.internal.pattern.automata.Conditions.less;
import static dev.banshan.internal.pattern.automata.Conditions.not;

import dev.banshan.internal.game.Budget;
import dev.banshan.internal.pattern.automata.AutomatonPattern.Reading;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Sets and functions that have names, each with the condition that defines it. */
final class KnownForms {
  /** A condition on the tracks, in words and perhaps in the rule language. */
  record Form(String words, Optional<String> formula, Condition condition) {
    Form(String words, String formula, Condition condition) {
      this(words, Optional.of(formula), condition);
    }

    Form(String words, Condition condition) {
      this(words, Optional.empty(), condition);
    }
  }

  /** A number, and how it is written. */
  private record Named(String text, Linear value) {
    Named plus(int shift) {
      String sign = shift < 0 ? " - " : " + ";
      return shift == 0 ? this : new Named(text + sign + Math.abs(shift), value.plus(shift));
    }

    String bracketed() {
      return text.contains(" ") ? "(" + text + ")" : text;
    }
  }

  private static final Linear ZERO = Linear.of(0);
  private static final List<Integer> SHIFTS = List.of(0, 1, -1);

  private final Numeration numeration;
  private final List<Named> point = new ArrayList<>();
  private final Linear last;
  private final Budget budget;
  private final List<Form> forms = new ArrayList<>();

  KnownForms(Numeration numeration, List<String> names, List<Linear> tracks, Budget budget) {
    this.numeration = numeration;
    this.budget = budget;
    this.last = tracks.get(tracks.size() - 1);
    for (int i = 0; i < names.size(); i++) {
      point.add(new Named(names.get(i), tracks.get(i)));
    }
  }

  /** Sets of losses, or for an automaton with a track for the value, Grundy functions. */
  List<Form> forms(Reading reading) {
    for (int shift : SHIFTS) {
      List<Named> shifted = point.stream().map(x -> x.plus(shift)).toList();
      if (reading == Reading.EXPONENT) {
        countsOfDigits(shifted);
      } else if (reading == Reading.VALUE && point.size() == 1) {
        terms(shifted.get(0));
      } else if (reading == Reading.LABEL && point.size() == 1) {
        sequences(shifted.get(0));
      } else if (reading == Reading.LABEL && point.size() == 2) {
        pairs(shifted.get(0), shifted.get(1), shift);
        limits(shifted.get(0), point.get(1));
        limits(shifted.get(1), point.get(0));
      }
    }
    return forms;
  }

  private void sequences(Named n) {
    String is = "when " + n.text + " is ";
    Condition place = accepts(Arithmetic.places(numeration, 1, budget), List.of(n.value));
    Condition evenZeros = endsInEvenZeros(n.value);
    Condition oddZeros = all(less(ZERO, n.value), not(evenZeros));
    if (numeration == Numeration.FIBONACCI) {
      forms.add(new Form(is + "a Fibonacci number", any(place, equal(n.value, ZERO))));
      forms.add(new Form(is + "⌊kφ⌋ for some k ≥ 1", evenZeros));
      forms.add(new Form(is + "⌊kφ²⌋ for some k ≥ 0", any(oddZeros, equal(n.value, ZERO))));
      return;
    }
    forms.add(
        new Form(
            is + "a power of 2", "popcount(" + n.text + ") == 1 and " + n.text + " > 0", place));
    String ends = "when " + n.text + " ends in an ";
    forms.add(new Form(ends + "even number of binary zeros", evenZeros));
    forms.add(new Form(ends + "odd number of binary zeros", oddZeros));
    Automaton parity =
        Explorer.of(numeration, 1, 0, (odd, digit) -> odd ^ digit, odd -> (int) odd, budget);
    Condition odious = accepts(parity, List.of(n.value));
    String has = "when " + n.text + " has an ";
    forms.add(new Form(has + "odd number of binary ones", odious));
    forms.add(
        new Form(has + "even number of binary ones", all(atMost(ZERO, n.value), not(odious))));
    Condition odd = Conditions.multiple(n.value.plus(1), BigInteger.TWO);
    forms.add(new Form(is + "odd, or an odd power of 2", any(odd, all(place, oddZeros))));
    forms.add(new Form(is + "odd, or a power of 2", any(odd, place)));
  }

  /** ⌊kφ⌋ ends in an even number of zeros, and ⌊kφ²⌋ has the same digits and one more zero. */
  private void pairs(Named a, Named b, int shift) {
    if (numeration != Numeration.FIBONACCI) {
      return;
    }
    Automaton raised =
        Explorer.ofNumbers(
            numeration,
            2,
            0,
            (awaited, letter) -> (letter & 1) == awaited ? letter >> 1 : Explorer.DEAD,
            awaited -> 1 - (int) awaited,
            budget);
    Condition origin = all(equal(a.value, ZERO), equal(b.value, ZERO));
    Condition rising = all(endsInEvenZeros(a.value), accepts(raised, List.of(a.value, b.value)));
    Condition falling = all(endsInEvenZeros(b.value), accepts(raised, List.of(b.value, a.value)));
    String low = new Named("⌊kφ⌋", ZERO).plus(-shift).text;
    String high = new Named("⌊kφ²⌋", ZERO).plus(-shift).text;
    String x = point.get(0).text;
    String y = point.get(1).text;
    String gap = "abs(" + x + " - " + y + ")";
    String smaller = new Named("min(" + x + ", " + y + ")", ZERO).plus(shift).text;
    String formula = smaller + " == (" + gap + " + isqrt(5 * " + gap + " ** 2)) / 2";
    forms.add(
        new Form(
            "at ("
                + low
                + ", "
                + high
                + ") and its mirror image, for k = 0, 1, 2, ..., where φ = (1 + √5)/2",
            formula,
            any(origin, rising, falling)));
  }

  /** As in Fibonacci nim, where the heap is lost unless its least term may be taken. */
  private void limits(Named heap, Named limit) {
    String term =
        numeration == Numeration.FIBONACCI
            ? "the least Zeckendorf term of " + heap.text
            : "the lowest binary digit 1 of " + heap.text;
    String orEmpty = ", or " + heap.text + " = 0";
    List<Named> bounds = new ArrayList<>(List.of(limit, limit.plus(-1), limit.plus(1)));
    bounds.add(new Named("2 * " + limit.text, limit.value.times(2)));
    for (Named bound : bounds) {
      Condition exceeds = lowest(heap.value, least -> less(bound.value, least));
      String worth = numeration == Numeration.FIBONACCI ? " exceeds " : " is worth more than ";
      forms.add(
          new Form(
              "when " + term + worth + bound.text + orEmpty,
              any(equal(heap.value, ZERO), exceeds)));
    }
  }

  private void terms(Named n) {
    Condition none = all(equal(n.value, ZERO), equal(last, ZERO));
    for (boolean lowest : List.of(true, false)) {
      String words =
          numeration == Numeration.FIBONACCI
              ? "the " + (lowest ? "least" : "greatest") + " Zeckendorf term of "
              : "the greatest power of 2 that " + (lowest ? "divides " : "is at most ");
      Automaton end = Arithmetic.endDigit(numeration, lowest, budget);
      forms.add(new Form(words + n.text, any(none, accepts(end, List.of(n.value, last)))));
    }
  }

  /** The last track holds 2 to the power of the value. */
  private void countsOfDigits(List<Named> numbers) {
    if (numbers.size() == 1) {
      Named n = numbers.get(0);
      Automaton highest = Arithmetic.endDigit(numeration, false, budget);
      Linear odd = n.value.times(2).plus(1);
      forms.add(
          new Form(
              "the number of trailing binary zeros of " + n.text, lowest(n.value, this::isLast)));
      forms.add(new Form("⌊log₂" + n.bracketed() + "⌋", accepts(highest, List.of(n.value, last))));
      forms.add(
          new Form(
              "the number of binary digits of " + n.text, accepts(highest, List.of(odd, last))));
      Condition oneMore = lowest(n.value.times(2), this::isLast);
      forms.add(
          new Form(
              "one more than the number of trailing binary zeros of "
                  + n.text
                  + ", and 0 where that is 0",
              any(oneMore, all(equal(n.value, ZERO), isLast(Linear.of(1))))));
    } else if (numbers.size() == 2) {
      bitwise(numbers, "|", 0b1110);
      bitwise(numbers, "&", 0b1000);
      bitwise(numbers, "xor", 0b0110);
    }
  }

  private void bitwise(List<Named> numbers, String operator, int truthTable) {
    Automaton columns =
        Arithmetic.columns(
            numeration, 3, letter -> (truthTable >> (letter & 3) & 1) == letter >> 2, budget);
    Unknown result = new Unknown();
    Linear z = Linear.of(result);
    Condition defined = accepts(columns, List.of(numbers.get(0).value, numbers.get(1).value, z));
    String text = numbers.get(0).bracketed() + " " + operator + " " + numbers.get(1).bracketed();
    for (int ones = 0; ones <= 1; ones++) {
      forms.add(
          new Form(
              "the number of trailing binary " + (ones == 1 ? "ones" : "zeros") + " of " + text,
              exists(List.of(result), all(defined, lowest(z.plus(ones), this::isLast)))));
    }
  }

  private Condition isLast(Linear number) {
    return equal(number, last);
  }

  private Condition endsInEvenZeros(Linear n) {
    return lowest(n, least -> accepts(Arithmetic.places(numeration, 2, budget), List.of(least)));
  }

  /** The number is positive, and the worth of its lowest digit 1 passes the test. */
  private Condition lowest(Linear n, Function<Linear, Condition> test) {
    Unknown least = new Unknown();
    Condition defined =
        accepts(Arithmetic.endDigit(numeration, true, budget), List.of(n, Linear.of(least)));
    return exists(List.of(least), all(defined, test.apply(Linear.of(least))));
  }
}
