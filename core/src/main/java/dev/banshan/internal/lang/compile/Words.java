package dev.banshan.internal.lang.compile;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A state as a row of longs: a number is one word, and a list is its length and then its entries.
 */
public final class Words {
  private long[] words = new long[8];
  private int length;

  public int length() {
    return length;
  }

  public long get(int index) {
    return words[index];
  }

  public void clear() {
    length = 0;
  }

  public void add(long word) {
    if (length == words.length) {
      words = Arrays.copyOf(words, 2 * length);
    }
    words[length++] = word;
  }

  /** Becomes this state, unless a number of it does not fit a long. */
  public boolean set(List<Value> state) {
    clear();
    return addAll(state);
  }

  private boolean addAll(List<Value> values) {
    for (Value value : values) {
      if (value instanceof Value.Seq list) {
        add(list.items().size());
        if (!addAll(list.items())) {
          return false;
        }
      } else if (value.number().bitLength() < Long.SIZE) {
        add(value.number().longValue());
      } else {
        return false;
      }
    }
    return true;
  }

  long[] copy(int from, int count) {
    return Arrays.copyOfRange(words, from, from + count);
  }

  /** The values of a state with these variables. */
  public List<Value> values(List<Variable> state) {
    int[] at = {0};
    List<Value> values = new ArrayList<>();
    for (Variable variable : state) {
      values.add(read(variable.depth(), at));
    }
    return values;
  }

  private Value read(int depth, int[] at) {
    long word = words[at[0]++];
    if (depth == 0) {
      return Value.of(word);
    }
    List<Value> items = new ArrayList<>();
    for (long i = 0; i < word; i++) {
      items.add(read(depth - 1, at));
    }
    return Value.of(items);
  }
}
