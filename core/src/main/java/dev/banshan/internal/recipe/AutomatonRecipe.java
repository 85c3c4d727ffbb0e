package dev.banshan.internal.recipe;

import static dev.banshan.internal.lang.syntax.Exprs.num;
import static dev.banshan.internal.lang.syntax.Exprs.variable;

import dev.banshan.internal.automata.Automaton;
import dev.banshan.internal.automata.Numeration;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.claim.digits.AutomatonPattern;
import dev.banshan.internal.lang.bounds.Interval;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Nimbers;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** How a program runs an automaton over the digits of a position. */
final class AutomatonRecipe {
  /** How a program gets from numbers to digits, and back. */
  private record Routines(Routine columns, Routine value) {
    /** Binary has its own, since bits are read far faster than digits are divided out. */
    static Routines of(Numeration numeration) {
      if (numeration.equals(Numeration.BINARY)) {
        return new Routines(Routine.BINARY_COLUMNS, Routine.BINARY_VALUE);
      }
      return numeration.isBase()
          ? new Routines(Routine.BASE_COLUMNS, Routine.BASE_VALUE)
          : new Routines(Routine.FIBONACCI_COLUMNS, Routine.FIBONACCI_VALUE);
    }
  }

  private AutomatonRecipe() {}

  static Recipe of(
      Subject subject,
      AutomatonPattern pattern,
      IntegerTheory<?> theory,
      Map<String, Interval> domain) {
    Automaton automaton = pattern.automaton();
    IntList next = new IntArrayList();
    IntList labels = new IntArrayList();
    for (int state = 0; state < automaton.states(); state++) {
      labels.add(automaton.label(state));
      for (int letter = 0; letter < automaton.letters(); letter++) {
        next.add(automaton.next(state, letter));
      }
    }
    Numeration numeration = automaton.numeration();
    Routines routines = Routines.of(numeration);
    Expr point = Exprs.list(subject.names().stream().map(Exprs::variable).toList());
    Expr columns = routines.columns.of(point);
    // Its bounds are worked out in bits, and leading zeros do no harm.
    int bits = BigInteger.valueOf(numeration.radix() - 1L).bitLength();
    Expr value =
        switch (pattern.reading()) {
          case LABEL -> Routine.LABEL.of(columns);
          case VALUE -> routines.value.of(columns, num((longer(automaton) + 1L) * bits - 1));
          case EXPONENT -> Routine.EXPONENT.of(columns, num(longer(automaton)));
        };
    value = theory == Nimbers.THEORY ? value : Exprs.ne(value, num(0));
    for (String name : subject.names()) {
      if (!Objects.requireNonNull(domain.get(name)).natural()) {
        value =
            Exprs.conditional(
                Exprs.lt(variable(name), num(0)),
                theory == Nimbers.THEORY ? num(0) : Exprs.FALSE,
                value);
      }
    }
    return new Recipe(
        value,
        List.of(
            new Table(
                "NEXT",
                "An automaton: for each state, the next one after each column of digits.",
                next,
                automaton.letters()),
            new Table("LABEL", "What each state says when the digits end there.", labels, 0)),
        new TreeMap<>(Map.of("RADIX", numeration.radix(), "COLUMNS", automaton.letters())));
  }

  /**
   * By how many digits the last track can be longer than the others. Since it is a function of
   * them, no path that begins with its first digit and could still be accepted goes round in a
   * circle.
   */
  private static int longer(Automaton automaton) {
    int radix = automaton.numeration().radix();
    int one = automaton.letters() / radix;
    int dead = automaton.sink(0);
    IntSet reached =
        new IntOpenHashSet(
            IntStream.range(1, radix).map(digit -> automaton.next(0, digit * one)).toArray());
    int digits = 0;
    for (reached.remove(dead); !reached.isEmpty() && digits < automaton.states(); digits++) {
      reached =
          new IntOpenHashSet(
              reached
                  .intStream()
                  .flatMap(
                      state ->
                          IntStream.range(0, radix)
                              .map(digit -> automaton.next(state, digit * one)))
                  .toArray());
      reached.remove(dead);
    }
    return digits;
  }
}
