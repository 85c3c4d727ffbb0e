package dev.banshan.internal.check;

import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.games.BuiltIn;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Draws positions with lists that the rules admit, though they may want them sorted or a tree. */
final class ListDraws {

  private static final int TRIES = 16;
  private static final int MOST_CHANGES = 200;
  private static final int PROBES = 240;
  private static final int PROBE_LENGTH = 9;
  private static final int PROBE_MOST = 40;
  private static final long PROBE_STEPS = Budget.SECOND / 2;
  private static final int MOST_CELLS = 1_000_000;

  /**
   * A way to draw.
   *
   * @param styles one for each variable
   * @param numbersLast whether the numbers are drawn after the entries of the lists
   * @param ragged whether rows differ in length
   */
  private record Manner(List<ListStyle> styles, boolean numbersLast, boolean ragged) {}

  private final Space space;
  private final Constraints constraints;
  private final Trials trials;
  private final Random random;
  private final boolean polygon;
  private final List<Manner> manners = new ArrayList<>();

  ListDraws(Space space, Trials trials, Random random) {
    this.space = space;
    this.constraints = space.constraints();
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
    return fresh(length, numbers, random.nextBoolean(), budget)
        .or(() -> length > MOST_CHANGES ? Optional.empty() : grown(length, numbers, budget));
  }

  /**
   * A position with lists of about a length, if a few draws find one.
   *
   * @param plain whether to try the least special way first
   */
  Optional<List<Value>> fresh(
      int length, Supplier<BigInteger> numbers, boolean plain, Budget budget) {
    if (manners.isEmpty()) {
      probe(budget.allow(PROBE_STEPS));
    }
    for (int i = 0; i < TRIES; i++) {
      budget.check();
      Manner manner = manners.get(plain && i < TRIES / 2 ? 0 : random.nextInt(manners.size()));
      // A condition may ask for an even length, say.
      List<Value> typed = draw(Math.max(1, length - i / 2 % 4), numbers, manner, budget);
      if (space.admit(typed, budget).isPresent()) {
        return Optional.of(typed);
      }
    }
    return Optional.empty();
  }

  /**
   * Keeps the manners that meet the conditions on short lists, and so are likely to on long ones.
   */
  private void probe(Budget budget) {
    List<Manner> tried = new ArrayList<>();
    for (int i = 0; i < PROBES; i++) {
      boolean plain = i < TRIES;
      List<ListStyle> styles =
          space.variables().stream()
              .map(v -> plain ? ListStyle.PLAIN : ListStyle.any(random))
              .toList();
      tried.add(new Manner(styles, i % 4 == 3, !plain && random.nextBoolean()));
    }
    try {
      for (Manner manner : tried) {
        List<Value> typed =
            draw(
                PROBE_LENGTH + random.nextInt(4),
                () -> BigInteger.valueOf(random.nextInt(PROBE_MOST)),
                manner,
                budget);
        if (space.admit(typed, budget).isPresent()) {
          manners.add(manner);
        }
      }
    } catch (OutOfBudget e) {
      // Those found so far will do.
    }
    if (manners.isEmpty()) {
      manners.addAll(tried);
    }
  }

  /** Lengths first, and each value within the bounds that the earlier ones set it. */
  private List<Value> draw(int length, Supplier<BigInteger> numbers, Manner manner, Budget budget) {
    if (polygon) {
      return List.of(triangulation(length + 2));
    }
    List<Variable> variables = space.variables();
    Map<String, Value> known = new HashMap<>();
    for (Variable list : variables) {
      if (list.depth() > 0) {
        int rows = fix(MeasureNames.length(list.name()), length, known, budget);
        if (list.depth() > 1) {
          boolean wide =
              constraints.span(MeasureNames.width(list.name())).least().signum() > 0
                  && random.nextBoolean();
          fix(
              MeasureNames.width(list.name()),
              wide ? Math.min(length, MOST_CELLS / Math.max(1, rows)) : 1 + random.nextInt(4),
              known,
              budget);
        }
      }
    }
    for (boolean lists : List.of(manner.numbersLast(), !manner.numbersLast())) {
      for (int i = 0; i < variables.size(); i++) {
        Variable variable = variables.get(i);
        if (lists == (variable.depth() > 0)) {
          known.put(
              variable.name(),
              value(
                  variable,
                  manner.styles().get(i),
                  manner.ragged(),
                  length,
                  numbers,
                  known,
                  budget));
        }
      }
    }
    return variables.stream()
        .map(variable -> Objects.requireNonNull(known.get(variable.name())))
        .toList();
  }

