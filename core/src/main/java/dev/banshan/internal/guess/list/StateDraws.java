package dev.banshan.internal.guess.list;

import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.game.Letters;
import dev.banshan.internal.game.State;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Draws random states that pass a test. Since few lists may pass, it keeps the styles of those that
 * did and varies them.
 */
public final class StateDraws {
  private static final int TRIES = 30;
  private static final int NEW_STYLES = 2;
  private static final int MOST_STYLES = 48;
  private static final int STEPS_PER_DRAW = 20;
  private static final List<ListShape> SHAPES = List.of(ListShape.values());

  /**
   * How one variable is drawn.
   *
   * @param longer how many entries it has over the length asked for, or null for a length of its
   *     own
   * @param width the length of each row of a list of lists, or 0 for uneven rows
   */
  private record Style(ListShape shape, int least, @Nullable Integer longer, int width) {}

  private final List<Variable> variables;
  private final List<Boolean> trees;
  private final BiPredicate<State, Budget> test;
  private final boolean signed;
  private final Random random;
  private final List<List<Style>> passed = new ArrayList<>();

  /** With {@code signed}, some entries and numbers are negative. */
  StateDraws(
      Subject subject,
      Clues clues,
      BiPredicate<State, Budget> test,
      boolean signed,
      Random random) {
    this.test = test;
    this.signed = signed;
    this.random = random;
    variables = subject.variables();
    trees = variables.stream().map(variable -> clues.holdsIndexes(variable.name())).toList();
  }

  /**
   * A state with lists of about this length and entries up to about {@code most}, if it finds one.
   */
  public Optional<State> draw(int length, long most, Budget budget) {
    for (int tried = 0; tried < TRIES; tried++) {
      budget.tick(STEPS_PER_DRAW + (long) length * variables.size());
      boolean known = tried >= NEW_STYLES && !passed.isEmpty();
      // Entries grow past what was asked for only if nothing else passes.
      boolean spread = most >= length || tried > TRIES / 4;
      List<Style> styles = new ArrayList<>(known ? any(passed) : List.of());
      for (int i = 0; i < variables.size(); i++) {
        if (!known) {
          styles.add(style(i, spread));
        } else if (random.nextInt(4 * variables.size()) == 0) {
          styles.set(i, style(i, spread));
        }
      }
      State state = state(styles, length, most);
      if (test.test(state, budget)) {
        if (length > 2) {
          passed.add(styles);
          if (passed.size() > MOST_STYLES) {
            passed.remove(random.nextInt(MOST_STYLES));
          }
        }
        return Optional.of(state);
      }
    }
    return Optional.empty();
  }

  private <T> T any(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }

  private Style style(int variable, boolean spread) {
    ListShape shape = any(SHAPES);
    if (trees.get(variable) && random.nextInt(3) > 0) {
      shape = any(List.of(ListShape.TREE, ListShape.PREORDER_TREE, ListShape.SHUFFLED_TREE));
    } else if (random.nextInt(4) == 0 || (shape.isSpread() && !spread)) {
      shape = ListShape.ANY;
    }
    int least =
        signed && random.nextInt(3) == 0 ? -1 - random.nextInt(3) : any(List.of(0, 0, 0, 1, 1, 2));
    boolean alone = variables.stream().limit(variable).allMatch(other -> other.depth() == 0);
    Integer longer =
        alone || random.nextInt(3) > 0
            ? Integer.valueOf(0)
            : random.nextBoolean() ? Integer.valueOf(2 * random.nextInt(2) - 1) : null;
    return new Style(shape, least, longer, any(List.of(2, 2, 2, 3, 1, 0)));
  }

  private State state(List<Style> styles, int length, long most) {
    List<Value> values = new ArrayList<>();
    List<Long> before = List.of();
    for (int i = 0; i < styles.size(); i++) {
      Style style = styles.get(i);
      int size =
          style.longer() == null
              ? random.nextInt(length + 2)
              : Math.max(0, length + style.longer());
      int depth = variables.get(i).depth();
      Letters letters = signed ? null : variables.get(i).letters();
      long largest = letters == null ? most : Math.min(most, letters.alphabet().length() - 1L);
      if (depth == 0) {
        values.add(Value.of(number(length, most)));
      } else if (depth == 1) {
        before =
            size == before.size() && random.nextInt(3) == 0
                ? rearranged(before)
                : style.shape().draw(size, style.least(), largest, random);
        values.add(list(before));
      } else {
        values.add(rows(style, size, largest));
      }
    }
    return new State(values);
  }

