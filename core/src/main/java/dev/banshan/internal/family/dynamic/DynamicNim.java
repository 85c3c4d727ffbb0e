package dev.banshan.internal.family.dynamic;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.banshan.internal.automata.Numeration;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.recipe.HasRecipe;
import dev.banshan.internal.recipe.Recipe;
import dev.banshan.internal.recipe.Routine;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The losses of a heap n with a limit q, where taking i stones makes the next limit f(i), and f
 * never falls and is at least i (Schwenk, "Take-away games"). Fibonacci nim has f(i) = 2i.
 *
 * <p>The terms begin with 1, and each next one is the last plus the least term t whose f(t) reaches
 * the last. Written greedily in those terms, n is lost exactly when its least term exceeds q.
 */
public final class DynamicNim implements Pattern, HasRecipe {
  static final String TYPE = "dynamic nim";
  private static final int TERMS_SHOWN = 9;

  private final Subject subject;
  private final int heap;
  private final Formula limit;

  private DynamicNim(Subject subject, int heap, Formula limit) {
    this.subject = subject;
    this.heap = heap;
    this.limit = limit;
  }

  static boolean covers(Subject subject, IntegerTheory<?> theory) {
    return theory == Wins.THEORY && !subject.misere() && subject.stateSize() == 2;
  }

  /** Empty unless f names exactly one number of the state, which is then the heap. */
  static Optional<DynamicNim> of(Subject subject, IntegerTheory<?> theory, Formula limit) {
    List<String> named = new ArrayList<>(subject.names().subList(0, subject.stateSize()));
    named.retainAll(Exprs.freeVariables(limit.expr()));
    return covers(subject, theory) && named.size() == 1
        ? Optional.of(new DynamicNim(subject, subject.names().indexOf(named.get(0)), limit))
        : Optional.empty();
  }

  /** The heap's place in the state. The limit has the other. */
  int heap() {
    return heap;
  }

  /** f over the subject's names, where the heap's name stands for the number taken. */
  Expr limit() {
    return limit.expr();
  }

  /** Costs a step for each term up to the heap: about k·ln(n) of them for f(i) = k·i. */
  @Override
  public BigInteger at(State state, Budget budget) {
    List<BigInteger> point = state.numbers();
    List<BigInteger> parts = parts(point, budget);
    return parts.isEmpty() || parts.get(0).compareTo(point.get(1 - heap)) > 0 ? ONE : ZERO;
  }

  /** The states that the winning moves leave: each takes the least few terms of the heap. */
  List<List<BigInteger>> targets(List<BigInteger> point, Budget budget) {
    List<BigInteger> parts = parts(point, budget);
    List<List<BigInteger>> targets = new ArrayList<>();
    BigInteger taken = ZERO;
    for (int i = 0; i < parts.size(); i++) {
      taken = taken.add(parts.get(i));
      BigInteger next = f(taken, point, budget);
      if (taken.compareTo(point.get(1 - heap)) <= 0
          && (i + 1 == parts.size() || parts.get(i + 1).compareTo(next) > 0)) {
        BigInteger left = point.get(heap).subtract(taken);
        // The rules may bound the next limit by the heap, before or after the move.
        Stream.of(next, next.min(left), next.min(point.get(heap)))
            .distinct()
            .forEach(most -> targets.add(heap == 0 ? List.of(left, most) : List.of(most, left)));
      }
    }
    return targets;
  }

  /** The heap as a greedy sum of terms, the least first. */
  private List<BigInteger> parts(List<BigInteger> point, Budget budget) {
    List<BigInteger> terms = terms(point, Integer.MAX_VALUE, budget);
    List<BigInteger> parts = new ArrayList<>();
    BigInteger rest = point.get(heap);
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
    for (int step = 0;
        last.compareTo(point.get(heap)) < 0 && terms.size() < most;
        terms.add(last)) {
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
    values.set(heap, Value.of(taken));
    // Even a false claim must have terms.
    return limit.number(values, budget).max(taken);
  }

  /** The first terms, if no parameter is open. */
  private List<BigInteger> firstTerms(Budget budget) {
    return subject.names().size() > 2
        ? List.of()
        : terms(Collections.nCopies(2, ONE.shiftLeft(TERMS_SHOWN)), TERMS_SHOWN, budget);
  }

  boolean isAutomatic(Budget budget) {
    return Stream.of(Numeration.BINARY, Numeration.FIBONACCI)
        .map(numeration -> IntStream.range(0, TERMS_SHOWN).mapToObj(numeration::weight).toList())
        .anyMatch(firstTerms(budget)::equals);
  }

  @Override
  public Text words(IntegerTheory<?> theory) {
    String n = subject.names().get(heap);
    String t = subject.names().contains("t") ? "t'" : "t";
    String first =
        firstTerms(Budget.unlimited()).stream()
            .map(term -> term + ", ")
            .collect(Collectors.joining());
    return Text.of(
        "family.dynamicNim.lostExactlyWhen",
        n,
        subject.names().get(1 - heap),
        first.isEmpty() ? "1, " : first,
        t,
        Printer.print(Exprs.substitute(limit(), Map.of(n, Exprs.variable(t)))));
  }

  @Override
  public Recipe recipe(Predicate<Expr> natural) {
    String name = subject.names().get(heap);
    Expr n = Exprs.variable(name);
    Expr f = Exprs.substitute(limit(), Map.of(name, Exprs.variable(Recipe.ARGUMENT)));
    Expr q = Exprs.variable(subject.names().get(1 - heap));
    return new Recipe(
        Exprs.or(Exprs.eq(n, Exprs.num(0)), Exprs.gt(Recipe.call(Routine.LEAST_TERM, n, f), q)));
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
        && stored().equals(that.stored());
  }

  @Override
  public int hashCode() {
    return stored().hashCode();
  }
}
