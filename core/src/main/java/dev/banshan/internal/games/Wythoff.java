package dev.banshan.internal.games;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.answer.Solver;
import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Signature;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.math.Roots;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Wythoff's game. The losing pairs are (⌊dφ⌋, ⌊dφ⌋ + d), one for each difference d. */
final class Wythoff extends Classic implements Solver {
  static final Classic RULES = new Wythoff();

  private Wythoff() {
    super(
        new Signature(
            "wythoff", List.of(Variable.number("a"), Variable.number("b")), List.of(), null),
        Text.of("games.wythoff.summary"),
        Text.of("games.wythoff.description"));
  }

  @Override
  public Iterator<Move> moves(Position position, Budget budget) {
    BigInteger a = position.number(0);
    BigInteger b = position.number(1);
    return Lazy.concat(
        List.of(
            Lazy.map(Lazy.range(ONE, a.min(b)), t -> take(position, t, t)),
            Lazy.map(Lazy.range(ONE, a), t -> take(position, t, ZERO)),
            Lazy.map(Lazy.range(ONE, b), t -> take(position, ZERO, t))));
  }

  @Override
  public Text prompt(Position position) {
    return Text.of("games.wythoff.howManyDo");
  }

  @Override
  public Move move(Position position, List<BigInteger> typed) {
    if (typed.size() != 2) {
      throw new IllegalMove("games.wythoff.typeTwoNumbers");
    }
    BigInteger x = typed.get(0);
    BigInteger y = typed.get(1);
    if (x.min(y).signum() < 0 || x.max(y).signum() == 0) {
      throw new IllegalMove("games.wythoff.youMustTake");
    }
    if (x.compareTo(position.number(0)) > 0 || y.compareTo(position.number(1)) > 0) {
      throw new IllegalMove("games.wythoff.heapsHoldOnly", position.number(0), position.number(1));
    }
    if (x.min(y).signum() > 0 && !x.equals(y)) {
      throw new IllegalMove("games.wythoff.takeFromOne");
    }
    return take(position, x, y);
  }

  @Override
  public Move reworded(Position from, Move move) {
    Position to = move.to().get(0);
    return take(from, from.number(0).subtract(to.number(0)), from.number(1).subtract(to.number(1)));
  }

  @Override
  public Optional<Analysis> analyse(Position position, Goal goal, Budget budget) {
    boolean over = position.number(0).signum() == 0 && position.number(1).signum() == 0;
    return Theorem.meeting(goal, over ? new Theorem.Over(goal) : new Pairs(position, goal));
  }

  private static Move take(Position position, BigInteger x, BigInteger y) {
    Text text =
        x.equals(y)
            ? Text.of("games.wythoff.takeFromBoth", x)
            : y.signum() == 0
                ? Text.of("games.wythoff.takeFromFirst", x)
                : Text.of("games.wythoff.takeFromSecond", y);
    return new Move(
        text, position.withState(position.number(0).subtract(x), position.number(1).subtract(y)));
  }

  /**
   * Every number, and every difference, belongs to one losing pair. Misère play shares out the
   * numbers 0, 1, 2 and the differences 0, 1 in another way, as (0, 1) and (2, 2).
   */
  private static final class Pairs implements Analysis {
    private final Position position;
    private final Goal goal;
    private final BigInteger small;
    private final BigInteger difference;

    /** The smaller number of the losing pair with this difference. */
    private final BigInteger low;

    private @Nullable List<Move> winning;

    Pairs(Position position, Goal goal) {
      this.position = position;
      this.goal = goal;
      small = position.number(0).min(position.number(1));
      difference = position.number(0).subtract(position.number(1)).abs();
      low =
          goal == Goal.MISERE && difference.compareTo(TWO) < 0
              ? (difference.signum() == 0 ? TWO : ZERO)
              : Roots.timesPhi(difference);
    }

    @Override
    public Verdict verdict() {
      return Theorem.outcome(!small.equals(low), goal);
    }

    @Override
    public Iterator<Move> bestMoves(Budget budget) {
      return winning(budget).iterator();
    }

    @Override
    public Optional<BigInteger> moveCount(Budget budget) {
      return Optional.of(BigInteger.valueOf(winning(budget).size()));
    }

    private List<Move> winning(Budget budget) {
      if (winning == null) {
        List<Move> found = new ArrayList<>(3);
        if (small.compareTo(low) > 0) {
          found.add(take(position, small.subtract(low), small.subtract(low)));
        }
        for (int heap = 0; heap < 2 && !small.equals(low); heap++) {
          BigInteger cut =
              position.number(heap).subtract(partner(position.number(1 - heap), budget));
          if (cut.signum() > 0) {
            found.add(heap == 0 ? take(position, cut, ZERO) : take(position, ZERO, cut));
          }
        }
        winning = found;
      }
      return winning;
    }

    /** The other number of n's losing pair. */
    private BigInteger partner(BigInteger n, Budget budget) {
      if (goal == Goal.MISERE && n.compareTo(TWO) <= 0) {
        return n.equals(TWO) ? TWO : ONE.subtract(n);
      }
      Theorem.checkIfLarge(n, budget);
      BigInteger overPhi = Roots.timesPhi(n).subtract(n);
      BigInteger next = overPhi.add(ONE);
      Theorem.checkIfLarge(n, budget);
      return Roots.timesPhi(next).equals(n) ? n.add(next) : overPhi;
    }

    @Override
    public Text explanation(Budget budget) {
      Text words = Text.of("games.wythoff.eachDifferenceD");
      if (goal == Goal.MISERE) {
        words = words.then("games.wythoff.miserePlayReplace");
      }
      words = words.then("games.wythoff.hereDWhose", difference, low, low.add(difference));
      if (small.equals(low)) {
        return words.then("games.wythoff.positionNoTwo");
      }
      if (small.compareTo(low) > 0) {
        return words.then("games.wythoff.takeFromBothHeaps", small.subtract(low));
      }
      Position reached = winning(budget).get(0).to().get(0);
      return words.then("games.wythoff.heapsTooSmall", reached.number(0), reached.number(1));
    }
  }
}
