package dev.banshan.internal.games;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.answer.Solver;
import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Signature;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * The candy game. The mover loses exactly when both heaps are cold: 2 or 3 modulo 5, or in misère
 * play odd. A cold heap never splits into two cold ones, and every other heap above 1 does.
 */
final class Candy extends Classic implements Solver {
  static final Classic RULES = new Candy();

  private Candy() {
    super(
        new Signature(
            "candy", List.of(Variable.number("a"), Variable.number("b")), List.of(), null),
        Text.of("games.candy.summary"),
        Text.of("games.candy.description"));
  }

  @Override
  public Optional<Text> objection(Position position, Budget budget) {
    for (int heap = 0; heap < 2; heap++) {
      if (position.number(heap).signum() == 0) {
        return Optional.of(Text.of("games.candy.mustLeast", signature().state().get(heap).name()));
      }
    }
    return Optional.empty();
  }

  @Override
  public Iterator<Move> moves(Position position, Budget budget) {
    return Lazy.flatMap(
        List.of(0, 1).iterator(),
        kept -> Lazy.map(parts(position.number(kept)), part -> split(position, kept, part)));
  }

  @Override
  public Text prompt(Position position) {
    return hasSingle(position)
        ? Text.of("games.candy.whichTwoHeaps")
        : Text.of("games.candy.whichTwoHeapsDo");
  }

  @Override
  public Move move(Position position, List<BigInteger> typed) {
    if (typed.size() == 2) {
      BigInteger part = typed.get(0).min(typed.get(1));
      BigInteger total = typed.get(0).add(typed.get(1));
      for (int kept = 0; kept < 2; kept++) {
        BigInteger heap = position.number(kept);
        if (heap.equals(ONE)
            ? part.signum() == 0 && total.signum() == 0
            : part.signum() > 0 && total.equals(heap)) {
          return split(position, kept, part);
        }
      }
    }
    throw new IllegalMove("games.candy.typeTwoPositive", position.number(0), position.number(1));
  }

  @Override
  public Move reworded(Position from, Move move) {
    List<Position> to = move.to();
    return move(
        from,
        to.isEmpty() ? List.of(ZERO, ZERO) : List.of(to.get(0).number(0), to.get(0).number(1)));
  }

  @Override
  public Optional<Analysis> analyse(Position position, Goal goal, Budget budget) {
    return Theorem.meeting(goal, new Residues(position, goal));
  }

  private static boolean hasSingle(Position position) {
    return position.number(0).equals(ONE) || position.number(1).equals(ONE);
  }

  /** The smaller part of each split, or 0 for eating a single candy. */
  private static Iterator<BigInteger> parts(BigInteger heap) {
    return Lazy.range(heap.equals(ONE) ? ZERO : ONE, heap.shiftRight(1));
  }

  private static Move split(Position position, int kept, BigInteger part) {
    if (part.signum() == 0) {
      return new Move(
          Text.of(kept == 0 ? "games.candy.eatSecondHeapLast" : "games.candy.eatFirstHeapLast"),
          List.of());
    }
    BigInteger rest = position.number(kept).subtract(part);
    return new Move(
        Text.of(kept == 0 ? "games.candy.eatSecondHeap" : "games.candy.eatFirstHeap", part, rest),
        position.withState(part, rest));
  }

  private static final class Residues implements Analysis {
    private final Position position;
    private final Goal goal;
    private final int modulus;
    private final int[] residues = new int[2];

    Residues(Position position, Goal goal) {
      this.position = position;
      this.goal = goal;
      modulus = goal == Goal.MISERE ? 2 : 5;
      for (int heap = 0; heap < 2; heap++) {
        residues[heap] = position.number(heap).mod(BigInteger.valueOf(modulus)).intValue();
      }
    }

    private boolean cold(long heap) {
      int residue = Math.floorMod(heap, modulus);
      return goal == Goal.MISERE ? residue == 1 : residue == 2 || residue == 3;
    }

    /** Whether splitting off this part leaves two cold heaps. */
    private boolean leavesCold(int kept, long part) {
      return cold(part) && cold(residues[kept] - part);
    }

    /** The heap to keep first: a single candy ends the game, so it goes before a split. */
    private int first() {
      return cold(residues[0]) || position.number(1).equals(ONE) ? 1 : 0;
    }

    @Override
    public Verdict verdict() {
      return Theorem.outcome(!cold(residues[0]) || !cold(residues[1]), goal);
    }

    @Override
    public Iterator<Move> bestMoves(Budget budget) {
      return Lazy.concat(List.of(keeping(first()), keeping(1 - first())));
    }

    private Iterator<Move> keeping(int kept) {
      if (cold(residues[kept])) {
        return Collections.emptyIterator();
      }
      Iterator<BigInteger> parts = parts(position.number(kept));
      return Lazy.map(
          Lazy.filter(parts, part -> part.signum() == 0 || leavesCold(kept, part.longValue())),
          part -> split(position, kept, part));
    }

    @Override
    public Optional<BigInteger> moveCount(Budget budget) {
      BigInteger count = ZERO;
      for (int kept = 0; kept < 2; kept++) {
        BigInteger heap = position.number(kept);
        if (heap.equals(ONE) && goal != Goal.MISERE) {
          count = count.add(ONE);
        }
        for (int part = 1; part < modulus; part++) {
          if (leavesCold(kept, part)) {
            BigInteger span = heap.shiftRight(1).add(BigInteger.valueOf(modulus - part));
            count = count.add(span.divide(BigInteger.valueOf(modulus)));
          }
        }
      }
      return Optional.of(count);
    }

    @Override
    public Text explanation(Budget budget) {
      boolean misere = goal == Goal.MISERE;
      if (hasSingle(position) && !misere) {
        return Text.of("games.candy.oneHeapSingle");
      }
      Text words = Text.of(misere ? "games.candy.callHeapCold" : "games.candy.callHeapColdIf");
      if (verdict().outcome() == Outcome.LOSS) {
        return words
            .then("games.candy.bothCold", position.number(0), position.number(1))
            .then("games.candy.coldHeapNever");
      }
      Position next = bestMoves(budget).next().to().get(0);
      return words
          .then(
              "games.candy.notColdSplits",
              next.number(0).add(next.number(1)),
              next.number(0),
              next.number(1))
          .then("games.candy.coldHeapNeverSplits");
    }
  }
}
