package dev.banshan.internal.family.maximum;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.bounds.Domain;
import dev.banshan.internal.lang.bounds.Ranges;
import dev.banshan.internal.lang.eval.Formula;
import dev.banshan.internal.lang.syntax.Builtin;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Operator;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.recipe.HasRecipe;
import dev.banshan.internal.recipe.Recipe;
import dev.banshan.internal.recipe.Routine;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The recurrence of maximum nim, where a move takes from 1 to f(n) stones and f grows by 0 or 1
 * with each stone (Levine, "Fractal sequences and restricted Nim").
 *
 * <p>The heaps n − f(n), ..., n hold the values 0, ..., f(n) once each. When f grows, that window
 * only gains a heap, whose value is f(n). Otherwise it slides, and the new heap takes the value of
 * the one that left. In misère play the losses are the heaps of value 1, which recur in the same
 * way.
 */
public final class MaximumNim implements Pattern, HasRecipe {
  static final String TYPE = "maximum nim";
  private static final String LEAVING = ", leaving at least ";

  private final Subject subject;
  private final IntegerTheory<?> theory;
  private final BigInteger base;
  private final Formula most;

  MaximumNim(Subject subject, IntegerTheory<?> theory, BigInteger base, Formula most) {
    this.subject = subject;
    this.theory = theory;
    this.base = base;
    this.most = most;
  }

  static boolean covers(Subject subject, IntegerTheory<?> theory) {
    return subject.stateSize() == 1
        && (theory == Wins.THEORY || (theory == Nimbers.THEORY && !subject.misere()));
  }

  static MaximumNim read(Subject subject, IntegerTheory<?> theory, String stored) {
    if (!covers(subject, theory)) {
      throw new BadInput(Text.of("family.maximumNim.maximumNimOne"));
    }
    String[] parts = stored.split(LEAVING + "(?=[0-9]{1,1000}$)", 2);
    BigInteger base = parts.length == 2 ? new BigInteger(parts[1]) : ZERO;
    return new MaximumNim(subject, theory, base, Formula.number(parts[0], subject.variables()));
  }

  /** The smallest heap. */
  BigInteger base() {
    return base;
  }

  /** f(n) over the subject's names, before it is {@link #bounded}. */
  Expr most() {
    return most.expr();
  }

  /** A limit, kept between 0 and what the heap can spare. */
  Term bounded(Term limit, Term heap) {
    Term spare = Logic.minus(heap, Logic.number(base));
    Term natural = Logic.choice(Logic.notNegative(limit), limit, Logic.number(0));
    return Logic.choice(Logic.atMost(limit, spare), natural, spare);
  }

  /** In a claim about losses, the value of the recurrence at which a heap is lost. */
  private int losingValue() {
    return subject.misere() ? 1 : 0;
  }

  /** About k·ln(n) steps for f = n/k, and at most a few for each value that f takes. */
  @Override
  public BigInteger at(State state, Budget budget) {
    List<BigInteger> point = state.numbers();
    BigInteger value = new Heaps(point, budget).value(point.get(0));
    if (theory == Nimbers.THEORY) {
      return value;
    }
    return value.equals(BigInteger.valueOf(losingValue())) ? ONE : ZERO;
  }

  /**
   * The one heap within reach that has the given Grundy value, or for 0 is lost, if there is one.
   */
  Optional<BigInteger> target(List<BigInteger> point, BigInteger value, Budget budget) {
    BigInteger wanted = theory == Nimbers.THEORY ? value : BigInteger.valueOf(losingValue());
    return new Heaps(point, budget).within(point.get(0), wanted);
  }

  /** The heaps under the parameters of one point. */
  private final class Heaps {
    private final List<Value> values;
    private final Budget budget;

    Heaps(List<BigInteger> point, Budget budget) {
      this.values = new ArrayList<>(point.stream().map(Value::of).toList());
      this.budget = budget;
    }

    BigInteger f(BigInteger n) {
      budget.tick();
      values.set(0, Value.of(n));
      return most.number(values, budget).min(n.subtract(base)).max(ZERO);
    }

    BigInteger value(BigInteger heap) {
      BigInteger n = heap;
      while (true) {
        BigInteger f = f(n);
        if (f.signum() == 0 || f(n.subtract(ONE)).compareTo(f) < 0) {
          return f;
        }
        BigInteger step = f.add(ONE);
        BigInteger next = n.subtract(step);
        BigInteger second = next.subtract(step);
        if (second.compareTo(base) >= 0 && f(second).equals(f)) {
          // While f stands still the steps are equal, so take them all at once.
          BigInteger first = least(base, next, m -> f(m).compareTo(f) >= 0);
          next = first.add(n.subtract(first).mod(step));
        }
        n = next;
      }
    }