  private int fix(String measure, int wanted, Map<String, Value> known, Budget budget) {
    BigInteger near = span(measure, known, budget).nearest(BigInteger.valueOf(wanted));
    known.put(measure, Value.of(near));
    return near.intValueExact();
  }

  private Space.Span span(String measure, Map<String, Value> known, Budget budget) {
    Space.Span span = constraints.aims().narrow(measure, constraints.span(measure), known, budget);
    return span.isEmpty() ? constraints.span(measure) : span;
  }

  private Value value(
      Variable variable,
      ListStyle style,
      boolean ragged,
      int length,
      Supplier<BigInteger> numbers,
      Map<String, Value> known,
      Budget budget) {
    String name = variable.name();
    Space.Span span = span(name, known, budget);
    boolean signed =
        span.most().signum() < 0
            || (constraints.signed().contains(name)
                ? random.nextInt(4) > 0
                : random.nextInt(4) == 0 && space.convention() == Convention.SCORE);
    Space.Span some =
        span.cut(false, signed ? span.least() : BigInteger.valueOf(random.nextInt(2)));
    Entries entries =
        new Entries(
            some.isEmpty()
                    || constraints.kind(variable) != Constraints.Kind.FREE
                    || span.most().equals(BigInteger.ONE)
                ? span.cut(false, signed ? span.least() : BigInteger.ZERO)
                : some,
            numbers,
            entry -> constraints.aims().suits(name, entry, budget),
            random,
            budget);
    if (variable.depth() == 0) {
      // A number beside a list is often an index into it.
      boolean index = !style.equals(ListStyle.PLAIN) && random.nextBoolean();
      return Value.of(
          index ? span.nearest(BigInteger.valueOf(random.nextInt(length + 1))) : entries.next());
    }
    int size =
        Objects.requireNonNull(known.get(MeasureNames.length(name))).number().intValueExact();
    if (variable.depth() > 1) {
      int width =
          Objects.requireNonNull(known.get(MeasureNames.width(name))).number().intValueExact();
      budget.tick((long) size * width);
      return rows(variable.depth(), size, ragged ? -1 : width, entries, style);
    }
    BigInteger reach = span.most().abs().max(span.least().abs()).multiply(BigInteger.valueOf(size));
    Space.Span total =
        constraints
            .aims()
            .narrow(MeasureNames.sum(name), new Space.Span(reach.negate(), reach), known, budget);
    List<BigInteger> list = style.of(constraints.kind(variable)).list(size, entries, total);
    known.put(
        MeasureNames.sum(name), Value.of(list.stream().reduce(BigInteger.ZERO, BigInteger::add)));
    return Value.of(list.stream().map(Value::of).toList());
  }

  /** A negative width gives each row its own. */
  private Value rows(int depth, int length, int width, Entries entries, ListStyle style) {
    if (depth == 1) {
      return Value.of(style.list(length, entries, null).stream().map(Value::of).toList());
    }
    return Value.of(
        Stream.generate(
                () -> rows(depth - 1, width < 0 ? random.nextInt(4) : width, width, entries, style))
            .limit(length)
            .toList());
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
      items.add(
          changed(depth == 1 ? Value.of(0) : Value.of(List.of()), depth - 1, length, numbers));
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