  /** A number beside a list is often a player, an index or a small amount. */
  private long number(int length, long most) {
    return switch (random.nextInt(signed ? 7 : 6)) {
      case 0, 1 -> random.nextInt(2);
      case 2 -> random.nextInt(length + 2);
      case 3 -> 1 + random.nextInt(4);
      case 4, 5 -> random.nextLong(most + 2);
      default -> -1 - random.nextInt(3);
    };
  }

  private List<Long> rearranged(List<Long> list) {
    List<Long> other = new ArrayList<>(list);
    switch (random.nextInt(3)) {
      case 0 -> Collections.reverse(other);
      case 1 -> Collections.shuffle(other, random);
      default -> {}
    }
    return other;
  }

  private Value rows(Style style, int size, long most) {
    List<Value> rows = new ArrayList<>();
    while (rows.size() < size) {
      int width = style.width() > 0 ? style.width() : random.nextInt(4);
      rows.add(list(style.shape().draw(width, style.least(), most, random)));
    }
    return Value.of(rows);
  }

  private static Value list(List<Long> entries) {
    return Value.of(entries.stream().map(entry -> Value.of(entry)).toList());
  }

  /** A state with one number changed, one entry more or fewer, or two entries swapped. */
  public Optional<State> near(State state, Budget budget) {
    return passing(
        () ->
            switch (random.nextInt(7)) {
              case 6 -> swapped(state);
              case 0 -> resized(state, true);
              case 1 -> resized(state, false);
              case 2 ->
                  changed(
                      state,
                      old ->
                          BigInteger.valueOf(
                              random.nextLong(old.abs().min(BigInteger.TEN).longValue() + 3)));
              default ->
                  changed(
                      state, old -> old.add(BigInteger.valueOf(any(List.of(-2, -1, -1, 1, 1, 2)))));
            },
        budget);
  }

  /** A state with one number put through a function. */
  Optional<State> with(State state, UnaryOperator<BigInteger> change, Budget budget) {
    return passing(() -> changed(state, change), budget);
  }

  /** A state with one entry fewer, or with one number nearer to 0. */
  Optional<State> smaller(State state, Budget budget) {
    return passing(
        () ->
            switch (random.nextInt(4)) {
              case 0 -> changed(state, old -> old.divide(BigInteger.TWO));
              case 1 ->
                  changed(
                      state, old -> old.remainder(BigInteger.valueOf(any(List.of(1, 2, 4, 12)))));
              default -> resized(state, false);
            },
        budget);
  }

  private Optional<State> passing(Supplier<State> states, Budget budget) {
    for (int tried = 0; tried < TRIES / 6; tried++) {
      budget.tick(STEPS_PER_DRAW);
      State state = states.get();
      if (test.test(state, budget)) {
        return Optional.of(state);
      }
    }
    return Optional.empty();
  }

  private State changed(State state, UnaryOperator<BigInteger> change) {
    return new State(changed(Value.of(state.values()), change).items());
  }

  private Value changed(Value value, UnaryOperator<BigInteger> change) {
    if (value instanceof Value.Int) {
      return Value.of(change.apply(value.number()));
    }
    List<Value> items = new ArrayList<>(value.items());
    if (!items.isEmpty()) {
      int at = random.nextInt(items.size());
      items.set(at, changed(items.get(at), change));
    }
    return Value.of(items);
  }

  private State swapped(State state) {
    List<Value> values = new ArrayList<>(state.values());
    for (int i = 0; i < values.size(); i++) {
      if (values.get(i) instanceof Value.Seq list
          && list.items().size() > 1
          && random.nextBoolean()) {
        List<Value> items = new ArrayList<>(list.items());
        Collections.swap(items, random.nextInt(items.size()), random.nextInt(items.size()));
        values.set(i, Value.of(items));
      }
    }
    return new State(values);
  }

  /** Repeats or drops an entry, at the same place in lists of the same length. */
  private State resized(State state, boolean longer) {
    double place = random.nextDouble();
    double source = random.nextDouble();
    List<Value> values = new ArrayList<>(state.values());
    for (int i = 0; i < values.size(); i++) {
      if (values.get(i) instanceof Value.Seq list && !list.items().isEmpty()) {
        List<Value> items = new ArrayList<>(list.items());
        if (longer) {
          items.add((int) (place * (items.size() + 1)), items.get((int) (source * items.size())));
        } else {
          items.remove((int) (place * items.size()));
        }
        values.set(i, Value.of(items));
      }
    }
    return new State(values);
  }
}
