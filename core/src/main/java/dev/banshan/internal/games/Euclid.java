package dev.banshan.internal.games;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.answer.Solver;
import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Signature;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.math.Roots;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * Euclid's game. The mover wins exactly when the numbers are equal or their ratio is above φ; in
 * misère play equal numbers lose, and nothing else changes.
 */
final class Euclid extends ByAmount implements Solver {
  static final Euclid RULES = new Euclid();

  private Euclid() {
    super(
        new Signature(
            "euclid", List.of(Variable.number("a"), Variable.number("b")), List.of(), null),
        Text.of("games.euclid.summary"),
        Text.of("games.euclid.description"));
  }

  @Override
  public Text prompt(Position position) {
    return Text.of("games.euclid.howManyTimes", small(position), large(position), most(position));
  }

  @Override
  public Optional<Analysis> analyse(Position position, Goal goal, Budget budget) {
    if (small(position).signum() == 0) {
      return Theorem.meeting(goal, new Theorem.Over(goal));
    }
    return Theorem.meeting(goal, new Ratio(position, goal, value(position, goal, budget)));
  }

  private static BigInteger small(Position position) {
    return position.number(0).min(position.number(1));
  }

  private static BigInteger large(Position position) {
    return position.number(0).max(position.number(1));
  }

  @Override
  BigInteger most(Position position) {
    return small(position).signum() == 0 ? ZERO : large(position).divide(small(position));
  }

  @Override
  Move take(Position position, BigInteger times) {
    BigInteger a = position.number(0);
    BigInteger b = position.number(1);
    BigInteger rest = large(position).subtract(times.multiply(small(position)));
    return new Move(
        Text.of("games.euclid.takeFrom", times, small(position), large(position)),
        a.compareTo(b) >= 0 ? position.withState(rest, b) : position.withState(a, rest));
  }

  /**
   * The Grundy value, or in misère play a number that is 0 exactly at a loss.
   *
   * <p>⌊|a/b − b/a|⌋ is the value of the game that stops at equal numbers, which is the misère
   * game. Playing on to 0 changes it only when all quotients of Euclid's algorithm are one number
   * q: by +1 for an odd count of them, and −1 for an even count. That is when a² − qab − b² is
   * ∓gcd², which saves running the algorithm.
   */
  private static BigInteger value(Position position, Goal goal, Budget budget) {
    BigInteger a = large(position);
    BigInteger b = small(position);
    if (b.signum() == 0 || a.equals(b)) {
      return (b.signum() == 0) == (goal == Goal.MISERE) ? ONE : ZERO;
    }
    Theorem.checkIfLarge(a, budget);
    BigInteger[] split = a.divideAndRemainder(b);
    BigInteger q = split[0];
    // a² − qab − b², whose sign tells whether a/b − b/a reaches q.
    BigInteger excess = a.multiply(split[1]).subtract(b.multiply(b));
    BigInteger value = excess.signum() > 0 ? q : q.subtract(ONE);
    if (goal == Goal.MISERE || q.equals(ONE)) {
      return value;
    }
    Theorem.checkIfLarge(a, budget);
    BigInteger root = Roots.isqrt(excess.abs());
    boolean allEqual =
        root.multiply(root).equals(excess.abs())
            && b.mod(root).signum() == 0
            && split[1].mod(root).signum() == 0;
    return allEqual ? value.subtract(BigInteger.valueOf(excess.signum())) : value;
  }

  private record Ratio(Position position, Goal goal, BigInteger value) implements Analysis {
    @Override
    public Verdict verdict() {
      return goal == Goal.MISERE
          ? Theorem.outcome(value.signum() > 0, goal)
          : Theorem.grundy(value);
    }

    @Override
    public Iterator<Move> bestMoves(Budget budget) {
      return value.signum() == 0 ? Collections.emptyIterator() : movesTo(ZERO, budget);
    }

    @Override
    public Optional<BigInteger> moveCount(Budget budget) {
      return Optional.of(value.min(ONE));
    }

    /** An option that keeps j ≥ 1 copies of the smaller number has the value j or j − 1. */
    @Override
    public Iterator<Move> movesTo(BigInteger grundy, Budget budget) {
      BigInteger q = RULES.most(position);
      for (BigInteger kept : List.of(ZERO, grundy.max(ONE), grundy.add(ONE))) {
        if (kept.compareTo(q) < 0) {
          Move move = RULES.take(position, q.subtract(kept));
          if (Euclid.value(move.to().get(0), goal, budget).equals(grundy)) {
            return List.of(move).iterator();
          }
        }
      }
      return Collections.emptyIterator();
    }

    @Override
    public Text explanation(Budget budget) {
      BigInteger a = large(position);
      BigInteger b = small(position);
      BigInteger[] split = a.divideAndRemainder(b);
      if (split[1].signum() == 0) {
        Text words = Text.symbols("{} = {}×{}.", a, split[0], b);
        if (goal != Goal.MISERE) {
          return words.then("games.euclid.takeAllMake");
        }
        return a.equals(b)
            ? words.then("games.euclid.onlyMoveMakes")
            : words.then("games.euclid.leaveTheyMust", b, b);
      }
      Text words = Text.symbols("{} = {}×{} + {}.", a, split[0], b, split[1]);
      if (value.signum() == 0) {
        return words.then("games.euclid.ratioBelowSo", b, split[1]);
      }
      Position next = bestMoves(budget).next().to().get(0);
      return words.then("games.euclid.ratioAboveSo", large(next), small(next));
    }
  }
}
