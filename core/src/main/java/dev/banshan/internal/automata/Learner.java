package dev.banshan.internal.automata;

import dev.banshan.internal.work.Budget;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/**
 * Guesses an automaton from a box of labels (Trakhtenbrot and Barzdin). It visits leading digits
 * shortest first, and gives two the same state when no digits that could follow both inside the box
 * tell them apart. If a small automaton exists, a large enough box yields it.
 */
public final class Learner {
  /** The labels of the tuples from 0 to {@code last} in each place. */
  public static final class Box {
    private final long[] last;
    private final boolean[] closed;
    private final ToIntFunction<long[]> label;

    /** Past the last value of a place that is {@code closed}, every label is known to be 0. */
    public Box(long[] last, boolean[] closed, ToIntFunction<long[]> label) {
      this.last = last;
      this.closed = closed;
      this.label = label;
    }
  }

  private static final int MOST_DIGITS = 48;

  /** Where some leading digits stand. */
  private enum Place {
    INSIDE,
    /** The label is 0, whatever follows. */
    DEAD,
    UNKNOWN
  }

  /** The leading digits of a tuple. Mutable, since a comparison visits millions. */
  private final class Prefix {
    final long[] values = new long[tracks];
    final long[] lowers = new long[tracks];
    int letter;
    Place place = Place.INSIDE;

    Prefix follow(Prefix before, int next) {
      letter = next;
      if (before.place == Place.DEAD || !numeration.allows(before.letter, next)) {
        place = Place.DEAD;
        return this;
      }
      place = Place.INSIDE;
      for (int track = 0; track < tracks && place != Place.DEAD; track++) {
        int digit = columns[next * tracks + track];
        values[track] = numeration.raised(before.values[track], before.lowers[track]) + digit;
        lowers[track] = numeration.lowered(before.values[track] + digit);
        if (values[track] > box.last[track]) {
          place = box.closed[track] ? Place.DEAD : Place.UNKNOWN;
        }
      }
      return this;
    }

    int label() {
      return place == Place.DEAD ? 0 : box.label.applyAsInt(values);
    }
  }

  private final Numeration numeration;
  private final Box box;
  private final int tracks;
  private final int letters;

  /** The digits of each letter in turn. */
  private final int[] columns;

  private final Budget budget;
  private final List<Prefix> ones = new ArrayList<>();
  private final List<Prefix> others = new ArrayList<>();
  private int digits;

  private Learner(Numeration numeration, Box box, Budget budget) {
    this.numeration = numeration;
    this.box = box;
    this.tracks = box.last.length;
    this.budget = budget;
    letters = numeration.letters(tracks);
    columns = new int[letters * tracks];
    Arrays.setAll(columns, at -> numeration.digit(at / tracks, at % tracks));
    for (long last : box.last) {
      while (numeration.weight(digits).longValue() <= last && digits < MOST_DIGITS) {
        digits++;
      }
    }
    for (int depth = 0; depth <= digits; depth++) {
      ones.add(new Prefix());
      others.add(new Prefix());
    }
  }

  /**
   * Returns an automaton of at most so many states that gives every label of the box, or empty if
   * new states still turn up within two digits of its edge.
   */
  public static Optional<Automaton> learn(
      Numeration numeration, Box box, int mostStates, Budget budget) {
    return new Learner(numeration, box, budget).learn(mostStates);
  }

  private Optional<Automaton> learn(int mostStates) {
    Prefix dead = new Prefix();
    dead.place = Place.DEAD;
    List<Prefix> states = new ArrayList<>(List.of(new Prefix(), dead));
    IntArrayList next = new IntArrayList();
    for (int state = 0; state < states.size(); state++) {
      for (int letter = 0; letter < letters; letter++) {
        Prefix child = new Prefix().follow(states.get(state), letter);
        int target = state == 0 && letter == 0 ? 0 : match(child, states);
        if (target == states.size()) {
          if (target > mostStates || !hasRoom(child)) {
            return Optional.empty();
          }
          states.add(child);
        }
        next.add(target);
      }
    }
    int[] labels = states.stream().mapToInt(Prefix::label).toArray();
    Automaton guess = Automaton.of(numeration, tracks, next.toIntArray(), labels, budget);
    return fits(guess, 0, new Prefix(), 0) ? Optional.of(guess) : Optional.empty();
  }

  /** The first state that agrees with the prefix, the dead one before all, or else a new one. */
  private int match(Prefix prefix, List<Prefix> states) {
    if (agree(prefix, states.get(1))) {
      return 1;
    }
    int state = 0;
    while (state < states.size() && (state == 1 || !agree(prefix, states.get(state)))) {
      state++;
    }
    return state;
  }

  private boolean hasRoom(Prefix prefix) {
    for (int track = 0; track < tracks; track++) {
      long raised = numeration.raised(prefix.values[track], prefix.lowers[track]);
      long twice = numeration.raised(raised, numeration.lowered(prefix.values[track]));
      long radix = numeration.radix();
      if (!box.closed[track] && twice + radix * (radix - 1) > box.last[track]) {
        return false;
      }
    }
    return true;
  }

  /** Looks a little way first, since in a sparse table a deep look finds long runs of zeros. */
  private boolean agree(Prefix one, Prefix other) {
    return agree(one, other, Math.max(0, digits - 1))
        && agree(one, other, Math.max(0, digits - 2))
        && agree(one, other, 0);
  }

  /** Compares the labels after up to {@code digits - depth} more digits. */
  private boolean agree(Prefix one, Prefix other, int depth) {
    budget.tick();
    if (one.place == Place.UNKNOWN
        || other.place == Place.UNKNOWN
        || (one.place == Place.DEAD && other.place == Place.DEAD)) {
      return true;
    } else if (one.label() != other.label()) {
      return false;
    }
    for (int letter = 0; letter < letters && depth < digits; letter++) {
      Prefix longer = ones.get(depth).follow(one, letter);
      if (longer.place != Place.UNKNOWN
          && !agree(longer, others.get(depth).follow(other, letter), depth + 1)) {
        return false;
      }
    }
    return true;
  }

  private boolean fits(Automaton guess, int state, Prefix prefix, int depth) {
    budget.tick();
    if (prefix.place != Place.INSIDE) {
      return true;
    }
    for (int letter = depth == 0 ? 1 : 0; letter < letters && depth < digits; letter++) {
      Prefix longer = ones.get(depth).follow(prefix, letter);
      if (!fits(guess, guess.next(state, letter), longer, depth + 1)) {
        return false;
      }
    }
    return guess.label(state) == prefix.label();
  }
}
