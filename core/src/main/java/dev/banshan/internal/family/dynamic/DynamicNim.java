package dev.banshan.internal.family.dynamic;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.banshan.internal.automata.Numeration;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.family.Floors;
import dev.banshan.internal.family.Growth;
import dev.banshan.internal.family.OneLoop;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.guess.sample.Finder;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Clause;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The losses of a heap n with a limit q, where taking i stones makes the next limit f(i), and f
 * never falls and is at least i (Schwenk, "Take-away games"). Fibonacci nim has f(i) = 2i.
 *
 * <p>The terms begin with 1, and each next one is the last plus the least term t whose f(t) reaches
 * the last. Written greedily in those terms, n is lost exactly when its least term exceeds q.
 */
public final class DynamicNim implements Pattern {
  public static final String TYPE = "dynamic nim";

  /** Leaves binary and Fibonacci terms to the automata, which name them. */
  public static final Finder FINDER =
      (samples, budget) ->
          of(samples.subject(), samples.theory())
              .filter(found -> !found.isAutomatic(budget))
              .map(Pattern.class::cast);

  private static final int TERMS_SHOWN = 9;

  private final Subject subject;

  /** f, of the heap's name in place of i. */
  private final Formula limit;

  private DynamicNim(Subject subject, Formula limit) {
    this.subject = subject;
    this.limit = limit;
  }

  /** The true pattern of the subject, if its rules plainly have this shape. */
  public static Optional<DynamicNim> of(Subject subject, IntegerTheory<?> theory) {
    if (theory != Wins.THEORY || subject.misere() || subject.stateSize() != 2) {
      return Optional.empty();
    }
    return Floors.of(subject)
        .filter(floors -> floors.ofState(0).signum() == 0 && floors.ofState(1).compareTo(ONE) <= 0)
        .filter(Floors::endsOnlyAtEmptyHeap)
        .flatMap(floors -> OneLoop.of(subject.tree()).flatMap(loop -> limit(subject, loop, floors)))
        .map(limit -> new DynamicNim(subject, limit));
  }

  /** Reads {@code (n - i, f(i)) for i in 1..q}, perhaps with a needless bound of i by n. */
  private static Optional<Formula> limit(Subject subject, OneLoop loop, Floors floors) {
    Expr n = Exprs.variable(subject.names().get(0));
    Expr q = Exprs.variable(subject.names().get(1));
    Expr next = loop.target().get(1);
    boolean plain =
        loop.takesFrom(n)
            && List.of(q, Exprs.call(Builtin.MIN, n, q), Exprs.call(Builtin.MIN, q, n))
                .contains(loop.range().last())
            && loop.later().stream().allMatch(new Clause.If(Exprs.le(loop.variable(), n))::equals);
    return Growth.of(next, loop.name(), ONE, floors)
        .filter(growth -> plain && growth.risesFrom(ONE) && growth.slowest().signum() > 0)
        .map(growth -> floors.formula(Exprs.substitute(next, Map.of(loop.name(), n))));
  }

  /** Reads what {@link #stored} wrote. Throws {@link BadInput} unless the rules give the same. */
  public static DynamicNim read(Subject subject, IntegerTheory<?> theory, String stored) {
    return of(subject, theory)
        .filter(own -> own.stored().equals(Formula.number(stored, subject.variables()).toString()))
        .orElseThrow(
            () ->
                new BadInput("these rules do not make the next limit " + BadInput.excerpt(stored)));
  }

  /** f over the subject's names, where the heap's name stands for the number taken. */
  public Expr limit() {
    return limit.expr();
  }

  /** Costs a step for each term up to the heap: about k·ln(n) of them for f(i) = k·i. */
  @Override
  public BigInteger at(State state, Budget budget) {
    List<BigInteger> point = state.numbers();
    List<BigInteger> parts = parts(point, budget);
    return parts.isEmpty() || parts.get(0).compareTo(point.get(1)) > 0 ? ONE : ZERO;
  }

