package dev.banshan.internal.games;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.answer.Solver;
import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Signature;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Nim, with all heaps in one position, since Bouton's misère theorem speaks of them together. The
 * Grundy value is their exclusive or.
 */
final class Nim extends Classic implements Solver {
  static final Classic RULES = new Nim();

  private static final int HEAPS_SHOWN = 8;

  private Nim() {
    super(
        new Signature("nim", List.of(Variable.list("heaps", 1)), List.of(), null),
        Text.of("games.nim.summary"),
        Text.of("games.nim.description"));
  }

  @Override
  public Optional<Text> objection(Position position, Budget budget) {
    List<Value> heaps = heaps(position);
    for (int i = 0; i < heaps.size(); i++) {
      if (heaps.get(i).number().signum() < 0) {
        return Optional.of(Text.of("games.nim.heapMustNot", i + 1));
      }
    }
    return Optional.empty();
  }

  @Override
  public Iterator<Move> moves(Position position, Budget budget) {
    return Lazy.flatMap(
        IntStream.range(0, heaps(position).size()).iterator(),
        i -> Lazy.map(Lazy.range(ONE, heap(position, i)), amount -> take(position, i, amount)));
  }

  @Override
  public Text prompt(Position position) {
    return heaps(position).size() == 1
        ? Text.of("games.byAmount.howManyDo", heap(position, 0))
        : Text.of("games.nim.whichHeapHow");
  }

  @Override
  public Move move(Position position, List<BigInteger> typed) {
    int count = heaps(position).size();
    if (count == 1 && typed.size() == 1) {
      return take(position, 0, IllegalMove.unlessUpTo(heap(position, 0), typed));
    }
    if (typed.size() != 2
        || typed.get(0).signum() <= 0
        || typed.get(0).compareTo(BigInteger.valueOf(count)) > 0) {
      throw new IllegalMove("games.nim.typeHeapFrom", count);
    }
    int i = typed.get(0).intValue() - 1;
    BigInteger amount = typed.get(1);
    if (amount.signum() <= 0 || amount.compareTo(heap(position, i)) > 0) {
      throw new IllegalMove("games.nim.heapHoldsTake", i + 1, heap(position, i));
    }
    return take(position, i, amount);
  }

  @Override
  public Optional<Analysis> analyse(Position position, Goal goal, Budget budget) {
    BigInteger sum = ZERO;
    int singles = 0;
    int larger = 0;
    for (Value heap : heaps(position)) {
      budget.tick();
      sum = sum.xor(heap.number());
      singles += heap.number().equals(ONE) ? 1 : 0;
      larger += heap.number().bitLength() > 1 ? 1 : 0;
    }
    return Theorem.meeting(
        goal,
        singles + larger == 0
            ? new Theorem.Over(goal)
            : new NimSum(position, goal, sum, singles, larger));
  }

  private static List<Value> heaps(Position position) {
    return position.values().get(0).items();
  }

  private static BigInteger heap(Position position, int i) {
    return heaps(position).get(i).number();
  }

  private static Move take(Position position, int i, BigInteger amount) {
    List<Value> heaps = new ArrayList<>(heaps(position));
    heaps.set(i, Value.of(heap(position, i).subtract(amount)));
    return new Move(
        Text.of("games.nim.takeFromHeap", amount, i + 1),
        position.withState(List.of(Value.of(heaps))));
  }

  private record NimSum(Position position, Goal goal, BigInteger sum, int singles, int larger)
      implements Analysis {

    /** Misère play aims for the nim-sum 1, not 0, once a move can leave only single stones. */
    private BigInteger aim() {
      return goal == Goal.MISERE && larger <= 1 ? ONE : ZERO;
    }

    @Override
    public Verdict verdict() {
      return goal == Goal.MISERE ? Theorem.outcome(!sum.equals(aim()), goal) : Theorem.grundy(sum);
    }

    /** The heaps that shrink when they take on the change: those that have its top bit. */
    private List<Integer> able(BigInteger change) {
      List<Integer> able = new ArrayList<>();
      for (int i = 0; i < heaps(position).size() && change.signum() > 0; i++) {
        if (heap(position, i).testBit(change.bitLength() - 1)) {
          able.add(i);
        }
      }
      return able;
    }

    @Override
    public Iterator<Move> bestMoves(Budget budget) {
      return movesTo(aim(), budget);
    }

    @Override
    public Optional<BigInteger> moveCount(Budget budget) {
      return Optional.of(BigInteger.valueOf(able(sum.xor(aim())).size()));
    }

    @Override
    public Iterator<Move> movesTo(BigInteger grundy, Budget budget) {
      BigInteger change = sum.xor(grundy);
      return Lazy.map(
          able(change).iterator(),
          i -> take(position, i, heap(position, i).subtract(heap(position, i).xor(change))));
    }

    @Override
    public Text explanation(Budget budget) {
      if (aim().equals(ONE)) {
        return endgame();
      }
      List<Value> heaps = heaps(position);
      if (heaps.size() == 1) {
        return Text.of("games.nim.thereOneHeap", sum);
      }
      Text words =
          heaps.size() <= HEAPS_SHOWN
              ? Text.of("games.nim.addHeapsBinary", Text.join(" xor ", heaps), sum)
              : Text.of("games.nim.addedBinaryWithout", heaps.size(), sum);
      if (sum.signum() == 0) {
        words = words.then("games.nim.everyMoveChanges");
      } else {
        BigInteger heap = heap(position, able(sum).get(0));
        words = words.then("games.nim.cutHeapDown", heap, heap, sum, heap.xor(sum));
      }
      return goal == Goal.MISERE ? words.then("games.nim.onceOnlyOne") : words;
    }

    private Text endgame() {
      if (larger == 1) {
        return Text.of("games.nim.onlyOneHeap", 1 - singles % 2);
      }
      return Text.of(
          singles % 2 == 0 ? "games.nim.onlySingleStones" : "games.nim.onlySingleStonesLeft",
          singles);
    }
  }
}
