package dev.banshan.internal.search;

import dev.banshan.internal.game.Analysis;
import dev.banshan.internal.game.Budget;
import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Goal;
import dev.banshan.internal.game.Method;
import dev.banshan.internal.game.OutOfBudget;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Solver;
import dev.banshan.internal.game.Status;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Verdict;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.lang.Words;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Search on compiled rules and primitive tables, for one rule file. It declines cycles, misère play
 * with splitting moves, states that do not fit longs, and scores past a billion.
 */
public final class FastSearch implements Solver {
  /** The longest wait for a Grundy value when only the outcome was asked. */
  private static final Duration PATIENCE = Duration.ofSeconds(4);

  private static final Duration GLANCE = Duration.ofMillis(50);
  private static final int MOST_TABLES = 256;

  private record Key(List<Value> parameters, Goal goal) {}

  private final RuleGame rules;

  /** The least recently used comes first. */
  private final Map<Key, TableSearch> tables = new LinkedHashMap<>(16, 0.75f, true);

  private boolean valuesCostTooMuch;

  public FastSearch(RuleGame rules) {
    this.rules = rules;
  }

  @Override
  public Optional<Analysis> analyse(Position position, Goal goal, Budget budget) {
    boolean splits = rules.tree().splits();
    if (goal == Goal.MISERE && splits) {
      return Optional.empty();
    }
    try {
      return Optional.of(
          goal == Goal.OUTCOME && !splits
              ? valueOrOutcome(position, budget)
              : search(position, goal == Goal.OUTCOME ? Goal.GRUNDY : goal, budget));
    } catch (TableSearch.Unsuited e) {
      return Optional.empty();
    }
  }

  private Analysis valueOrOutcome(Position position, Budget budget) {
    Budget share = budget.share(0.6).atMost(valuesCostTooMuch ? GLANCE : PATIENCE);
    try {
      return search(position, Goal.GRUNDY, share);
    } catch (OutOfBudget e) {
      Analysis outcome = search(position, Goal.OUTCOME, budget);
      valuesCostTooMuch = budget.left().compareTo(PATIENCE) > 0;
      return outcome;
    }
  }

  private Analysis search(Position position, Goal goal, Budget budget) {
    Key key = new Key(List.copyOf(position.parameters()), goal);
    TableSearch table = table(key, budget);
    try {
      Convention convention =
          goal == Goal.MISERE
              ? Convention.MISERE
              : goal == Goal.SCORE ? Convention.SCORE : Convention.NORMAL;
      value(table, List.of(position), budget);
      return new SearchedAnalysis(
          new Question(List.of(position), convention), new Values(table, goal), budget);
    } catch (OutOfBudget e) {
      if (e.memory()) {
        tables.remove(key);
      }
      throw e;
    }
  }

  /** The table for a key, once the others hold at most a quarter of the memory. */
  private TableSearch table(Key key, Budget budget) {
    TableSearch wanted = tables.get(key);
    if (wanted == null) {
      wanted = new TableSearch(rules, key.parameters(), key.goal());
      tables.put(key, wanted);
    }
    long others = -wanted.bytes();
    for (TableSearch table : tables.values()) {
      others += table.bytes();
    }
    Iterator<TableSearch> oldest = tables.values().iterator();
    while (tables.size() > 1 && (others > budget.memory() / 4 || tables.size() > MOST_TABLES)) {
      others -= oldest.next().bytes();
      oldest.remove();
    }
    return wanted;
  }

  private static int value(TableSearch table, List<Position> parts, Budget budget) {
    Words state = new Words();
    int value = 0;
    for (Position part : parts) {
      if (!state.set(part.state())) {
        throw new TableSearch.Unsuited();
      }
      value ^= table.solve(state, budget);
    }
    return value;
  }

  private final class Values implements Valuer {
    private final TableSearch table;
    private final Goal goal;
    private @Nullable PlainSearch plain;

    Values(TableSearch table, Goal goal) {
      this.table = table;
      this.goal = goal;
    }

    @Override
    public Verdict verdict(Question sum, Budget budget) {
      try {
        int value = value(table, sum.parts(), budget);
        if (goal == Goal.SCORE) {
          return Verdict.ofScore(
              BigInteger.valueOf(TableSearch.margin(value)), rules, Method.SEARCH);
        }
        boolean wins = sum.parts().isEmpty() ? goal == Goal.MISERE : value != 0;
        return goal == Goal.GRUNDY
            ? Verdict.ofGrundy(BigInteger.valueOf(value), Status.PROVED, Method.SEARCH)
            : Verdict.of(Outcome.of(wins), Status.PROVED, Method.SEARCH);
      } catch (TableSearch.Unsuited e) {
        // The outcome was found without this option, so the search had not met what lies past it.
        plain = plain == null ? new PlainSearch() : plain;
        return plain.whole(sum, budget).verdict();
      }
    }
  }
}