    /** Follows the value from the heap where it first occurs to the window of the given heap. */
    Optional<BigInteger> within(BigInteger heap, BigInteger value) {
      BigInteger edge = heap.subtract(f(heap));
      if (value.compareTo(f(heap)) > 0) {
        return Optional.empty();
      }
      BigInteger n = least(base, base, m -> m.compareTo(heap) >= 0 || f(m).compareTo(value) >= 0);
      BigInteger before = n;
      while (n.compareTo(edge) < 0) {
        BigInteger from = n;
        BigInteger f = f(n);
        BigInteger step = f.add(ONE);
        // The value returns just as its last heap leaves the window, in much the same ratio as
        // before.
        n =
            least(
                from,
                from.pow(2).divide(before.max(ONE)),
                m -> m.compareTo(heap) >= 0 || m.subtract(f(m)).compareTo(from) > 0);
        before = from;
        BigInteger ahead = n.add(step);
        if (n.subtract(from).equals(step) && ahead.compareTo(edge) < 0 && f(ahead).equals(f)) {
          BigInteger end = least(n, n, m -> m.compareTo(edge) >= 0 || f(m).compareTo(f) > 0);
          n = end.subtract(ONE).subtract(end.subtract(ONE).subtract(n).mod(step));
          before = n.subtract(step);
        }
      }
      return n.compareTo(heap) < 0 ? Optional.of(n) : Optional.empty();
    }

    /** The least number from the floor up that passes a test which, once passed, stays so. */
    private BigInteger least(BigInteger floor, BigInteger guess, Predicate<BigInteger> test) {
      BigInteger high = guess.max(floor);
      BigInteger low = high.subtract(ONE);
      for (BigInteger step = ONE; !test.test(high); step = step.shiftLeft(1)) {
        low = high;
        high = high.add(step);
      }
      for (BigInteger step = ONE;
          low.compareTo(floor) >= 0 && test.test(low);
          step = step.shiftLeft(1)) {
        high = low;
        low = low.subtract(step).max(floor.subtract(ONE));
      }
      while (high.subtract(low).compareTo(ONE) > 0) {
        BigInteger middle = low.add(high).shiftRight(1);
        if (test.test(middle)) {
          high = middle;
        } else {
          low = middle;
        }
      }
      return high;
    }
  }

  private String heap() {
    return subject.names().get(0);
  }

  @Override
  public Text words(IntegerTheory<?> asked) {
    String n = heap();
    String f = Printer.print(most());
    Text recurrence =
        base.signum() == 0 && isShare()
            ? Text.of(
                "family.maximumNim.gIfOtherwise",
                n,
                f,
                Printer.print(
                    Exprs.eq(
                        Exprs.mod(Exprs.variable(n), Exprs.children(most()).get(1)), Exprs.num(0))))
            : Text.of("family.maximumNim.gFIf", n, f, base.signum() == 0 ? n : n + " - " + base);
    return theory == Nimbers.THEORY
        ? recurrence
        : Text.of("family.maximumNim.lostExactlyWhen", n, losingValue(), recurrence);
  }

  /**
   * Whether f is the heap divided by something that does not depend on it and is never negative, so
   * that it needs no bounds.
   */
  private boolean isShare() {
    return most()
        .asBinary(Operator.DIV)
        .filter(
            e ->
                e.left().equals(Exprs.variable(heap()))
                    && !Exprs.freeVariables(e.right()).contains(heap()))
        .filter(
            e -> new Ranges().add(e.right(), Domain.of(subject.tree(), subject.fixed())).natural())
        .isPresent();
  }

  @Override
  public Recipe recipe(Predicate<Expr> natural) {
    Expr heap = Exprs.variable(heap());
    Expr spare = Exprs.variable(Recipe.ARGUMENT);
    boolean fromZero = base.signum() == 0;
    Expr f =
        Exprs.substitute(
            most(), Map.of(heap(), fromZero ? spare : Exprs.add(spare, Exprs.num(base))));
    f = isShare() && fromZero ? f : Exprs.call(Builtin.MIN, f, spare);
    f = natural.test(most()) ? f : Exprs.call(Builtin.MAX, f, Exprs.num(0));
    Expr above =
        fromZero ? heap : Exprs.call(Builtin.MAX, Exprs.sub(heap, Exprs.num(base)), Exprs.num(0));
    Expr value = Recipe.call(Routine.MAXIMUM_NIM, above, f);
    return new Recipe(theory == Nimbers.THEORY ? value : Exprs.eq(value, Exprs.num(losingValue())));
  }

  @Override
  public String type() {
    return TYPE;
  }

  @Override
  public String stored() {
    return most + (base.signum() == 0 ? "" : LEAVING + base);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MaximumNim that
        && theory == that.theory
        && losingValue() == that.losingValue()
        && subject.names().equals(that.subject.names())
        && stored().equals(that.stored());
  }

  @Override
  public int hashCode() {
    return stored().hashCode();
  }
}
