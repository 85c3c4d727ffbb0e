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
import dev.banshan.internal.math.Zeckendorf;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * Fibonacci nim. The mover wins exactly when the least Zeckendorf term of n is within the limit.
 * Misère play is normal play on all but the last stone.
 */
final class Fibonacci extends ByAmount implements Solver {
  static final Classic RULES = new Fibonacci();

  private static final int TERMS_SHOWN = 6;

  private Fibonacci() {
    super(
        new Signature(
            "fibonacci",
            List.of(Variable.number("n"), Variable.number("limit")),
            List.of(),
            List.of(Variable.number("n"))),
        Text.of("games.fibonacci.summary"),
        Text.of("games.fibonacci.description"));
  }

  @Override
  public List<Value> start(List<Value> inputs, List<Value> parameters, Budget budget) {
    return List.of(inputs.get(0), Value.of(inputs.get(0).number().subtract(ONE).max(ZERO)));
  }

  @Override
  public Move reworded(Position from, Move move) {
    return take(from, from.number(0).subtract(move.to().get(0).number(0)));
  }

  @Override
  public Optional<Analysis> analyse(Position position, Goal goal, Budget budget) {
    boolean over = most(position).signum() == 0;
    return Theorem.meeting(goal, over ? new Theorem.Over(goal) : new Terms(position, goal, budget));
  }

  @Override
  BigInteger most(Position position) {
    return position.number(0).min(position.number(1));
  }

  @Override
  Move take(Position position, BigInteger amount) {
    return new Move(
        Text.of("games.bash.take", amount),
        position.withState(position.number(0).subtract(amount), amount.shiftLeft(1)));
  }

  /** A winning move takes the lowest few terms, when the next is more than twice their sum. */
  private final class Terms implements Analysis {
    private final Position position;
    private final Goal goal;
    private final BigInteger heap;
    private final BigInteger limit;
    private final BitSet digits;

    /** The highest term that each winning move takes. */
    private final BitSet cuts = new BitSet();

    Terms(Position position, Goal goal, Budget budget) {
      this.position = position;
      this.goal = goal;
      heap = goal == Goal.MISERE ? position.number(0).subtract(ONE) : position.number(0);
      limit = position.number(1);
      digits = Zeckendorf.digits(heap, budget::check);
      // A term two places up is more than twice the sum so far only if the lower terms are small:
      // none, or four places down, or three places down and small themselves.
      boolean small = true;
      for (int i = digits.nextSetBit(0); i >= 0; ) {
        int next = digits.nextSetBit(i + 1);
        cuts.set(i, next < 0 || next - i > 2 || small);
        small = next - i > 3 || (next - i == 3 && small);
        i = next;
      }
      if (limit.compareTo(heap) < 0) {
        int top = Zeckendorf.digits(limit, budget::check).length() - 1;
        int first = cuts.get(top) && sumThrough(top).compareTo(limit) > 0 ? top : top + 1;
        cuts.clear(first, Math.max(first, cuts.length()));
      }
    }

    private BigInteger sumThrough(int term) {
      return Zeckendorf.value(digits.get(0, term + 1));
    }

    @Override
    public Verdict verdict() {
      return Theorem.outcome(!cuts.isEmpty(), goal);
    }

    /** Taking everything comes first; then the smallest take, which the explanation names. */
    @Override
    public Iterator<Move> bestMoves(Budget budget) {
      int all = digits.length() - 1;
      int[] at = {-1};
      Iterator<Move> partial =
          Lazy.from(
              () -> {
                Theorem.checkIfLarge(heap, budget);
                at[0] = cuts.nextSetBit(at[0] + 1);
                return at[0] < 0 || at[0] == all ? null : take(position, sumThrough(at[0]));
              });
      return all >= 0 && cuts.get(all)
          ? Lazy.concat(List.of(List.of(take(position, heap)).iterator(), partial))
          : partial;
    }

    @Override
    public Optional<BigInteger> moveCount(Budget budget) {
      return Optional.of(BigInteger.valueOf(cuts.cardinality()));
    }

    @Override
    public Text explanation(Budget budget) {
      if (goal != Goal.MISERE) {
        return normalPlay();
      }
      return heap.signum() == 0
          ? Text.of("games.bash.onlyLastOne")
          : Text.of("games.fibonacci.nobodyWantsLast", heap).then(normalPlay());
    }

    private Text normalPlay() {
      if (heap.compareTo(limit) <= 0) {
        return Text.of("games.bash.youMayTake", limit, heap);
      }
      int lowest = digits.nextSetBit(0);
      BigInteger least = Zeckendorf.term(lowest);
      Text words =
          least.equals(heap)
              ? Text.of("games.fibonacci.fibonacciNumberMore", heap, limit)
              : Text.of("games.fibonacci.fibonacciNumbersNo", heap, sum());
      if (!cuts.isEmpty()) {
        return words
            .then("games.fibonacci.leastTermWithin", least, limit)
            .then(
                "games.fibonacci.theyCanThen",
                least.shiftLeft(1),
                Zeckendorf.term(digits.nextSetBit(lowest + 1)));
      }
      if (!least.equals(heap)) {
        words = words.then("games.fibonacci.leastTermMore", least, limit);
      }
      return words.then("games.fibonacci.whateverYouTake");
    }

    /** The terms from the largest down, or the last few of them. */
    private Text sum() {
      List<Object> terms = new ArrayList<>();
      int i = digits.nextSetBit(0);
      for (; i >= 0 && terms.size() < TERMS_SHOWN; i = digits.nextSetBit(i + 1)) {
        terms.add(0, Zeckendorf.term(i));
      }
      if (i >= 0) {
        terms.add(0, "...");
      }
      return Text.join(" + ", terms);
    }
  }
}
