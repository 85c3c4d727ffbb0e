package dev.banshan.internal.search;

import dev.banshan.internal.lang.compile.Words;
import dev.banshan.internal.work.Budget;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A value for each state: in a dense box where states of numbers fill one, and under a hash index
 * elsewhere. A state's id is its cell in the box, or the complement of its number in the index.
 */
final class StateTable {
  /** What {@link #find} gives for a state that has no id yet. */
  static final int MISSING = Integer.MIN_VALUE;

  /** A hashed state takes about as much memory as this many cells. */
  private static final int CELLS_PER_STATE = 32;

  private static final int FIRST_REVIEW = 128;

  private final long[] largest;
  private Box box;
  private Cells dense = new Cells(0);
  private StateIndex index = new StateIndex();
  private Cells hashed = new Cells(FIRST_REVIEW);
  private long settled;
  private int nextReview = FIRST_REVIEW;

  /** For states of this many numbers, or 0 for states that hold lists. */
  StateTable(int numbers) {
    largest = new long[numbers];
    box = new Box(new long[numbers]);
  }

  Box box() {
    return box;
  }

  Cells dense() {
    return dense;
  }

  /** How many states have a value. */
  long settled() {
    return settled;
  }

  long bytes() {
    return dense.bytes() + index.bytes() + hashed.bytes();
  }

  int find(Words state) {
    int cell = box.cell(state);
    if (cell >= 0) {
      return cell;
    }
    int number = index.find(state);
    return number < 0 ? MISSING : ~number;
  }

  /** Gives an id to the state that {@link #find} has just missed. */
  int addMissed(Words state, LongConsumer reserve) {
    if (index.size() == hashed.length()) {
      hashed.grow(StateIndex.doubled(hashed.length(), hashed.width(), reserve));
    }
    for (int i = 0; i < largest.length; i++) {
      largest[i] = Math.max(largest[i], Math.min(state.get(i), Box.MOST_CELLS));
    }
    return ~index.addMissed(reserve);
  }

  void read(int id, Words state) {
    if (id >= 0) {
      box.read(id, state);
    } else {
      index.read(~id, state);
    }
  }

  int get(int id) {
    return id >= 0 ? dense.get(id) : hashed.get(~id);
  }

  /** Sets a value, or a negative mark. */
  void set(int id, int value, LongConsumer reserve) {
    Cells cells = id >= 0 ? dense : hashed;
    if (!cells.holds(value)) {
      reserve.accept(2 * cells.bytes());
    }
    cells.set(id >= 0 ? id : ~id, value);
    settled += value >= 0 ? 1 : 0;
  }

  /** A box that would hold the hashed states too, if now is the time to move to it; else null. */
  @Nullable Box betterBox(long memory) {
    if (index.size() < nextReview || largest.length == 0) {
      return null;
    }
    nextReview = index.size() + index.size() / 2;
    long[] sides = box.sides().clone();
    for (int i = 0; i < sides.length; i++) {
      // Growing by half at least keeps the total cost of moving linear.
      sides[i] = largest[i] < sides[i] ? sides[i] : Math.max(largest[i] + 1, sides[i] * 3 / 2);
    }
    long volume = new Box(sides).volume();
    boolean worthIt =
        volume <= Math.min(Box.MOST_CELLS, CELLS_PER_STATE * (index.size() + settled))
            && bytes() + volume * Math.max(dense.width(), hashed.width()) * 2 <= memory;
    return worthIt ? new Box(sides) : null;
  }

  /** Moves every value to a box that holds them all. Ids change, and marks are dropped. */
  void moveTo(Box larger, Budget budget) {
    Cells cells = new Cells((int) larger.volume());
    Words state = new Words();
    for (int id = -index.size(); id < dense.length(); id++) {
      if (get(id) >= 0) {
        budget.tick();
        read(id, state);
        cells.set(larger.cell(state), get(id));
      }
    }
    box = larger;
    dense = cells;
    index = new StateIndex();
    hashed = new Cells(FIRST_REVIEW);
    nextReview = FIRST_REVIEW;
  }
}
