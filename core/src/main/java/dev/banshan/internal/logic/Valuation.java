package dev.banshan.internal.logic;

import dev.banshan.internal.game.State;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Numbers for variables, and so the meaning of terms and of formulas without quantifiers. */
public record Valuation(
    Map<Term.Var, BigInteger> numbers,
    BiFunction<String, BigInteger, BigInteger> entries,
    Budget budget) {
  /** One in which every entry of a list is 0. */
  public Valuation(Map<Term.Var, BigInteger> numbers, Budget budget) {
    this(numbers, (list, index) -> BigInteger.ZERO, budget);
  }

  public Valuation with(Term.Var variable, BigInteger number) {
    Map<Term.Var, BigInteger> more = new HashMap<>(numbers);
    more.put(variable, number);
    return new Valuation(more, entries, budget);
  }

  /** The term's value, where a variable with no number is 0. */
  public BigInteger of(Term term) {
    if (term instanceof Term.Sum sum) {
      BigInteger total = sum.form().constant();
      for (Map.Entry<Term, BigInteger> part : sum.form().terms().entrySet()) {
        total = total.add(of(part.getKey()).multiply(part.getValue()));
      }
      return total;
    } else if (term instanceof Term.Op op) {
      return op.operation().apply(of(op.left()), of(op.right()), budget::check);
    } else if (term instanceof Term.Choice choice) {
      return of(holds(choice.test()) ? choice.then() : choice.otherwise());
    } else if (term instanceof Term.Claimed claimed) {
      return claimed.pattern().at(State.of(of(claimed.arguments())), budget);
    } else if (term instanceof Term.Entry entry) {
      return entries.apply(entry.list(), of(entry.index()));
    } else if (!(term instanceof Term.Var)) {
      throw new IllegalArgumentException("a fold or a maximum cannot be evaluated");
    }
    return numbers.getOrDefault(term, BigInteger.ZERO);
  }

  public List<BigInteger> of(List<? extends Term> terms) {
    return terms.stream().map(this::of).toList();
  }

  /** Reads the parts of a formula from left to right, and stops when the answer is known. */
  public boolean holds(Prop prop) {
    budget.tick();
    if (prop instanceof Prop.Zero zero) {
      return of(zero.term()).signum() == 0;
    } else if (prop instanceof Prop.NotNegative sign) {
      return of(sign.term()).signum() >= 0;
    } else if (prop instanceof Prop.Member member) {
      return member.family().contains(of(member.term()));
    } else if (prop instanceof Prop.Has has) {
      return has.property().holds(of(has.arguments()), budget);
    } else if (prop instanceof Prop.Not not) {
      return !holds(not.operand());
    } else if (prop instanceof Prop.All all) {
      return !some(all.parts(), false);
    } else if (prop instanceof Prop.Any any) {
      return some(any.parts(), true);
    }
    throw new IllegalArgumentException("a quantifier cannot be evaluated");
  }

  private boolean some(List<Prop> parts, boolean truth) {
    for (Prop part : parts) {
      if (holds(part) == truth) {
        return true;
      }
    }
    return false;
  }
}
