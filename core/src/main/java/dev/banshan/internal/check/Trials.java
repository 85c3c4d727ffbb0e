package dev.banshan.internal.check;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The positions whose answers have been worked out, each once. */
final class Trials {
  private static final long STEPS_PER_NUMBER = 10;

  private final Space space;
  private final Oracle oracle;
  private final Map<List<Value>, Trial> seen = new HashMap<>();
  private final List<Trial> all = new ArrayList<>();
  private int handedOut;
  private int unanswered;
  private @Nullable BadInput fault;

  Trials(Space space, Oracle oracle) {
    this.space = space;
    this.oracle = oracle;
  }

  /**
   * Adds a position if it is new, may be tried and has a proved answer, and returns its analysis.
   */
  Optional<Analysis> add(List<Value> typed, Budget budget) {
    budget.check();
    budget.tick(steps(typed));
    Optional<Position> position =
        seen.containsKey(typed) ? Optional.empty() : space.admit(typed, budget);
    Optional<Analysis> analysis = position.flatMap(found -> analyse(found, budget));
    if (analysis.isPresent()) {
      Trial trial = new Trial(typed, position.orElseThrow(), analysis.get().verdict());
      seen.put(typed, trial);
      all.add(trial);
    } else if (position.isPresent()) {
      unanswered++;
    }
    return analysis;
  }

  /** The trial with these values, which is added if need be. */
  Optional<Trial> at(List<Value> typed, Budget budget) {
    add(typed, budget);
    return Optional.ofNullable(seen.get(typed));
  }

  /** A theorem counts few steps of its own, and its cost grows with the numbers. */
  private static long steps(List<Value> typed) {
    return Trial.numbers(typed).stream().mapToLong(n -> STEPS_PER_NUMBER + n.bitLength() / 8).sum();
  }

  /** Analyses a position that need not be one to try. */
  Optional<Analysis> peek(List<Value> typed, Budget budget) {
    return space.position(typed, budget).flatMap(position -> analyse(position, budget));
  }

  private Optional<Analysis> analyse(Position position, Budget budget) {
    try {
      return oracle.analyse(position, budget);
    } catch (BadInput e) {
      // Rules often take for granted what they do not state, such as that an index is in range.
      fault = fault == null ? e : fault;
      return Optional.empty();
    }
  }

  /** Those added since the last call, in order. */
  List<Trial> fresh() {
    List<Trial> fresh = List.copyOf(all.subList(handedOut, all.size()));
    handedOut = all.size();
    return fresh;
  }

  List<Trial> all() {
    return Collections.unmodifiableList(all);
  }

  /** How many positions were left out for want of a proved answer. */
  int unanswered() {
    return unanswered;
  }

  /** The first error that the rules made. */
  Optional<BadInput> fault() {
    return Optional.ofNullable(fault);
  }
}
