package dev.banshan.internal.lang.eval;

import java.util.Arrays;

/**
 * A list that may give each vertex's parent in a tree, as {@link Builtin#IS_TREE} says. Making one
 * costs its length, and each question then costs about the length of its answer. The questions are
 * for a tree and a vertex of it.
 */
public final class ParentList {
  private final long[] parents;
  private final int[] depths;

  /** The children of v are at the places from {@code starts[v]} up to {@code starts[v + 1]}. */
  private final int[] starts;

  private final int[] children;
  private final int fault;

  /** The array must not change afterwards. */
  public ParentList(long[] parents) {
    int size = parents.length;
    this.parents = parents;
    this.depths = new int[size];
    this.starts = new int[size + 2];
    this.children = new int[size];
    int stray = strayEntry();
    this.fault = stray >= 0 ? stray : link();
  }

  private int strayEntry() {
    if (parents.length == 0 || (parents[0] != 0 && parents[0] != -1)) {
      return 0;
    }
    for (int v = 1; v < parents.length; v++) {
      if (!has(parents[v])) {
        return v;
      }
    }
    return -1;
  }

  /** Fills the tables, and returns the first vertex that the root does not reach, or -1. */
  private int link() {
    for (int v = 1; v < parents.length; v++) {
      starts[parent(v) + 2]++;
    }
    for (int v = 1; v < starts.length; v++) {
      starts[v] += starts[v - 1];
    }
    for (int v = 1; v < parents.length; v++) {
      children[starts[parent(v) + 1]++] = v;
    }
    for (long v : fromTop(0)) {
      depths[(int) v] = v == 0 ? 0 : depths[parent((int) v)] + 1;
    }
    for (int v = 1; v < parents.length; v++) {
      if (depths[v] == 0) {
        return v;
      }
    }
    return -1;
  }

  private int parent(int v) {
    return (int) parents[v];
  }

  public boolean isTree() {
    return fault < 0;
  }

  /**
   * In a list that is no tree, the first vertex whose entry is no vertex, or else that has no path
   * to the root.
   */
  int fault() {
    return fault;
  }

  public boolean has(long vertex) {
    return vertex >= 0 && vertex < parents.length;
  }

  public int depth(int v) {
    return depths[v];
  }

  public long[] children(int v) {
    long[] list = new long[starts[v + 1] - starts[v]];
    Arrays.setAll(list, i -> children[starts[v] + i]);
    return list;
  }

  public long[] neighbours(int v) {
    long[] list = children(v);
    if (v > 0) {
      list = Arrays.copyOf(list, list.length + 1);
      list[list.length - 1] = parents[v];
      Arrays.sort(list);
    }
    return list;
  }

  public long[] subtree(int v) {
    long[] list = fromTop(v);
    Arrays.sort(list);
    return list;
  }

  /** The subtree, with each vertex before its children. */
  private long[] fromTop(int top) {
    long[] found = {top};
    int size = 1;
    for (int i = 0; i < size; i++) {
      int v = (int) found[i];
      for (int at = starts[v]; at < starts[v + 1]; at++) {
        found = size < found.length ? found : Arrays.copyOf(found, 4 * size);
        found[size++] = children[at];
      }
    }
    return Arrays.copyOf(found, size);
  }

  public long[] ancestors(int v) {
    long[] list = new long[depths[v]];
    for (int i = 0; i < list.length; i++) {
      list[i] = parents[i == 0 ? v : (int) list[i - 1]];
    }
    return list;
  }

  /** Costs the length of the whole list. */
  public long[] prune(int top) {
    int[] names = new int[parents.length];
    for (long v : fromTop(top)) {
      names[(int) v] = -1;
    }
    int kept = 0;
    for (int v = 0; v < names.length; v++) {
      names[v] = names[v] < 0 ? -1 : kept++;
    }
    long[] list = new long[kept];
    for (int v = 0; v < names.length; v++) {
      if (names[v] >= 0) {
        list[names[v]] = v == 0 ? parents[0] : names[parent(v)];
      }
    }
    return list;
  }
}
