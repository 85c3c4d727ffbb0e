package dev.banshan.internal.lang.bounds;

/**
 * What is known of one value.
 *
 * @param depth 0 for a number or a condition, 1 for a list, 2 for a list of lists
 * @param bounds on the number, or on every number in the list. A condition counts as 1 or 0.
 */
record Extent(int depth, Interval bounds) {
  static Extent number(Interval bounds) {
    return new Extent(0, bounds);
  }

  Extent hull(Extent other) {
    return new Extent(Math.max(depth, other.depth), bounds.hull(other.bounds));
  }

  Extent list() {
    return new Extent(depth + 1, bounds);
  }

  Extent entry() {
    return new Extent(Math.max(0, depth - 1), bounds);
  }
}