  /** The states that the winning moves leave: each takes the least few terms of the heap. */
  public List<List<BigInteger>> targets(List<BigInteger> point, Budget budget) {
    List<BigInteger> parts = parts(point, budget);
    List<List<BigInteger>> targets = new ArrayList<>();
    BigInteger taken = ZERO;
    for (int i = 0; i < parts.size(); i++) {
      taken = taken.add(parts.get(i));
      BigInteger next = f(taken, point, budget);
      if (taken.compareTo(point.get(1)) <= 0
          && (i + 1 == parts.size() || parts.get(i + 1).compareTo(next) > 0)) {
        targets.add(List.of(point.get(0).subtract(taken), next));
      }
    }
    return targets;
  }

  /** The heap as a greedy sum of terms, the least first. */
  private List<BigInteger> parts(List<BigInteger> point, Budget budget) {
    List<BigInteger> terms = terms(point, Integer.MAX_VALUE, budget);
    List<BigInteger> parts = new ArrayList<>();
    BigInteger rest = point.get(0);
    for (int i = terms.size() - 1; i >= 0; i--) {
      budget.tick();
      if (terms.get(i).compareTo(rest) <= 0) {
        parts.add(terms.get(i));
        rest = rest.subtract(terms.get(i));
      }
    }
    Collections.reverse(parts);
    return parts;
  }

  /** The terms until one passes the point's heap, or there are so many. */
  private List<BigInteger> terms(List<BigInteger> point, int most, Budget budget) {
    List<BigInteger> terms = new ArrayList<>(List.of(ONE));
    BigInteger last = ONE;
    BigInteger reach = f(ONE, point, budget);
    long bytes = 0;
    for (int step = 0; last.compareTo(point.get(0)) < 0 && terms.size() < most; terms.add(last)) {
      while (reach.compareTo(last) < 0) {
        reach = f(terms.get(++step), point, budget);
      }
      last = last.add(terms.get(step));
      bytes += 80 + last.bitLength() / 8;
      budget.fit(bytes);
      budget.tick();
    }
    return terms;
  }

  private BigInteger f(BigInteger taken, List<BigInteger> point, Budget budget) {
    List<Value> values = new ArrayList<>(point.stream().map(Value::of).toList());
    values.set(0, Value.of(taken));
    return limit.number(values, budget);
  }

  /** The first terms, if no parameter is open. */
  private List<BigInteger> firstTerms(Budget budget) {
    return subject.names().size() > 2
        ? List.of()
        : terms(List.of(ONE.shiftLeft(TERMS_SHOWN), ONE), TERMS_SHOWN, budget);
  }

  private boolean isAutomatic(Budget budget) {
    return Arrays.stream(Numeration.values())
        .map(numeration -> IntStream.range(0, TERMS_SHOWN).mapToObj(numeration::weight).toList())
        .anyMatch(firstTerms(budget)::equals);
  }

  @Override
  public Text words(IntegerTheory<?> theory) {
    String n = subject.names().get(0);
    String t = subject.names().contains("t") ? "t'" : "t";
    String first =
        firstTerms(Budget.unlimited()).stream()
            .map(term -> term + ", ")
            .collect(Collectors.joining());
    return Text.plain(
        "lost exactly when "
            + n
            + " is 0 or its least term exceeds "
            + subject.names().get(1)
            + ", when it is written greedily in the terms "
            + (first.isEmpty() ? "1, " : first)
            + "..., each the last plus the least term "
            + t
            + " for which "
            + Printer.print(Exprs.substitute(limit(), Map.of(n, Exprs.variable(t))))
            + " reaches the last");
  }

  @Override
  public String type() {
    return TYPE;
  }

  @Override
  public String stored() {
    return limit.toString();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof DynamicNim that
        && subject.names().equals(that.subject.names())
        && limit().equals(that.limit());
  }

  @Override
  public int hashCode() {
    return limit().hashCode();
  }
}
