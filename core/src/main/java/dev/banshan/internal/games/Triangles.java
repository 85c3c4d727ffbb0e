package dev.banshan.internal.games;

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
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The black triangle. Only the numbers of triangles beyond its three sides matter, since any part
 * that is not empty has an ear. The mover wins when it is an ear, or the vertices are even.
 */
final class Triangles extends Classic implements Solver {
  static final Classic RULES = new Triangles();

  private Triangles() {
    super(
        new Signature("triangles", List.of(Variable.list("triangles", 2)), List.of(), null),
        Text.of("games.triangles.summary"),
        Text.of("games.triangles.description"));
  }

  @Override
  public Optional<Text> objection(Position position, Budget budget) {
    return Polygon.objection(triangles(position));
  }

  @Override
  public Iterator<Move> moves(Position position, Budget budget) {
    Polygon polygon = new Polygon(triangles(position));
    return cuts(position, polygon, ears(polygon), budget);
  }

  @Override
  public Text prompt(Position position) {
    return Text.of("games.triangles.whichEarDo");
  }

  @Override
  public Move move(Position position, List<BigInteger> typed) {
    Polygon polygon = new Polygon(triangles(position));
    Set<Value> named = typed.stream().map(Value::of).collect(Collectors.toSet());
    for (int ear : ears(polygon)) {
      Set<Value> vertices = Set.copyOf(triangles(position).get(ear).items());
      // Every vertex of the last triangle is a tip.
      Set<Value> tips = polygon.vertices() == 3 ? vertices : Set.of(Value.of(polygon.tip(ear)));
      if (named.equals(vertices) || (typed.size() == 1 && tips.containsAll(named))) {
        return cut(position, polygon, ear);
      }
    }
    List<Integer> tips = ears(polygon).stream().map(polygon::tip).limit(10).sorted().toList();
    throw new IllegalMove("games.triangles.notEarThese", Text.join(", ", tips));
  }

  @Override
  public Optional<Analysis> analyse(Position position, Goal goal, Budget budget) {
    return Theorem.meeting(goal, new Parity(position, goal, new Polygon(triangles(position))));
  }

  private static List<Value> triangles(Position position) {
    return position.values().get(0).items();
  }

  private static List<Integer> ears(Polygon polygon) {
    List<Integer> ears = new ArrayList<>();
    for (int triangle = 0; triangle < polygon.vertices() - 2; triangle++) {
      if (polygon.tip(triangle) >= 0) {
        ears.add(triangle);
      }
    }
    return ears;
  }

  private static Iterator<Move> cuts(
      Position position, Polygon polygon, List<Integer> ears, Budget budget) {
    return Lazy.map(
        ears.iterator(),
        ear -> {
          budget.check();
          return cut(position, polygon, ear);
        });
  }

  private static Move cut(Position position, Polygon polygon, int ear) {
    Value triangle = triangles(position).get(ear);
    return ear == 0
        ? new Move(Text.of("games.triangles.cutOffBlack", triangle), List.of())
        : new Move(
            Text.of("games.triangles.cutOffTriangle", triangle),
            position.withState(List.of(polygon.without(ear))));
  }

  private record Parity(Position position, Goal goal, Polygon polygon) implements Analysis {
    /**
     * The Grundy value with so many triangles beyond the black one's sides; in misère play, where
     * every white triangle goes first, 1 for a win and 0 for a loss.
     */
    private int value(int[] beyond) {
      int parity = (beyond[0] + beyond[1] + beyond[2]) % 2;
      if (goal == Goal.MISERE) {
        return parity;
      }
      int[] sorted = beyond.clone();
      Arrays.sort(sorted);
      if (sorted[1] == 0) {
        return 1 + parity;
      }
      return sorted[0] == 0 && sorted[1] == 1 ? 2 * parity : parity;
    }

    private int valueAfter(int ear) {
      if (ear == 0) {
        return goal == Goal.MISERE ? 1 : 0;
      }
      int[] beyond = polygon.beyond(0);
      beyond[polygon.sideOf(ear)]--;
      return value(beyond);
    }

    private List<Integer> earsTo(BigInteger grundy) {
      List<Integer> ears = ears(polygon);
      ears.removeIf(ear -> !BigInteger.valueOf(valueAfter(ear)).equals(grundy));
      return ears;
    }

    @Override
    public Verdict verdict() {
      int value = value(polygon.beyond(0));
      return goal == Goal.MISERE
          ? Theorem.outcome(value > 0, goal)
          : Theorem.grundy(BigInteger.valueOf(value));
    }

    @Override
    public Iterator<Move> bestMoves(Budget budget) {
      return movesTo(ZERO, budget);
    }

    @Override
    public Optional<BigInteger> moveCount(Budget budget) {
      return Optional.of(BigInteger.valueOf(earsTo(ZERO).size()));
    }

    @Override
    public Iterator<Move> movesTo(BigInteger grundy, Budget budget) {
      return cuts(position, polygon, earsTo(grundy), budget);
    }

    @Override
    public Text explanation(Budget budget) {
      int white = polygon.vertices() - 3;
      Value black = triangles(position).get(0);
      if (goal == Goal.MISERE) {
        return Text.of("games.triangles.nobodyWantsBlack")
            .then(
                white % 2 == 0
                    ? "games.triangles.theirNumberEven"
                    : "games.triangles.theirNumberOdd",
                white);
      }
      if (polygon.tip(0) >= 0) {
        return Text.of("games.triangles.blackTriangleEar", black);
      }
      return Text.of("games.triangles.blackTriangleNot", black)
          .then("games.triangles.canPutOff")
          .then(
              white % 2 == 0
                  ? "games.triangles.leavesSafeCuts"
                  : "games.triangles.leavesSafeCutsOdd",
              white,
              white - 2);
    }
  }
}
