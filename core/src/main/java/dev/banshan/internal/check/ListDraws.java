package dev.banshan.internal.check;

import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.games.BuiltIn;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws positions with lists that the rules admit, though they may want them sorted or a tree. */
final class ListDraws {
  private static final int TRIES = 16;
  private static final int MOST_CHANGES = 200;

  private final Space space;
  private final Trials trials;
  private final Random random;
  private final boolean polygon;

  ListDraws(Space space, Trials trials, Random random) {
    this.space = space;
    this.trials = trials;
    this.random = random;
    // Hardly any list of triples is a triangulation.
    this.polygon = BuiltIn.of(space.rules()).equals(Optional.of(BuiltIn.TRIANGLES));
  }

  /** Whether a position's size is in proportion to the length that is asked for. */
  boolean isFlat() {
    return polygon || space.variables().stream().allMatch(variable -> variable.depth() < 2);
  }

  /** A position with lists of about a length, or failing that one grown from an earlier trial. */
  Optional<List<Value>> any(int length, Supplier<BigInteger> numbers, Budget budget) {
    return fresh(length, numbers, budget).or(() -> grown(length, numbers, budget));
  }

  /** A position with lists of about a length, if a few draws find one. */
  Optional<List<Value>> fresh(int length, Supplier<BigInteger> numbers, Budget budget) {
    for (int i = 0; i < TRIES; i++) {
      budget.check();
      List<Value> typed = draw(length, numbers, i == 0);
      if (space.admit(typed, budget).isPresent()) {
        return Optional.of(typed);
      }
    }
    return Optional.empty();
  }

  private List<Value> draw(int length, Supplier<BigInteger> numbers, boolean plain) {
    if (polygon) {
      return List.of(triangulation(length + 2));
    }
    boolean signed = random.nextInt(4) == 0 && space.convention() == Convention.SCORE;
    BigInteger least = BigInteger.valueOf(random.nextInt(2));
    Supplier<BigInteger> entries =
        () -> signed && random.nextBoolean() ? numbers.get().negate() : numbers.get().max(least);
    List<Value> typed = new ArrayList<>();
    for (Variable variable : space.variables()) {
      // A number beside a list is often an index into it.
      boolean index = variable.depth() == 0 && !plain && random.nextBoolean();
      typed.add(
          index
              ? Value.of(random.nextInt(length + 1))
              : value(variable.depth(), length, entries, plain));
    }
    return List.copyOf(typed);
  }

  private Value value(int depth, int length, Supplier<BigInteger> numbers, boolean plain) {
    if (depth == 0) {
      return Value.of(numbers.get());
    }
    int width = random.nextBoolean() ? 1 + random.nextInt(4) : 0;
    Stream<Value> items =
        Stream.generate(
                () -> value(depth - 1, width > 0 ? width : random.nextInt(4), numbers, plain))
            .limit(length);
    if (depth == 1 && !plain) {
      Comparator<Value> rising = Comparator.comparing(Value::number);
      items = random.nextBoolean() ? items.distinct() : items;
      items =
          random.nextBoolean()
              ? items
              : items.sorted(random.nextBoolean() ? rising : rising.reversed());
    }
    return Value.of(items.toList());
  }

  /** Changes a trial one entry at a time, and keeps each change that the rules admit. */
  private Optional<List<Value>> grown(int length, Supplier<BigInteger> numbers, Budget budget) {
    List<Trial> earlier = trials.all();
    if (earlier.isEmpty()) {
      return Optional.empty();
    }
    List<Value> typed = earlier.get(random.nextInt(earlier.size())).typed();
    for (int i = 0; i < Math.min(MOST_CHANGES, 8 * length); i++) {
      budget.tick();
      List<Value> next = new ArrayList<>(typed);
      int at = random.nextInt(next.size());
      next.set(at, changed(next.get(at), space.variables().get(at).depth(), length, numbers));
      typed = space.admit(next, budget).isPresent() ? List.copyOf(next) : typed;
    }
    return Optional.of(typed);
  }

  private Value changed(Value old, int depth, int length, Supplier<BigInteger> numbers) {
    if (depth == 0) {
      return Value.of(random.nextBoolean() ? numbers.get() : old.number().add(BigInteger.ONE));
    }
    List<Value> items = new ArrayList<>(old.items());
    if (items.isEmpty()) {
      items.add(value(depth - 1, random.nextInt(4), numbers, true));
    } else if (items.size() < length && random.nextBoolean()) {
      Value like =
          items.get(random.nextBoolean() ? items.size() - 1 : random.nextInt(items.size()));
      items.add(random.nextBoolean() ? like : changed(like, depth - 1, length, numbers));
    } else {
      int at = random.nextInt(items.size());
      items.set(at, changed(items.get(at), depth - 1, length, numbers));
    }
    return Value.of(items);
  }

  /** Half of them are strips, in which each triangle touches a side. */
  private Value triangulation(int vertices) {
    boolean strip = random.nextBoolean();
    int turn = random.nextInt(vertices);
    List<Value> triangles = new ArrayList<>();
    Deque<List<Integer>> chords = new ArrayDeque<>(List.of(List.of(0, vertices - 1)));
    while (!chords.isEmpty()) {
      int low = chords.getFirst().get(0);
      int high = chords.removeFirst().get(1);
      if (high - low > 1) {
        int apex =
            strip
                ? (random.nextBoolean() ? low + 1 : high - 1)
                : low + 1 + random.nextInt(high - low - 1);
        List<Value> corners =
            Stream.of(low, apex, high)
                .map(v -> Value.of((v + turn) % vertices))
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(corners, random);
        triangles.add(Value.of(corners));
        chords.addAll(List.of(List.of(low, apex), List.of(apex, high)));
      }
    }
    Collections.shuffle(triangles, random);
    return Value.of(triangles);
  }
}
