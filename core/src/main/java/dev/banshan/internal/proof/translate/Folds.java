package dev.banshan.internal.proof.translate;

import static dev.banshan.internal.logic.Logic.all;
import static dev.banshan.internal.logic.Logic.atMost;
import static dev.banshan.internal.logic.Logic.choice;
import static dev.banshan.internal.logic.Logic.less;
import static dev.banshan.internal.logic.Logic.minus;
import static dev.banshan.internal.logic.Logic.number;
import static dev.banshan.internal.logic.Logic.plus;

import dev.banshan.internal.logic.Bound;
import dev.banshan.internal.logic.Contents;
import dev.banshan.internal.logic.Linear;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Operation;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Rewriter;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.logic.Total;
import dev.banshan.internal.proof.translate.Row.Stretch;
import dev.banshan.internal.text.Text;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Summaries of a {@link Row}. A sum or xor is brought to a normal form, in which that of a list
 * after a move is the one before it with the touched entries taken out and put back.
 */
record Folds(Translator scope) {
  /** So many entries are written out one by one. */
  private static final BigInteger FEW = BigInteger.valueOf(8);

  private static final Term ZERO = number(0);

  /** Whether some entry passes the test. */
  Prop some(Row row, Function<Term, Prop> test) {
    List<Prop> cases = new ArrayList<>();
    for (Stretch given : row.stretches()) {
      Stretch stretch = given.fresh();
      List<Term.Var> variables = new ArrayList<>(stretch.inner());
      Prop body = all(stretch.holds(), test.apply(stretch.item()));
      List<Term> few = few(stretch.from(), stretch.to());
      if (few != null) {
        few.forEach(place -> cases.add(exists(variables, stretch.at(place).prop(body))));
      } else {
        variables.add(0, stretch.index());
        cases.add(exists(variables, body));
      }
    }
    return Logic.any(cases);
  }

  /** Leaves out a variable that an equation fixes, or that only has two bounds. */
  private static Prop exists(List<Term.Var> variables, Prop body) {
    for (Term.Var variable : variables) {
      List<Prop> uses =
          Logic.conjuncts(body).stream().filter(part -> Contents.mentions(part, variable)).toList();
      for (Prop use : uses) {
        Bound bound = Bound.of(use, variable);
        if (bound != null
            && (bound.equation()
                ? bound.factor().abs().equals(BigInteger.ONE)
                : bound.factor().equals(BigInteger.ONE)
                    && uses.size() == 2
                    && uses.stream().anyMatch(other -> Bound.isUpper(other, variable)))) {
          return exists(
              variables.stream().filter(other -> !other.equals(variable)).toList(),
              Rewriter.replacing(Map.of(variable, bound.point())).prop(body));
        }
      }
    }
    return Logic.exists(variables, body);
  }

  /** The greatest entry; the caller sees to it that there is one. */
  Term greatest(Row row) {
    Term.Var level = Term.Var.fresh();
    return new Term.Greatest(
        level, some(row, item -> atMost(level, item)), some(row, item -> Logic.TRUE));
  }

  Term total(Total total, Row row) {
    Term result = ZERO;
    for (Stretch given : row.stretches()) {
      Stretch stretch = given.fresh();
      Map<Boolean, List<Prop>> varying =
          Logic.conjuncts(stretch.kept()).stream()
              .collect(Collectors.partitioningBy(part -> Contents.mentions(part, stretch.index())));
      Term body = choice(all(Objects.requireNonNull(varying.get(true))), stretch.item(), ZERO);
      if (!stretch.inner().isEmpty() || Contents.nests(body, stretch.index())) {
        throw new Untranslatable(Text.of("proof.folds.sumCountLoop"));
      }
      Prop any = all(Objects.requireNonNull(varying.get(false)));
      Term part =
          new Folds(scope.given(any))
              .over(total, stretch.index(), body, stretch.from(), stretch.to());
      result = total.plus(result, choice(any, part, ZERO));
    }
    return Translator.term(new Translator.Scalar(result));
  }

  /** The fold over an interval, cut wherever the body compares the index with something fixed. */
  private Term over(Total total, Term.Var index, Term body, Term from, Term to) {
    scope.budget().check();
    List<Term> few = few(from, to);
    if (few != null) {
      return few.stream().map(place -> at(body, index, place)).reduce(ZERO, total::plus);
    }
    for (Prop atom : Contents.of(body).atoms()) {
      Bound bound = Bound.of(atom, index);
      if (bound == null) {
        continue;
      }
      Term otherwise = assuming(body, atom, false);
      Term point = bound.point();
      if (bound.equation()) {
        Prop inside = scope.settled(all(bound.isWhole(), atMost(from, point), less(point, to)));
        Term change =
            total.minus(at(assuming(body, atom, true), index, point), at(otherwise, index, point));
        return total.plus(over(total, index, otherwise, from, to), choice(inside, change, ZERO));
      }
      boolean lower = bound.factor().signum() > 0;
      Term cut = scope.clamp(lower ? point : plus(point, 1), from, to);
      return total.plus(
          over(total, index, assuming(body, atom, !lower), from, cut),
          over(total, index, assuming(body, atom, lower), cut, to));
    }
    return anchored(total, index, body, from, to);
  }

