package dev.banshan.internal.check;

import dev.banshan.internal.game.Budget;
import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.games.BuiltIn;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Positions that hold lists. They are too many to walk, so they are drawn, ever larger. */
final class ListCases implements Cases {
  private static final int LARGE = 600;
  private static final int LONGEST_SMALL = 8;

  /**
   * Long enough to overflow a recursion or a square table; judges refuse those past their bounds.
   */
  private static final List<Integer> LONG = List.of(49_998, 49_997, 9_998, 1_000, 101, 100);

  private final Space space;
  private final Trials trials;
  private final boolean polygon;
  private final Random random = new Random(1);

  ListCases(Space space, Trials trials) {
    this.space = space;
    this.trials = trials;
    // Hardly any list of triples is a triangulation.
    this.polygon = BuiltIn.of(space.rules()).equals(Optional.of(BuiltIn.TRIANGLES));
  }

  @Override
  public void small(int count, Budget budget) {
    List<List<Value>> drawn = new ArrayList<>();
    for (int i = 0; i < 2 * count; i++) {
      int length = 1 + i * LONGEST_SMALL / (2 * count);
      int most = random.nextBoolean() ? length : 6;
      drawn.add(draw(length, () -> BigInteger.valueOf(random.nextInt(most + 1))));
    }
    drawn.sort(Trial.BY_SIZE);
    for (int i = 0; i < drawn.size() && trials.all().size() < count; i++) {
      trials.add(drawn.get(i), budget);
    }
  }

  @Override
  public Optional<BigInteger> complete() {
    return Optional.empty();
  }

  @Override
  public Optional<List<Value>> farthest(Budget budget) {
    return Stream.generate(
            () -> draw(LONGEST_SMALL, () -> HardNumbers.random(space.most(), random)))
        .limit(50)
        .filter(typed -> space.admit(typed, budget).isPresent())
        .findFirst();
  }

  @Override
  public void large(int count, boolean inReach, Budget budget) {
    if (!inReach) {
      return;
    }
    boolean flat = polygon || space.variables().stream().allMatch(variable -> variable.depth() < 2);
    for (int length : flat && space.most().bitLength() < 128 ? LONG : List.<Integer>of()) {
      trials.add(draw(length, () -> HardNumbers.random(space.most(), random)), budget);
    }
    List<BigInteger> hard = HardNumbers.upTo(space.most(), space.rules(), space.fixed().values());
    for (int i = 0; i < Math.min(count, LARGE); i++) {
      BigInteger size = hard.get(random.nextInt(hard.size()));
      List<Value> typed =
          draw(
              2 + random.nextInt(20),
              () -> random.nextInt(4) == 0 ? size : HardNumbers.random(size, random));
      for (Move move :
          trials
              .add(typed, budget)
              .map(found -> Lazy.take(found.bestMoves(budget), 1))
              .orElse(List.of())) {
        move.to()
            .forEach(part -> space.moved(typed, part).ifPresent(loss -> trials.add(loss, budget)));
      }
    }
  }

  private List<Value> draw(int length, Supplier<BigInteger> numbers) {
    if (polygon) {
      return List.of(triangulation(length + 2));
    }
    boolean signed = random.nextInt(4) == 0 && space.convention() == Convention.SCORE;
    return space.variables().stream()
        .map(
            variable ->
                value(
                    variable.depth(),
                    length,
                    () -> signed && random.nextBoolean() ? numbers.get().negate() : numbers.get()))
        .toList();
  }

  private Value value(int depth, int length, Supplier<BigInteger> numbers) {
    return depth == 0
        ? Value.of(numbers.get())
        : Value.of(
            Stream.generate(() -> value(depth - 1, random.nextInt(4), numbers))
                .limit(length)
                .toList());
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

  /** One list with a run of its entries left out, or with one of them halved. */
  @Override
  public List<List<Value>> below(List<Value> typed) {
    List<List<Value>> smaller = new ArrayList<>();
    for (int d = 0; d < typed.size(); d++) {
      for (Value value : smaller(typed.get(d))) {
        List<Value> changed = new ArrayList<>(typed);
        changed.set(d, value);
        smaller.add(changed);
      }
    }
    return smaller;
  }

  private static List<Value> smaller(Value value) {
    if (value instanceof Value.Int) {
      return List.of(Value.of(0), Value.of(1), Value.of(value.number().divide(BigInteger.TWO)));
    }
    List<Value> items = value.items();
    List<Value> found = new ArrayList<>();
    for (int run = items.size(); run >= Math.max(1, items.size() / 16); run /= 2) {
      for (int from = 0; from + run <= items.size(); from += run) {
        found.add(
            Value.of(
                Stream.concat(items.stream().limit(from), items.stream().skip((long) from + run))
                    .toList()));
      }
    }
    for (int i = 0; i < items.size() && items.size() <= 32; i++) {
      for (Value item : smaller(items.get(i))) {
        List<Value> changed = new ArrayList<>(items);
        changed.set(i, item);
        found.add(Value.of(changed));
      }
    }
    return found;
  }
}
