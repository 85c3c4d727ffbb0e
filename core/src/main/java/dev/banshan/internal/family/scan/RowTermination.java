package dev.banshan.internal.family.scan;

import dev.banshan.internal.family.Descent;
import dev.banshan.internal.family.StepDecider;
import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Term;
import dev.banshan.internal.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** The measures of a row that may show that play ends. */
final class RowTermination {
  private static final int LARGEST_LETTER = 9;

  private RowTermination() {}

  static Optional<Text> ending(RowRules rules, RowScan scan, StepDecider decider) {
    return Descent.ending(
        rules.rewrites.stream().filter(it -> it.effect() == Rewrite.Effect.MOVE).toList(),
        move -> Logic.all(move.premise(), move.guard()),
        candidates(rules, scan, decider),
        decider);
  }

  private static List<Descent<Rewrite>> candidates(
      RowRules rules, RowScan scan, StepDecider decider) {
    List<String> names = new ArrayList<>(scan.names());
    String list = names.remove(scan.list());
    Term.Var entry = new Term.Var("entry");
    List<Descent<Rewrite>> all = new ArrayList<>();
    all.add(
        new Descent<>(
            Text.plain("len(" + list + ")"),
            move ->
                Optional.of(
                    Logic.minus(Piece.length(move.source()), Piece.length(move.target())))));
    boolean natural = decider.implies(rules.allows(entry), Logic.notNegative(entry));
    if (natural) {
      all.add(total(Text.plain("sum(" + list + ")"), UnaryOperator.identity()));
    }
    for (int i = 0; i < rules.stateNumbers; i++) {
      int at = i;
      all.add(
          new Descent<>(
              Text.plain(names.get(i)),
              move -> Optional.of(Logic.minus(rules.numbers.get(at), move.numbers().get(at)))));
    }
    boolean capped =
        decider.implies(
            rules.allows(entry), Logic.atMost(entry, Logic.number(LARGEST_LETTER * 10)));
    for (boolean fromLeft : List.of(true, false)) {
      Text order =
          fromLeft
              ? Text.of("family.rowTermination.dictionaryOrderFrom", list)
              : Text.of("family.rowTermination.dictionaryOrderFromRight", list);
      if (natural) {
        all.add(new Descent<>(order, move -> firstChange(move, fromLeft)));
      }
      if (capped) {
        all.add(
            new Descent<>(
                Text.of("family.rowTermination.reverse", order),
                move -> firstChange(move, fromLeft).map(Logic::negate)));
      }
    }
    for (int letter = 0; letter <= LARGEST_LETTER; letter++) {
      Term number = Logic.number(letter);
      all.add(
          total(
              Text.of("family.rowTermination.numberEntries", letter),
              x -> Logic.choice(Logic.equal(x, number), Logic.number(1), Logic.number(0))));
    }
    return all;
  }

  /** No weight is negative, so a stretch that is dropped can only add to the fall. */
  private static Descent<Rewrite> total(Text words, UnaryOperator<Term> weight) {
    Function<List<Piece>, Term> sum =
        row ->
            row.stream()
                .filter(piece -> !piece.isStretch())
                .map(piece -> weight.apply(piece.term()))
                .reduce(Logic.number(0), Logic::plus);
    return new Descent<>(
        words,
        move -> Optional.of(Logic.minus(sum.apply(move.source()), sum.apply(move.target()))));
  }

  /**
   * By how much the first entry that changes falls, for a move that keeps each piece in its place.
   */
  private static Optional<Term> firstChange(Rewrite move, boolean fromLeft) {
    int size = move.source().size();
    if (size != move.target().size()) {
      return Optional.empty();
    }
    Term fall = Logic.number(0);
    for (int i = 0; i < size; i++) {
      Piece before = move.source().get(fromLeft ? size - 1 - i : i);
      Piece after = move.target().get(fromLeft ? size - 1 - i : i);
      if ((before.isStretch() || after.isStretch()) && !before.equals(after)) {
        return Optional.empty();
      }
      Term change = Logic.minus(before.term(), after.term());
      fall = Logic.choice(Logic.zero(change), fall, change);
    }
    return Optional.of(fall);
  }
}
