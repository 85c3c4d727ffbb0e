package dev.banshan.internal.recipe;

import static dev.banshan.internal.lang.syntax.Exprs.add;
import static dev.banshan.internal.lang.syntax.Exprs.num;
import static dev.banshan.internal.lang.syntax.Exprs.sub;
import static dev.banshan.internal.lang.syntax.Exprs.variable;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Pattern;
import dev.banshan.internal.claim.Periodic;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.claim.digits.AutomatonPattern;
import dev.banshan.internal.game.HeapRules;
import dev.banshan.internal.lang.bounds.Domain;
import dev.banshan.internal.lang.bounds.Interval;
import dev.banshan.internal.lang.bounds.Ranges;
import dev.banshan.internal.lang.syntax.Expr;
import dev.banshan.internal.lang.syntax.Exprs;
import dev.banshan.internal.lang.syntax.Printer;
import dev.banshan.internal.work.Budget;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.Map;

/**
 * A recipe for each type of pattern. One that has an {@link Pattern#expression} or is a {@link
 * HasRecipe} needs nothing here. A test fails until every type has been written out, compiled and
 * run.
 */
public final class Recipes {
  private static final int LONGEST_FORMULA = 90;

  /** About a second of Python. */
  private static final long MOST_STEPS_AT_START = 10_000_000;

  private Recipes() {}

  public static Recipe of(Subject subject, Claim claim) {
    Map<String, Interval> domain = domain(subject);
    Pattern pattern = claim.pattern();
    if (pattern instanceof Periodic periodic) {
      return periodic
          .expression()
          .filter(formula -> Printer.print(formula).length() <= LONGEST_FORMULA)
          .map(Recipe::new)
          .orElseGet(() -> periodic(subject, periodic));
    } else if (pattern instanceof AutomatonPattern digits) {
      return digits
          .formula(claim.theory())
          .map(Recipe::new)
          .orElseGet(() -> AutomatonRecipe.of(subject, digits, claim.theory(), domain));
    } else if (pattern instanceof HasRecipe own) {
      return own.recipe(expr -> new Ranges().add(expr, domain).natural());
    }
    return new Recipe(
        pattern
            .expression()
            .orElseThrow(
                () -> new IllegalStateException("no recipe for the pattern " + pattern.type())));
  }

  /** Bounds on the subject's variables, wherever it has a position. */
  public static Map<String, Interval> domain(Subject subject) {
    return subject.opening()
        ? Domain.ofOpening(subject.tree(), subject.fixed())
        : Domain.of(subject.tree(), subject.fixed());
  }

  private static Recipe periodic(Subject subject, Periodic pattern) {
    long length = pattern.preperiod() + pattern.period();
    IntList values = new IntArrayList(Math.toIntExact(length));
    for (long heap = 0; heap < length; heap++) {
      values.add(Math.max(0, pattern.value(heap)));
    }
    List<Long> amounts =
        subject.heapRules(Budget.unlimited()).orElse(null) instanceof HeapRules.Subtraction game
                && length * game.amounts().size() <= MOST_STEPS_AT_START
            ? game.amounts().stream().filter(amount -> amount < length).toList()
            : List.of();
    String remark =
        "The Grundy values of the heaps below "
            + length
            + ", of which the last "
            + pattern.period()
            + " recur.";
    Table table = new Table("VALUES", remark, values, 0, amounts);

    Expr heap = variable(subject.names().get(0));
    Expr first = num(pattern.preperiod());
    Expr past = pattern.preperiod() == 0 ? heap : sub(heap, first);
    Expr place = Exprs.mod(past, num(pattern.period()));
    Expr value = Recipe.entry(table, pattern.preperiod() == 0 ? place : add(first, place));
    if (pattern.saltus() != 0) {
      value = add(value, Exprs.mul(Exprs.div(past, num(pattern.period())), num(pattern.saltus())));
    }
    if (pattern.preperiod() > 0) {
      value = Exprs.conditional(Exprs.lt(heap, first), Recipe.entry(table, heap), value);
    }
    return new Recipe(value, List.of(table), Map.of());
  }
}
