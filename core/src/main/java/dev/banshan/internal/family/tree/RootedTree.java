package dev.banshan.internal.family.tree;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.lang.eval.ParentList;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;

/**
 * A tree hung from one of its vertices.
 *
 * @param order every vertex, each after its parent
 * @param children those of each vertex, away from the top
 */
@SuppressWarnings("ArrayRecordComponent")
record RootedTree(int[] order, int[][] children) {
  /** Empty unless the list is a tree that has this vertex. */
  static Optional<RootedTree> of(Value list, BigInteger top, Budget budget) {
    int size = list.items().size();
    budget.tick(2L * size);
    ParentList tree = parents(list);
    if (!tree.isTree() || top.bitLength() >= Integer.SIZE || !tree.has(top.intValue())) {
      return Optional.empty();
    }
    int[] order = new int[size];
    int[][] children = new int[size][];
    order[0] = top.intValue();
    for (int at = 0, found = 1; at < size; at++) {
      int from = found;
      for (long next : tree.neighbours(order[at])) {
        if (children[(int) next] == null) {
          order[found++] = (int) next;
        }
      }
      children[order[at]] = Arrays.copyOfRange(order, from, found);
    }
    return Optional.of(new RootedTree(order, children));
  }

  static ParentList parents(Value list) {
    return new ParentList(
        list.items().stream()
            .map(Value::number)
            .mapToLong(n -> n.bitLength() < Long.SIZE ? n.longValue() : Long.MAX_VALUE)
            .toArray());
  }
}
