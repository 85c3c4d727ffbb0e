package dev.banshan.internal.lang.syntax;

import java.util.Locale;

/** The functions of the rule language. */
public enum Builtin {
  /** Of two or more numbers, or of one list that is not empty. */
  MIN,
  /** Of two or more numbers, or of one list that is not empty. */
  MAX,
  ABS,
  LEN,
  SUM,
  /** The exclusive or of the entries of one list; 0 for none. */
  XOR,
  SORTED,
  /** The square root, rounded down. A negative argument is an error. */
  ISQRT,
  /** Of two numbers, or of one list; never negative, and 0 for an empty list. */
  GCD,
  /** The number of ones in the binary form of the absolute value. */
  POPCOUNT,
  /** False below 2. */
  IS_PRIME,
  /** In rising order, 1 and n included; none for 0. */
  DIVISORS,
  /** The prime factors in rising order, with repeats; none below 2. */
  FACTORS,
  /** {@code digits(n)} or {@code digits(n, base)}, the most significant first. */
  DIGITS,
  /** {@code put(list, i, value)}: a copy with one entry changed. */
  PUT,
  /** {@code remove(list, i)}: a copy without entry i. */
  REMOVE,
  /**
   * {@code insert(list, i, value)}: a copy with the value before entry i, or last if i is the
   * length.
   */
  INSERT,
  /** 1, 2, 3, 5, ... up to n. */
  FIBS,
  /** The primes up to n. */
  PRIMES,
  /** {@code powers(b, n)}: 1, b, b², ... up to n. */
  POWERS,
  /**
   * {@code subsets(list)} or {@code subsets(list, k)}: the lists of some, or of k, of its entries,
   * in their order. The shortest come first.
   */
  SUBSETS,
  /** {@code vectors(bounds)}: the lists v with {@code 0 <= v[i] <= bounds[i]}, in rising order. */
  VECTORS,
  /**
   * {@code partitions(n)} or {@code partitions(n, k)}: the sorted lists of positive numbers, or of
   * k of them, whose sum is n. The shortest come first.
   */
  PARTITIONS,
  /** The same, with no part twice. */
  DISTINCT_PARTITIONS,
  /**
   * Whether a list gives each vertex's parent in a tree. The root is vertex 0, and its entry is 0
   * or -1. The functions after this take such a list and a vertex; anything else is an error.
   */
  IS_TREE,
  /** In rising order. */
  CHILDREN,
  /** The parent and the children, in rising order. */
  NEIGHBOURS,
  /** The vertex and all below it, in rising order. */
  SUBTREE,
  /** From the parent up to the root. */
  ANCESTORS,
  /** 0 at the root. */
  DEPTH,
  /** The parent list without the vertex's subtree. The other vertices keep their order. */
  PRUNE,
  /**
   * {@code replace(board, old, new)}: each board, or row, with one occurrence of a pattern
   * replaced. The functions from here on take a board.
   */
  REPLACE,
  /** The same, for every rotation and reflection of the two patterns. */
  REPLACE_ANY_WAY,
  /**
   * {@code cells(board)} or {@code cells(board, entry)}: each {@code [row, column]}, or those that
   * hold the entry.
   */
  CELLS,
  /** {@code at(board, cell)}. */
  AT,
  /** {@code place(board, cell, entry)}: a copy with one cell changed. */
  PLACE,
  /** {@code adjacent(board, cell)}: the cells that share a side with it. */
  ADJACENT,
  /**
   * {@code ray(board, cell, step)}: the cells from there to the edge; with a fourth argument, as
   * far as they hold that.
   */
  RAY,
  /** {@code regions(board, entry)}: the groups of adjacent cells that hold the entry. */
  REGIONS,
  /** The eight rotations and reflections. */
  SYMMETRIES;

  /** Whether its first argument is a parent list, and any second one a vertex. */
  public boolean isOnTrees() {
    return compareTo(IS_TREE) >= 0 && compareTo(PRUNE) <= 0;
  }

  public boolean isOnBoards() {
    return compareTo(REPLACE) >= 0;
  }

  /**
   * Whether it gives lists to choose from, which a loop walks and {@code in} tests without building
   * them.
   */
  public boolean isChoice() {
    return this == SUBSETS || this == VECTORS || this == PARTITIONS || this == DISTINCT_PARTITIONS;
  }

  /** Its name in a rule file. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
