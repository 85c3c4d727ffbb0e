package dev.banshan.internal.proof.translate;

import static dev.banshan.internal.logic.Logic.all;
import static dev.banshan.internal.logic.Logic.atMost;
import static dev.banshan.internal.logic.Logic.choice;
import static dev.banshan.internal.logic.Logic.less;
import static dev.banshan.internal.logic.Logic.minus;
import static dev.banshan.internal.logic.Logic.number;
import static dev.banshan.internal.logic.Logic.plus;

import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Prop;
import dev.banshan.internal.logic.Rewriter;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.logic.Total;
import dev.banshan.internal.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A list of numbers of any length, as stretches of entries.
 *
 * @param ordered whether the stretches give the entries in their order, each keeping every index
 */
record Row(List<Row.Stretch> stretches, boolean ordered) implements Translator.Symbol {
  private static final int MOST_STRETCHES = 64;

  Row {
    if (stretches.size() > MOST_STRETCHES) {
      throw new Untranslatable(Text.of("proof.translator.soLongList"));
    }
  }

  /**
   * An item for each index from {@code from} to just before {@code to} that is kept. Where any is
   * kept, {@code from} is at most {@code to}.
   *
   * @param inner the variables of loops within the one over the index, whose bounds are in {@code
   *     kept}
   */
  record Stretch(Term.Var index, Term from, Term to, Prop kept, Term item, List<Term.Var> inner) {
    static Stretch of(Term from, Term to, Function<Term, Term> item) {
      Term.Var index = Term.Var.fresh();
      return new Stretch(index, from, to, Logic.TRUE, item.apply(index), List.of());
    }

    Term span() {
      return minus(to, from);
    }

    Prop holds() {
      return all(atMost(from, index), less(index, to), kept);
    }

    Rewriter at(Term place) {
      return Rewriter.replacing(Map.of(index, place));
    }

    Stretch between(Term first, Term end) {
      return new Stretch(index, first, end, kept, item, inner);
    }

    Stretch with(Prop condition, Term other) {
      return new Stretch(index, from, to, all(condition, kept), other, inner);
    }

    /** The same with variables that occur nowhere else, as each use must have. */
    Stretch fresh() {
      Map<Term.Var, Term.Var> names = new HashMap<>(Map.of(index, Term.Var.fresh()));
      inner.forEach(variable -> names.put(variable, Term.Var.fresh()));
      Rewriter renamed = Rewriter.replacing(names);
      return new Stretch(
          (Term.Var) renamed.term(index),
          from,
          to,
          renamed.prop(kept),
          renamed.term(item),
          inner.stream().map(variable -> (Term.Var) renamed.term(variable)).toList());
    }
  }

  static Row of(Stretch stretch) {
    return new Row(List.of(stretch), stretch.kept.equals(Logic.TRUE));
  }

  static Row single(Term item) {
    return of(Stretch.of(number(0), number(1), index -> item));
  }

  /** The list of that name, of which only the length is known. */
  static Row named(String name, Term length) {
    return of(Stretch.of(number(0), length, index -> new Term.Entry(name, index)));
  }

  static Row joined(List<Row> rows) {
    return new Row(
        rows.stream().flatMap(row -> row.stretches.stream()).toList(),
        rows.stream().allMatch(Row::ordered));
  }

  Row map(UnaryOperator<Stretch> change) {
    return new Row(stretches.stream().map(change).toList(), ordered);
  }

  /** The same entries, in an order that is not known. */
  Row shuffled() {
    return new Row(stretches, false);
  }

  Term length(Translator scope) {
    return ordered
        ? stretches.stream().map(Stretch::span).reduce(number(0), Logic::plus)
        : new Folds(scope).total(Total.SUM, map(stretch -> stretch.with(Logic.TRUE, number(1))));
  }

  /** Changes each stretch, given the place in the list at which it starts. */
  private Row placed(BiFunction<Stretch, Term, Stretch> change) {
    if (!ordered) {
      throw new Untranslatable(Text.of("proof.row.placeListSorted"));
    }
    List<Stretch> changed = new ArrayList<>();
    Term start = number(0);
    for (Stretch stretch : stretches) {
      changed.add(change.apply(stretch, start));
      start = plus(start, stretch.span());
    }
    return new Row(changed, true);
  }

  /** The entry at a place that is within the list. */
  Term at(Term place, Translator scope) {
    List<Stretch> ends =
        placed(
                (stretch, start) ->
                    Stretch.of(
                        start,
                        plus(start, stretch.span()),
                        unused ->
                            stretch.at(plus(stretch.from, minus(place, start))).term(stretch.item)))
            .stretches;
    Term entry = ends.isEmpty() ? number(0) : ends.get(ends.size() - 1).item;
    for (int i = ends.size() - 2; i >= 0; i--) {
      entry = choice(scope.settled(less(place, ends.get(i).to)), ends.get(i).item, entry);
    }
    return entry;
  }

  Row put(Term place, Term value) {
    return placed(
        (stretch, start) ->
            stretch.with(
                Logic.TRUE,
                choice(
                    Logic.equal(minus(stretch.index, stretch.from), minus(place, start)),
                    value,
                    stretch.item)));
  }

  /**
   * The entries from one place to just before another, which is not less. Both are within the list
   * or at its end.
   */
  Row slice(Term first, Term end, Translator scope) {
    return placed(
        (stretch, start) ->
            stretch.between(
                plus(stretch.from, scope.clamp(minus(first, start), number(0), stretch.span())),
                plus(stretch.from, scope.clamp(minus(end, start), number(0), stretch.span()))));
  }
}
