package dev.banshan.internal.proof.list;

import dev.banshan.internal.logic.Bound;
import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.logic.Total;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.LongStream;

/** The plain meaning of terms and formulas on given lists, with folds and quantifiers as loops. */
record Meaning(Map<Term.Var, BigInteger> numbers, Map<String, List<Integer>> lists) {
  /** Beyond every value of a bound variable that has no bound of its own. */
  private static final long FAR = 40;

  private static final long ABOVE_ALL = 1L << 24;

  Meaning with(Term.Var variable, long number) {
    Map<Term.Var, BigInteger> more = new HashMap<>(numbers);
    more.put(variable, BigInteger.valueOf(number));
    return new Meaning(more, lists);
  }

  long of(Term term) {
    if (term instanceof Term.Sum sum) {
      return sum.form().constant().longValueExact()
          + sum.form().terms().entrySet().stream()
              .mapToLong(part -> of(part.getKey()) * part.getValue().longValueExact())
              .sum();
    } else if (term instanceof Term.Op op) {
      return of(
          Logic.apply(op.operation(), Logic.number(of(op.left())), Logic.number(of(op.right()))));
    } else if (term instanceof Term.Choice choice) {
      return of(holds(choice.test()) ? choice.then() : choice.otherwise());
    } else if (term instanceof Term.Entry entry) {
      List<Integer> list = Objects.requireNonNull(lists.get(entry.list()));
      long index = of(entry.index());
      // Nothing may depend on what lies outside a list, so it is not a harmless 0.
      return index >= 0 && index < list.size() ? list.get((int) index) : 5 + index % 3;
    } else if (term instanceof Term.Fold fold) {
      long end = of(fold.end());
      LongStream items =
          LongStream.range(Math.min(end, 0), Math.max(end, 0))
              .map(i -> with(fold.index(), i).of(fold.body()));
      return fold.total() == Total.SUM
          ? Long.signum(end) * items.sum()
          : items.reduce(0, (x, y) -> x ^ y);
    } else if (term instanceof Term.Greatest greatest) {
      return holds(greatest.some()) ? greatest(greatest) : 3;
    }
    return Objects.requireNonNull(numbers.get(term)).longValueExact();
  }

  private long greatest(Term.Greatest term) {
    long reached = -ABOVE_ALL;
    for (long step = ABOVE_ALL; step > 0; step /= 2) {
      reached += with(term.level(), reached + step).holds(term.reached()) ? step : 0;
    }
    return reached;
  }

  boolean holds(Prop prop) {
    if (prop instanceof Prop.Zero zero) {
      return of(zero.term()) == 0;
    } else if (prop instanceof Prop.NotNegative sign) {
      return of(sign.term()) >= 0;
    } else if (prop instanceof Prop.Not not) {
      return !holds(not.operand());
    } else if (prop instanceof Prop.All all) {
      return all.parts().stream().allMatch(this::holds);
    } else if (prop instanceof Prop.Any any) {
      return any.parts().stream().anyMatch(this::holds);
    }
    Prop.Exists exists = (Prop.Exists) prop;
    return some(exists.variables(), exists.body());
  }

  /** Whether it holds for some values of the variables that have none. */
  boolean canHold(Prop prop) {
    return some(
        Contents.free(prop).stream().filter(variable -> !numbers.containsKey(variable)).toList(),
        prop);
  }

  private boolean some(List<Term.Var> variables, Prop body) {
    if (variables.isEmpty()) {
      return holds(body);
    }
    Term.Var first = variables.get(0);
    List<Term.Var> rest = variables.subList(1, variables.size());
    long low = -FAR;
    long high = FAR;
    for (Prop part : Logic.conjuncts(body)) {
      Bound bound = Bound.of(part, first);
      if (bound != null
          && !bound.equation()
          && bound.factor().abs().equals(BigInteger.ONE)
          && rest.stream().noneMatch(other -> Contents.mentions(part, other))) {
        low = bound.factor().signum() > 0 ? Math.max(low, -of(bound.rest())) : low;
        high = bound.factor().signum() < 0 ? Math.min(high, of(bound.rest())) : high;
      }
    }
    return LongStream.rangeClosed(low, high).anyMatch(value -> with(first, value).some(rest, body));
  }
}
