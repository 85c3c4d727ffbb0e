package dev.banshan.internal.engine;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Method;
import dev.banshan.internal.answer.Status;
import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.search.Sums;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * A sum in normal play, by the Sprague-Grundy theorem: it is lost exactly when the values of its
 * parts xor to 0. One part may lack a value if the others xor to 0, since it then decides alone.
 */
final class SumAnalysis implements Analysis {
  private static final int MOST_TOLD = 12;

  private final List<Position> parts;
  private final List<Analysis> analyses;
  private final List<BigInteger> values = new ArrayList<>();
  private final BigInteger total;
  private final Status status;
  private final int decider;

  SumAnalysis(List<Position> parts, List<Analysis> analyses) {
    this.parts = parts;
    this.analyses = analyses;
    Status weakest = Status.PROVED;
    int lacking = -1;
    for (int i = 0; i < analyses.size(); i++) {
      Verdict verdict = analyses.get(i).verdict();
      weakest = weakest.and(verdict.status());
      lacking = verdict.grundy() == null ? i : lacking;
      values.add(Objects.requireNonNullElse(verdict.grundy(), BigInteger.ZERO));
    }
    this.total = Nimbers.THEORY.sum(values);
    this.status = weakest;
    this.decider = lacking;
  }

  /** Whether what is known of the parts settles the sum. */
  boolean settled() {
    long lacking = analyses.stream().filter(a -> a.verdict().grundy() == null).count();
    return lacking == 0 || (lacking == 1 && total.signum() == 0);
  }

  @Override
  public Verdict verdict() {
    return decider < 0
        ? Verdict.ofGrundy(total, status, Method.SUM)
        : Verdict.of(analyses.get(decider).verdict().outcome(), status, Method.SUM);
  }

  @Override
  public Iterator<Move> bestMoves(Budget budget) {
    if (decider >= 0) {
      return Lazy.map(analyses.get(decider).bestMoves(budget), m -> Sums.lift(parts, decider, m));
    }
    if (total.signum() == 0) {
      return Collections.emptyIterator();
    }
    // A part whose value must fall is sure to have a move, so those go first.
    Iterator<Integer> order =
        IntStream.range(0, parts.size())
            .boxed()
            .sorted(Comparator.comparing(i -> !values.get(i).testBit(total.bitLength() - 1)))
            .iterator();
    return Lazy.distinct(
        Lazy.flatMap(order, i -> Lazy.map(movesIn(i, budget), m -> Sums.lift(parts, i, m))),
        Move::to);
  }

  /** The value of a part that would cancel the others. */
  private BigInteger wanted(int index) {
    return Nimbers.THEORY.plus(values.get(index), Nimbers.THEORY.negative(total));
  }

  private Iterator<Move> movesIn(int index, Budget budget) {
    Position part = parts.get(index);
    BigInteger wanted = wanted(index);
    if (part.rules().ending(part, budget).isEmpty()) {
      return analyses.get(index).movesTo(wanted, budget);
    }
    return wanted.signum() == 0
        ? Sums.moves(part, Convention.NORMAL, budget)
        : Collections.emptyIterator();
  }

  @Override
  public Text explanation(Budget budget) {
    return withCaveat(reason(budget), status);
  }

  static Text withCaveat(Text why, Status status) {
    return status == Status.PROVED ? why : why.then("engine.sumAnalysis.restsPatternFits");
  }

  static Text values(List<BigInteger> values, BigInteger total) {
    return values.size() <= MOST_TOLD
        ? Text.of("engine.sumAnalysis.partsGrundyValues", Text.join(" xor ", values), total)
        : Text.of("engine.sumAnalysis.grundyValuesParts", values.size(), total);
  }

  private Text reason(Budget budget) {
    if (decider >= 0) {
      return Text.of("engine.sumAnalysis.grundyValuesOther", decider + 1)
          .then(analyses.get(decider).explanation(budget));
    }
    Text sum = values(values, total);
    if (total.signum() == 0) {
      return sum.then("engine.sumAnalysis.everyMoveChanges");
    }
    int i = 0;
    while (!values.get(i).testBit(total.bitLength() - 1)) {
      i++;
    }
    return sum.then("engine.sumAnalysis.bringPartFrom", i + 1, values.get(i), wanted(i));
  }
}
