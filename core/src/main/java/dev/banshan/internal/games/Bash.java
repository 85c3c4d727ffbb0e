package dev.banshan.internal.games;

import static java.math.BigInteger.ONE;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.answer.Solver;
import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.game.HeapRules;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Signature;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * Bash's game: take 1 to k of n. The Grundy value is n mod (k + 1), and misère play is normal play
 * on all but the last token. Move Mountains and counting to 100 are this game in other words.
 */
class Bash extends ByAmount implements Solver {
  static final Classic RULES = new Bash();

  /** Past this k a table gains nothing by listing the amounts. */
  private static final BigInteger MOST_LISTED = BigInteger.valueOf(1000);

  private Bash() {
    this(heapAndLimit("bash"), Text.of("games.bash.summary"), Text.of("games.bash.description"));
  }

  Bash(Signature signature, Text summary, Text description) {
    super(signature, summary, description);
  }

  static Signature heapAndLimit(String name) {
    return new Signature(name, List.of(Variable.number("n")), List.of(Variable.number("k")), null);
  }

  @Override
  public Optional<Text> objection(Position position, Budget budget) {
    return position.number(1).signum() > 0
        ? Optional.empty()
        : Optional.of(Text.of("games.bash.kMustLeast"));
  }

  @Override
  public Optional<HeapRules> heapRules(List<Value> parameters, Budget budget) {
    BigInteger k = parameters.get(0).number();
    if (this != RULES || k.compareTo(MOST_LISTED) > 0) {
      return Optional.empty();
    }
    return Optional.of(
        new HeapRules.Subtraction(LongStream.rangeClosed(1, k.longValue()).boxed().toList()));
  }

  @Override
  public boolean subtracts(List<Value> parameters, Budget budget) {
    return true;
  }

  @Override
  public Optional<Analysis> analyse(Position position, Goal goal, Budget budget) {
    BigInteger heap = heap(position);
    if (heap.signum() == 0) {
      return Theorem.meeting(goal, new Theorem.Over(goal));
    }
    BigInteger round = position.number(1).add(ONE);
    BigInteger[] split =
        (goal == Goal.MISERE ? heap.subtract(ONE) : heap).divideAndRemainder(round);
    return Theorem.meeting(goal, new Rounds(position, goal, split[0], round, split[1]));
  }

  /** How many tokens are left. */
  BigInteger heap(Position position) {
    return position.number(0);
  }

  @Override
  Move take(Position position, BigInteger amount) {
    return new Move(
        Text.of("games.bash.take", amount),
        position.withState(position.number(0).subtract(amount)));
  }

  /** Why, given that the tokens worth having are {@code count × round + spare}. */
  Text explain(
      Position position, boolean misere, BigInteger count, BigInteger round, BigInteger spare) {
    BigInteger n = heap(position);
    BigInteger left = n.subtract(spare);
    if (misere) {
      if (n.equals(ONE)) {
        return Text.of("games.bash.onlyLastOne");
      }
      if (spare.signum() == 0) {
        return Text.symbols("{} = {}×{} + 1.", n, count, round)
            .then("games.bash.whateverYouTake", round);
      }
      if (count.signum() == 0) {
        return Text.of("games.bash.takeLeaveThem", spare);
      }
      return Text.symbols("{} = {}×{} + {} + 1.", n, count, round, spare)
          .then("games.bash.takeLeave", spare, left)
          .then("games.bash.whateverTheyTake", round);
    }
    if (spare.signum() == 0) {
      return Text.symbols("{} = {}×{}.", n, count, round)
          .then("games.bash.whateverYouTakeThey", round);
    }
    if (count.signum() == 0) {
      return Text.of("games.bash.youMayTake", position.number(1), n);
    }
    return Text.symbols("{} = {}×{} + {}.", n, count, round, spare)
        .then("games.bash.takeLeave", spare, left)
        .then("games.bash.whateverTheyTakeMake", round);
  }

  @Override
  final BigInteger most(Position position) {
    return heap(position).min(position.number(1));
  }

  /** The tokens as whole rounds of k + 1, which the second player can always complete. */
  private final class Rounds implements Analysis {
    private final Position position;
    private final Goal goal;
    private final BigInteger count;
    private final BigInteger round;
    private final BigInteger spare;

    Rounds(Position position, Goal goal, BigInteger count, BigInteger round, BigInteger spare) {
      this.position = position;
      this.goal = goal;
      this.count = count;
      this.round = round;
      this.spare = spare;
    }

    @Override
    public Verdict verdict() {
      return goal == Goal.MISERE
          ? Theorem.outcome(spare.signum() > 0, goal)
          : Theorem.grundy(spare);
    }

    @Override
    public Iterator<Move> bestMoves(Budget budget) {
      return movesTo(BigInteger.ZERO, budget);
    }

    @Override
    public Optional<BigInteger> moveCount(Budget budget) {
      return Optional.of(spare.min(ONE));
    }

    @Override
    public Iterator<Move> movesTo(BigInteger grundy, Budget budget) {
      BigInteger amount = spare.subtract(grundy);
      if (amount.signum() < 0 && count.signum() > 0 && grundy.compareTo(round) < 0) {
        amount = amount.add(round);
      }
      return amount.signum() > 0
          ? List.of(take(position, amount)).iterator()
          : Collections.emptyIterator();
    }

    @Override
    public Text explanation(Budget budget) {
      return explain(position, goal == Goal.MISERE, count, round, spare);
    }
  }
}
