package dev.banshan.internal.engine;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.answer.Method;
import dev.banshan.internal.answer.Solver;
import dev.banshan.internal.answer.Status;
import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.Provers;
import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.lang.syntax.RuleError;
import dev.banshan.internal.search.FastSearch;
import dev.banshan.internal.sum.HeapValues;
import dev.banshan.internal.sum.Reduction;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.value.IntegerTheory;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigInteger;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Answers a sum in disguise from the Grundy values of its heaps, which a kernel or a search of one
 * heap gives. It needs no pattern, and reaches as far as they do.
 */
final class HeapSumSolver implements Solver {
  /** A search of the whole position is as quick up to this size, and explains more. */
  private static final int SMALL_BITS = 16;

  /** With an entry past this size a table is out of reach, and a period is left to discovery. */
  private static final int MOST_ENTRY_BITS = 26;

  /**
   * Running out of a turn would tell the caller that this method suits, so these are steps apart.
   */
  private static final long REDUCING_STEPS = 2 * Budget.SECOND;

  /** A reduction, with the methods for its heap and what they have worked out. */
  private record Reduced(Reduction reduction, Solver kernel, Solver search) {
    HeapValues values(Position position, Budget budget) {
      Map<State, BigInteger> known = new HashMap<>();
      Function<State, BigInteger> grundy =
          heap ->
              analyse(heap, budget)
                  .map(analysis -> analysis.verdict().grundy())
                  .orElseThrow(Unvalued::new);
      return new HeapValues(
          reduction,
          new State(position.values()),
          heap -> known.computeIfAbsent(heap, grundy),
          budget);
    }

    Optional<Analysis> analyse(State heap, Budget budget) {
      Position position = reduction.heap().position(heap, budget);
      return kernel
          .analyse(position, Goal.GRUNDY, budget)
          .or(() -> search.analyse(position, Goal.GRUNDY, budget));
    }
  }

  /** Some heap has no value by these methods. */
  private static final class Unvalued extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Unvalued() {
      super(null, null, false, false);
    }
  }

  private final RuleGame game;
  private final Map<Convention, Optional<Reduced>> reduced = new EnumMap<>(Convention.class);

  HeapSumSolver(RuleGame game) {
    this.game = game;
  }

  @Override
  public Optional<Analysis> analyse(Position position, Goal goal, Budget budget) {
    if (Strategy.bits(position) <= SMALL_BITS
        || position.state().stream().anyMatch(HeapSumSolver::isHuge)) {
      return Optional.empty();
    }
    Reduced sum =
        reduced
            .computeIfAbsent(
                goal.convention(), convention -> reduce(convention, budget.allow(REDUCING_STEPS)))
            .orElse(null);
    State state = new State(position.values());
    if (sum == null || !sum.reduction.region().holds(state, budget.allow(Long.MAX_VALUE))) {
      return Optional.empty();
    }

    try {
      return Optional.of(new ByHeaps(position, sum, sum.values(position, budget)));
    } catch (Unvalued | RuleError unsuited) {
      // A mistake is left for the game's own rules to report, in their own terms.
      return Optional.empty();
    }
  }

  private static boolean isHuge(Value value) {
    return value instanceof Value.Int
        ? value.number().bitLength() > MOST_ENTRY_BITS
        : value.items().stream().anyMatch(HeapSumSolver::isHuge);
  }

  private Optional<Reduced> reduce(Convention convention, Budget budget) {
    try {
      return new Provers()
          .reduction(new Subject(game, game.tree(), Map.of(), convention), budget)
          .map(
              reduction -> {
                RuleGame heap = (RuleGame) reduction.heap().rules();
                return new Reduced(reduction, new TableSolver(heap), new FastSearch(heap));
              });
    } catch (OutOfBudget e) {
      if (e.lack() == OutOfBudget.Lack.TIME) {
        throw e;
      }
      return Optional.empty();
    }
  }

  private record ByHeaps(Position position, Reduced sum, HeapValues values) implements Analysis {
    private boolean misere() {
      return sum.reduction.subject().misere();
    }

    @Override
    public Verdict verdict() {
      IntegerTheory<?> theory = misere() ? Wins.THEORY : Nimbers.THEORY;
      return Verdict.of(theory.valued(values.code()), Status.PROVED, Method.SUM);
    }

    @Override
    public Iterator<Move> bestMoves(Budget budget) {
      return movesTo(BigInteger.ZERO, budget);
    }

    @Override
    public Optional<BigInteger> moveCount(Budget budget) {
      return Optional.of(BigInteger.ZERO).filter(none -> verdict().outcome() == Outcome.LOSS);
    }

    @Override
    public Iterator<Move> movesTo(BigInteger goal, Budget budget) {
      BigInteger code = misere() ? BigInteger.ONE : goal;

      Iterator<Move> candidates =
          values.movesTo(
              position,
              goal,
              (heap, value) -> sum.analyse(heap, budget).orElseThrow().movesTo(value, budget),
              budget);
      return Lazy.distinct(
          Lazy.filter(candidates, move -> sum.values(move.to().get(0), budget).code().equals(code)),
          Move::to);
    }

    @Override
    public Text explanation(Budget budget) {
      return Text.sentences(sum.reduction.account())
          .then("engine.heapSumSolver.tableGameGives")
          .then(Text.sentences(values.working()));
    }
  }
}
