package dev.banshan.internal.lang.check;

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

  @Override
  public String toString() {
    if (depth <= 0) {
      return depth < 0 ? "a condition" : "a number";
    }
    return "a list" + " of lists".repeat(Math.min(4, depth - 1)) + (open ? "" : " of numbers");
  }
}
