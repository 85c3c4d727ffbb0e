package dev.banshan.internal.web;

import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.question.Binding;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Positions like a given one from which a game could begin. Parameters and boards stay as they are.
 */
final class OtherOpenings {
  private static final BigInteger LARGE = BigInteger.valueOf(200);
  private static final int RANGE = 20;
  private static final int MOVES_SEEN = 200;

  private final Question given;
  private final Random random;

  OtherOpenings(Question given, Random random) {
    this.given = given;
    this.random = random;
  }

  /** The given position, with other numbers only for those that are too large to work by hand. */
  Optional<Question> small(Budget budget) {
    return changed(
        part -> {
          List<Value> state = part.state().stream().map(this::shrunk).toList();
          return state.equals(part.state())
              ? part
              : opening(part, budget).orElseGet(() -> part.withState(state));
        },
        budget);
  }

  /**
   * Another opening by the game's start line; without one, other heaps and other lists of numbers.
   */
  Optional<Question> varied(Budget budget) {
    return changed(
        part ->
            part.rules().signature().inputs() != null
                ? opening(part, budget).orElse(part)
                : redrawn(part, budget),
        budget);
  }

  /** Empty if the rules have no such position, or fail on it. */
  private Optional<Question> changed(UnaryOperator<Position> change, Budget budget) {
    try {
      List<Position> parts = given.parts().stream().map(change).toList();
      Question question = new Question(parts, given.convention(), given.mover());
      if (!question.equals(given)) {
        parts.forEach(part -> Binding.requireExists(part, budget));
        Moves.of(question, MOVES_SEEN, budget);
      }
      return Optional.of(question);
    } catch (BadInput unfit) {
      return Optional.empty();
    }
  }

  private Value shrunk(Value value) {
    if (value instanceof Value.Int) {
      return value.number().abs().compareTo(LARGE) > 0 ? heap(2 * RANGE) : value;
    }
    return Value.of(value.items().stream().map(this::shrunk).toList());
  }

  private Value heap(int range) {
    return Value.of(range / 5 + random.nextInt(range - range / 5 + 1));
  }

  private Optional<Position> opening(Position part, Budget budget) {
    List<Variable> inputs = part.rules().signature().inputs();
    if (inputs == null
        || part.rules().board(part).isPresent()
        || inputs.stream().anyMatch(input -> input.depth() > 0)) {
      return Optional.empty();
    }
    List<Value> drawn =
        inputs.stream()
            .map(input -> Objects.requireNonNullElseGet(input.preset(), () -> heap(RANGE)))
            .toList();
    return Optional.of(part.withState(part.rules().start(drawn, part.parameters(), budget)));
  }

  private Position redrawn(Position large, Budget budget) {
    Position part = large.withState(large.state().stream().map(this::shrunk).toList());
    List<Value> state = new ArrayList<>(part.state());
    for (int i = 0; i < state.size(); i++) {
      Variable variable = part.rules().signature().state().get(i);
      if (variable.depth() == 0 && isHeap(large, i, budget)) {
        state.set(i, heap(Math.max(RANGE, state.get(i).number().intValue())));
      } else if (variable.depth() == 1 && variable.letters() == null) {
        state.set(i, redrawn(state.get(i).items()));
      }
    }
    return part.withState(state);
  }

  /**
   * Whether some move lowers a number, and none raises it here or one move later. A turn or a last
   * move fails that, and has values that play never gives it.
   */
  private static boolean isHeap(Position part, int index, Budget budget) {
    List<Position> next = targets(part, budget);
    return next.stream().anyMatch(to -> to.number(index).compareTo(part.number(index)) < 0)
        && Stream.concat(Stream.of(part), next.stream().limit(3))
            .allMatch(
                from ->
                    targets(from, budget).stream()
                        .allMatch(to -> to.number(index).compareTo(from.number(index)) <= 0));
  }

  private static List<Position> targets(Position part, Budget budget) {
    return part.rules().sample(part, RANGE, budget).moves().stream()
        .flatMap(move -> move.to().stream())
        .toList();
  }

  /**
   * Between the list's own extremes, since its entries may be places or bits. Entries that differ
   * or are in order stay so, as the rules may take that for granted.
   */
  private Value redrawn(List<Value> items) {
    List<Integer> old = items.stream().map(item -> item.number().intValue()).toList();
    if (old.isEmpty()) {
      return Value.of(items);
    }
    Stream<Integer> drawn = random.ints(Collections.min(old), Collections.max(old) + 1).boxed();
    List<Integer> fresh =
        new ArrayList<>(
            (Set.copyOf(old).size() == old.size() ? drawn.distinct() : drawn)
                .limit(old.size())
                .toList());
    for (Comparator<Integer> order :
        List.of(Comparator.<Integer>naturalOrder(), Comparator.<Integer>reverseOrder())) {
      if (old.equals(old.stream().sorted(order).toList())) {
        fresh.sort(order);
      }
    }
    return Value.of(fresh.stream().map(entry -> Value.of((long) entry)).toList());
  }
}
