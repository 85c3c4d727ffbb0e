package dev.banshan.internal.engine;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.answer.Solver;
import dev.banshan.internal.game.HeapRules;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.heap.GrundyTable;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Answers octal games, subtraction games and Grundy's game in normal play from a table, and at any
 * size once the table has proved a period.
 */
final class TableSolver implements Solver {
  private static final int MOST_TABLES = 64;

  /** With more takes than this, a formula is likelier to reach a huge heap than a period is. */
  private static final int MOST_TAKES = 5000;

  private final RuleGame game;
  private final Map<List<Value>, Optional<GrundyTable>> tables =
      new LinkedHashMap<>(16, 0.75f, true);

  TableSolver(RuleGame game) {
    this.game = game;
  }

  @Override
  public Optional<Analysis> analyse(Position position, Goal goal, Budget budget) {
    if ((goal != Goal.OUTCOME && goal != Goal.GRUNDY) || !game.signature().oneHeap()) {
      return Optional.empty();
    }
    BigInteger heap = position.number(0);
    return table(position.parameters(), budget)
        .filter(table -> reaches(table, heap, budget))
        .map(table -> new TableAnalysis(game, position, table, budget));
  }

  private Optional<GrundyTable> table(List<Value> parameters, Budget budget) {
    Optional<GrundyTable> table =
        tables.computeIfAbsent(
            parameters,
            key -> game.heapRules(key, budget).filter(TableSolver::modest).map(GrundyTable::new));
    // The table just asked for is the last in order.
    while (tables.size() > MOST_TABLES || (tables.size() > 1 && bytes() > budget.memory() / 2)) {
      tables.remove(tables.keySet().iterator().next());
    }
    return table;
  }

  static boolean modest(HeapRules rules) {
    return !(rules instanceof HeapRules.Subtraction set) || set.amounts().size() <= MOST_TAKES;
  }

  private long bytes() {
    long bytes = 0;
    for (Optional<GrundyTable> table : tables.values()) {
      bytes += table.isPresent() ? table.get().bytes() : 0;
    }
    return bytes;
  }

  private static boolean reaches(GrundyTable table, BigInteger heap, Budget budget) {
    if (table.knows(heap)) {
      return true;
    }
    long wanted = heap.bitLength() < Long.SIZE - 1 ? heap.longValue() + 1 : Long.MAX_VALUE;
    boolean mayRepeat =
        table.game().hasPeriodTheorem() && table.game().reach() < budget.memory() / 2;
    if (wanted > budget.memory() && !mayRepeat) {
      return false;
    }
    // Growing by at least an eighth keeps a batch of rising heaps linear.
    table.seekPeriodInTurn(Math.max(wanted, table.size() + table.size() / 8), budget);
    return table.knows(heap);
  }
}