  /**
   * Counts the index as that of the first entry read, so that shifted and mirrored folds are alike.
   */
  private static Term anchored(Total total, Term.Var index, Term body, Term from, Term to) {
    Bound anchor = null;
    for (Term term : Contents.of(body).terms()) {
      Bound read =
          term instanceof Term.Entry entry ? Bound.of(Logic.zero(entry.index()), index) : null;
      if (read != null
          && read.factor().abs().equals(BigInteger.ONE)
          && (anchor == null
              || (read.factor().equals(anchor.factor())
                  && less(read.rest(), anchor.rest()).equals(Logic.TRUE)))) {
        anchor = read;
      }
    }
    if (anchor == null) {
      return plain(total, index, body, from, to);
    }
    Term shift = anchor.rest();
    return anchor.factor().signum() > 0
        ? plain(
            total, index, at(body, index, minus(index, shift)), plus(from, shift), plus(to, shift))
        : plain(
            total,
            index,
            at(body, index, minus(shift, index)),
            plus(minus(shift, to), 1),
            plus(minus(shift, from), 1));
  }

  private static Term plain(Total total, Term.Var index, Term body, Term from, Term to) {
    Term span = minus(to, from);
    if (!Contents.mentions(body, index)) {
      return total == Total.SUM
          ? Logic.apply(Operation.TIMES, body, span)
          : choice(Logic.zero(Logic.apply(Operation.MOD, span, number(2))), ZERO, body);
    } else if (total == Total.SUM && body instanceof Term.Sum sum) {
      Term result = Logic.times(sum.form().constant(), span);
      for (Map.Entry<Term, BigInteger> part : sum.form().terms().entrySet()) {
        result = plus(result, part.getValue(), plain(total, index, part.getKey(), from, to));
      }
      return result;
    }
    return total.minus(upTo(total, index, body, to), upTo(total, index, body, from));
  }

  /** A fold from 0, whose end has no choice in it and no small constant. */
  private static Term upTo(Total total, Term.Var index, Term body, Term end) {
    Linear<Term> form = Logic.linear(end);
    for (Term part : form.terms().keySet()) {
      if (part instanceof Term.Choice choice) {
        Term rest = Logic.sum(form.without(part));
        return choice(
            choice.test(),
            upTo(total, index, body, plus(rest, form.coefficient(part), choice.then())),
            upTo(total, index, body, plus(rest, form.coefficient(part), choice.otherwise())));
      }
    }
    int beyond = form.constant().abs().compareTo(FEW) <= 0 ? form.constant().intValue() : 0;
    Term base = plus(end, -beyond);
    Term.Var own = Term.Var.fresh();
    Term result = base.equals(ZERO) ? ZERO : new Term.Fold(total, own, at(body, index, own), base);
    for (int i = 0; i < beyond; i++) {
      result = total.plus(result, at(body, index, plus(base, i)));
    }
    for (int i = beyond; i < 0; i++) {
      result = total.minus(result, at(body, index, plus(base, i)));
    }
    return result;
  }

  /** The indices of an interval whose length is known and small. */
  private static @Nullable List<Term> few(Term from, Term to) {
    BigInteger span = Logic.constant(minus(to, from));
    return span == null || span.compareTo(FEW) > 0
        ? null
        : IntStream.range(0, span.max(BigInteger.ZERO).intValue())
            .mapToObj(i -> plus(from, i))
            .toList();
  }

  private static Term at(Term body, Term.Var index, Term place) {
    return Rewriter.replacing(Map.of(index, place)).term(body);
  }

  /** The body where an atom has this truth, however the atom or its opposite is written. */
  private static Term assuming(Term body, Prop atom, boolean truth) {
    Prop mirrored = atom instanceof Prop.Zero zero ? Logic.zero(Logic.negate(zero.term())) : atom;
    Prop opposite = Logic.not(atom);
    return new Rewriter(
            term -> term,
            prop ->
                prop.equals(atom) || prop.equals(mirrored)
                    ? Logic.truth(truth)
                    : prop.equals(opposite) ? Logic.truth(!truth) : prop)
        .term(body);
  }
}
