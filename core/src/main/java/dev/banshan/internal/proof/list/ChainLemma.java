package dev.banshan.internal.proof.list;

import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Term;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A true fact about a list between two indices: if each entry is at least some step above the one
 * before it, the last is that many steps above the first. With the sign -1 it says the same of
 * falling entries.
 */
record ChainLemma(String list, Term from, Term to, int sign, int step) implements ListLemma {
  @Override
  public Prop fact(Term.Var exception) {
    Prop whole = Logic.atMost(Logic.times(step, Logic.minus(to, from)), rise(from, to));
    Prop broken =
        Logic.all(
            Logic.atMost(from, exception),
            Logic.less(exception, to),
            Logic.less(rise(exception, Logic.plus(exception, 1)), Logic.number(step)));
    return Logic.implies(Logic.atMost(from, to), Logic.any(whole, broken));
  }

  private Term rise(Term first, Term last) {
    return Logic.times(sign, Logic.minus(new Term.Entry(list, last), new Term.Entry(list, first)));
  }

  /**
   * One that the model breaks between two known entries, where the neighbours that it allows do
   * not.
   */
  static Optional<ListLemma> find(Model model) {
    List<Grounding.Read> reads =
        model.reads().stream()
            .filter(read -> model.linksNeighbours(read.entry().list()))
            .sorted(Comparator.comparingInt(Grounding.Read::depth))
            .toList();
    for (int i = 0; i < reads.size(); i++) {
      for (Grounding.Read other : reads.subList(0, i)) {
        Grounding.Read read = reads.get(i);
        boolean before = model.holds(Logic.less(read.entry().index(), other.entry().index()));
        Optional<ListLemma> found =
            !other.entry().list().equals(read.entry().list())
                ? Optional.empty()
                : before ? between(model, read, other) : between(model, other, read);
        if (found.isPresent()) {
          return found;
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<ListLemma> between(
      Model model, Grounding.Read first, Grounding.Read last) {
    String list = first.entry().list();
    BigInteger index = model.of(first.entry().index());
    BigInteger gap = model.of(last.entry().index()).subtract(index);
    BigInteger rise = model.of(Logic.minus(last.value(), first.value()));
    if (gap.compareTo(BigInteger.ONE) <= 0 || index.signum() < 0) {
      return Optional.empty();
    }
    List<BigInteger> steps =
        Stream.of(index, index.add(gap).subtract(BigInteger.ONE))
            .flatMap(
                at ->
                    model.fillings(at, true).stream()
                        .map(
                            filling ->
                                filling
                                    .entry(list, at.add(BigInteger.ONE))
                                    .subtract(filling.entry(list, at))))
            .toList();
    for (int sign : List.of(1, -1)) {
      for (int step : List.of(1, 0)) {
        BigInteger by = BigInteger.valueOf(sign);
        BigInteger least = BigInteger.valueOf(step);
        if (!steps.isEmpty()
            && rise.multiply(by).compareTo(least.multiply(gap)) < 0
            && steps.stream().allMatch(one -> one.multiply(by).compareTo(least) >= 0)) {
          return Optional.of(
              new ChainLemma(list, first.entry().index(), last.entry().index(), sign, step));
        }
      }
    }
    return Optional.empty();
  }
}
