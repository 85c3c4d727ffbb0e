package dev.banshan.internal.engine;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Method;
import dev.banshan.internal.answer.Status;
import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.search.Sums;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A misère sum of subtraction games, which is played as misère nim on the parts' Grundy values.
 *
 * <p>The proof for nim needs one more fact: a part of value 0 that has a move has one to the value
 * 1. That is Ferguson's pairing. Taking the least amount turns 0 into more, and so into a heap with
 * a move to 0; that move made first leaves the value 1.
 */
final class MisereSum implements Analysis {
  private final List<Position> parts;
  private final List<Analysis> analyses;
  private final List<BigInteger> values;
  private final BigInteger total;
  private final long large;

  private MisereSum(List<Position> parts, List<Analysis> analyses) {
    this.parts = parts;
    this.analyses = analyses;
    values = analyses.stream().map(a -> Objects.requireNonNull(a.verdict().grundy())).toList();
    total = Nimbers.THEORY.sum(values);
    large = values.stream().filter(MisereSum::isLarge).count();
  }

  /**
   * The sum of these subtraction games, from analyses that have their Grundy values. Empty if it is
   * won only by raising a value and no analysis can name such a move, or if no move is left.
   */
  static Optional<Analysis> of(List<Position> parts, List<Analysis> analyses, Budget budget) {
    MisereSum sum = new MisereSum(parts, analyses);
    boolean allZero = sum.values.stream().allMatch(ZERO::equals);
    return allZero && !sum.bestMoves(budget).hasNext() ? Optional.empty() : Optional.of(sum);
  }

  private static boolean isLarge(BigInteger value) {
    return value.compareTo(ONE) > 0;
  }

  private boolean lost() {
    return total.equals(large > 0 ? ZERO : ONE);
  }

  @Override
  public Verdict verdict() {
    Status weakest =
        analyses.stream().map(a -> a.verdict().status()).reduce(Status.PROVED, Status::and);
    return Verdict.of(Outcome.of(!lost()), weakest, Method.SUM);
  }

  @Override
  public Iterator<Move> bestMoves(Budget budget) {
    return Lazy.flatMap(
        fallingFirst(), i -> Lazy.map(movesIn(i, budget), move -> Sums.lift(parts, i, move)));
  }

  /** A part whose value must fall is sure to have a move. */
  private Iterator<Integer> fallingFirst() {
    return IntStream.range(0, parts.size())
        .boxed()
        .sorted(Comparator.comparing(i -> wanted(i).compareTo(values.get(i))))
        .iterator();
  }

  private Iterator<Move> movesIn(int index, Budget budget) {
    return wanted(index).equals(values.get(index))
        ? Collections.emptyIterator()
        : analyses.get(index).movesTo(wanted(index), budget);
  }

  /** The value of this part that makes the sum lost. */
  private BigInteger wanted(int index) {
    BigInteger others = Nimbers.THEORY.plus(total, values.get(index));
    return large > (isLarge(values.get(index)) ? 1 : 0) ? others : Nimbers.THEORY.plus(others, ONE);
  }

  @Override
  public Text explanation(Budget budget) {
    Text why = SumAnalysis.values(values, total).then("engine.misereSum.miserePlayThese");
    if (lost()) {
      why = why.then("engine.misereSum.everyMoveSpoils");
    } else {
      int part = Lazy.filter(fallingFirst(), i -> movesIn(i, budget).hasNext()).next();
      why = why.then("engine.misereSum.bringPartFrom", part + 1, values.get(part), wanted(part));
    }
    return SumAnalysis.withCaveat(why, verdict().status());
  }
}
