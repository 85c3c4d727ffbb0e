package dev.banshan.internal.lang.check;

import dev.banshan.internal.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * What an expression gives.
 *
 * @param depth -1 for a condition, 0 for a number, 1 for a list, 2 for a list of lists
 * @param open whether any greater depth fits too, as for {@code []}
 */
record Type(int depth, boolean open) {
  static final Type CONDITION = of(-1);
  static final Type NUMBER = of(0);
  static final Type NUMBERS = of(1);
  static final Type ANY = new Type(0, true);
  static final Type ANY_LIST = new Type(1, true);
  private static final int DEEPEST_DESCRIBED = 5;

  static Type of(int depth) {
    return new Type(depth, false);
  }

  boolean isCondition() {
    return depth < 0;
  }

  boolean isList() {
    return depth > 0;
  }

  Type list() {
    return new Type(depth + 1, open);
  }

  Type item() {
    return new Type(depth - 1, open);
  }

  /** The type that fits both, if there is one. */
  @Nullable Type meet(Type other) {
    if (depth == other.depth) {
      return open ? other : this;
    }
    Type shallow = depth < other.depth ? this : other;
    return !shallow.open ? null : depth < other.depth ? other : this;
  }

  Text description() {
    if (depth <= 0) {
      return depth < 0 ? Text.of("lang.type.condition") : Text.of("lang.type.number");
    }
    Text items = open ? Text.of("lang.type.lists") : Text.of("lang.type.numbers");
    for (int level = open ? 2 : 1; level < Math.min(depth, DEEPEST_DESCRIBED); level++) {
      items = Text.of("lang.type.lists2", items);
    }
    return equals(ANY_LIST) ? Text.of("lang.type.list") : Text.of("lang.type.list2", items);
  }
}
