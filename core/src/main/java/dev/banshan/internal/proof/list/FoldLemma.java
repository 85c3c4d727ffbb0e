package dev.banshan.internal.proof.list;

import static dev.banshan.internal.logic.Logic.all;
import static dev.banshan.internal.logic.Logic.any;
import static dev.banshan.internal.logic.Logic.atMost;
import static dev.banshan.internal.logic.Logic.equal;
import static dev.banshan.internal.logic.Logic.implies;
import static dev.banshan.internal.logic.Logic.less;
import static dev.banshan.internal.logic.Logic.not;
import static dev.banshan.internal.logic.Logic.number;

import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Operation;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Rewriter;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.logic.Total;
import dev.banshan.internal.proof.list.Grounding.Summand;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A true fact about folds over an interval. Take some different indices out of it. If a combination
 * of the summands has a property at every other index, and sums keep that property, then the same
 * combination of what is left of the folds has it. By induction on the interval, which is all that
 * a proof knows of its length.
 *
 * @param total how the summands are combined; a sum that takes in a xor is only asked whether it is
 *     even
 * @param parts the summands with their factors, which are 1 in a xor
 * @param apart the indices that are taken out
 */
record FoldLemma(
    Term from, Term to, Total total, Map<Summand, Integer> parts, Closed property, List<Term> apart)
    implements ListLemma {
  /** A set of numbers that holds 0, and the sum or the xor of any two of its members. */
  sealed interface Closed {
    Prop of(Term number);

    boolean has(BigInteger number);
  }

  /** For sums and xors. */
  record Natural() implements Closed {
    @Override
    public Prop of(Term number) {
      return Logic.notNegative(number);
    }

    @Override
    public boolean has(BigInteger number) {
      return number.signum() >= 0;
    }
  }

  /** For sums. */
  record Multiples(BigInteger modulus) implements Closed {
    @Override
    public Prop of(Term number) {
      return Logic.zero(Logic.apply(Operation.MOD, number, number(modulus)));
    }

    @Override
    public boolean has(BigInteger number) {
      return number.mod(modulus).signum() == 0;
    }
  }

  /** For xors: the numbers from 0 that have at most so many bits. */
  record Narrow(int bits) implements Closed {
    @Override
    public Prop of(Term number) {
      return all(Logic.notNegative(number), less(number, number(1L << bits)));
    }

    @Override
    public boolean has(BigInteger number) {
      return number.signum() >= 0 && number.bitLength() <= bits;
    }
  }

  @Override
  public Prop fact(Term.Var exception) {
    List<Prop> premise = new ArrayList<>(List.of(atMost(from, to)));
    List<Prop> other = new ArrayList<>(List.of(within(exception), not(property.of(at(exception)))));
    Term rest = combined(summand -> summand.total().minus(upTo(summand, to), upTo(summand, from)));
    for (int i = 0; i < apart.size(); i++) {
      Term index = apart.get(i);
      premise.add(within(index));
      apart.subList(0, i).forEach(earlier -> premise.add(not(equal(earlier, index))));
      other.add(not(equal(exception, index)));
      rest = total.minus(rest, at(index));
    }
    return implies(all(premise), any(property.of(rest), all(other)));
  }

  private Prop within(Term index) {
    return all(atMost(from, index), less(index, to));
  }

  private Term at(Term index) {
    return combined(
        summand -> Rewriter.replacing(Map.of(Grounding.INDEX, index)).term(summand.body()));
  }

  private Term combined(Function<Summand, Term> value) {
    return parts.entrySet().stream()
        .map(part -> Logic.times(part.getValue(), value.apply(part.getKey())))
        .reduce(number(0), total::plus);
  }

  private static Term upTo(Summand summand, Term end) {
    Term.Var index = Term.Var.fresh();
    return summand.equals(LemmaSearch.SIZE)
        ? end
        : new Term.Fold(
            summand.total(),
            index,
            Rewriter.replacing(Map.of(Grounding.INDEX, index)).term(summand.body()),
            end);
  }
}
