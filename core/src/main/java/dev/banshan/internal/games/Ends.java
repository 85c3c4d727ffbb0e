package dev.banshan.internal.games;

import static java.math.BigInteger.ZERO;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.answer.Method;
import dev.banshan.internal.answer.Solver;
import dev.banshan.internal.answer.Status;
import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Signature;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.Scores;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Numbers in a row, taken from the ends. The margin comes in linear time by Idziaszek's method: a
 * peak with its two neighbours acts as one number, and a row with no peak is played greedily.
 */
final class Ends extends Classic implements Solver {
  static final Classic RULES = new Ends();

  private static final int LONGEST_SHOWN = 12;

  private Ends() {
    super(
        new Signature("ends", List.of(Variable.list("row", 1)), List.of(), null),
        Text.of("games.ends.summary"),
        Text.of("games.ends.description"));
  }

  @Override
  public Convention convention() {
    return Convention.SCORE;
  }

  @Override
  public boolean tieWins() {
    return true;
  }

  @Override
  public Iterator<Move> moves(Position position, Budget budget) {
    // A last number is at both ends, but taking it is one move.
    List<Boolean> ends = List.of(true, false).subList(0, Math.min(2, row(position).size()));
    return Lazy.map(ends.iterator(), left -> take(position, left));
  }

  @Override
  public Text prompt(Position position) {
    return Text.of("games.ends.whichEndDo");
  }

  /** The number itself will do, unless it stands at both ends. */
  @Override
  public Move move(Position position, List<BigInteger> typed) {
    List<Move> meant = Lazy.take(moves(position, Budget.unlimited()), 2);
    meant.removeIf(move -> !typed.equals(List.of(move.gain())));
    if (meant.size() != 1) {
      throw new IllegalMove("games.ends.typeLeftRight");
    }
    return meant.get(0);
  }

  @Override
  public Optional<Move> moveCalled(Position position, String word) {
    boolean left = word.matches("(?i)l(eft)?|左");
    return left || word.matches("(?i)r(ight)?|右")
        ? Optional.of(take(position, left))
        : Optional.empty();
  }

  @Override
  public Optional<Analysis> analyse(Position position, Goal goal, Budget budget) {
    return goal == Goal.SCORE
        ? Optional.of(new Margin(position, margin(row(position), budget)))
        : Optional.empty();
  }

  private static List<Value> row(Position position) {
    return position.values().get(0).items();
  }

  private static Move take(Position position, boolean left) {
    List<Value> row = row(position);
    BigInteger gain = row.get(left ? 0 : row.size() - 1).number();
    List<Value> rest = left ? row.subList(1, row.size()) : row.subList(0, row.size() - 1);
    return new Move(
        Text.of(left ? "games.ends.takeFromLeft" : "games.ends.takeFromRight", gain),
        List.of(position.withState(List.of(Value.of(rest)))),
        gain);
  }

  /** The row with every peak fused: it falls and then rises. */
  private static List<BigInteger> valley(List<Value> row, Budget budget) {
    BigInteger[] kept = new BigInteger[row.size()];
    int size = 0;
    for (Value item : row) {
      budget.tick();
      BigInteger next = item.number();
      while (size >= 2 && kept[size - 1].compareTo(kept[size - 2].max(next)) >= 0) {
        next = kept[size - 2].subtract(kept[size - 1]).add(next);
        size -= 2;
      }
      kept[size++] = next;
    }
    return Arrays.asList(kept).subList(0, size);
  }

  private static BigInteger margin(List<Value> row, Budget budget) {
    Deque<BigInteger> valley = new ArrayDeque<>(valley(row, budget));
    BigInteger margin = ZERO;
    for (boolean mover = true; !valley.isEmpty(); mover = !mover) {
      budget.tick();
      boolean left = valley.getFirst().compareTo(valley.getLast()) >= 0;
      BigInteger taken = left ? valley.removeFirst() : valley.removeLast();
      margin = mover ? margin.add(taken) : margin.subtract(taken);
    }
    return margin;
  }

  private static final class Margin implements Analysis {
    private final Position position;
    private final BigInteger margin;
    private @Nullable List<Move> best;

    Margin(Position position, BigInteger margin) {
      this.position = position;
      this.margin = margin;
    }

    @Override
    public Verdict verdict() {
      return Verdict.of(Scores.THEORY.valued(margin), Status.PROVED, Method.FORMULA).under(RULES);
    }

    private List<Move> best(Budget budget) {
      if (best == null) {
        List<Move> moves = Lazy.take(RULES.moves(position, budget), 2);
        moves.removeIf(
            move -> !margin.add(margin(row(move.to().get(0)), budget)).equals(move.gain()));
        best = moves;
      }
      return best;
    }

    @Override
    public Iterator<Move> bestMoves(Budget budget) {
      return best(budget).iterator();
    }

    @Override
    public Optional<BigInteger> moveCount(Budget budget) {
      return Optional.of(BigInteger.valueOf(best(budget).size()));
    }

    @Override
    public Text explanation(Budget budget) {
      List<Value> row = row(position);
      if (row.isEmpty()) {
        return Text.of("games.ends.rowEmptySo");
      }
      BigInteger[] places = {ZERO, ZERO};
      for (int i = 0; i < row.size(); i++) {
        budget.tick();
        places[i % 2] = places[i % 2].add(row.get(i).number());
      }
      BigInteger mine = places[0].add(places[1]).add(margin).shiftRight(1);
      Text words = Text.of("games.ends.bestPlayYou", mine, mine.subtract(margin));
      if (margin.signum() == 0) {
        words = words.then("games.ends.tieGoesStarter");
      }
      if (row.size() % 2 == 0) {
        words = words.then("games.ends.rowEvenLength", places[0], places[1]);
      }
      List<BigInteger> valley = valley(row, budget);
      if (valley.size() == row.size()) {
        return words.then("games.ends.rowNoPeak");
      }
      words = words.then("games.ends.whoeverUncoversPeak");
      return valley.size() <= LONGEST_SHOWN
          ? words.then("games.ends.leavesRowWhere", Text.join(" ", valley))
          : words.then("games.ends.leavesNumbersWhere", valley.size());
    }
  }
}
