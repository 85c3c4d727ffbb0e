package dev.banshan.internal.check;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A kind of list that statements ask for, or that catches programs out. */
record ListStyle(Content content, Arrangement arrangement) {
  static final ListStyle PLAIN = new ListStyle(Content.ANY, Arrangement.AS_DRAWN);

  /** What the entries are. */
  enum Content {
    ANY,
    DISTINCT,
    EQUAL,
    FROM_ONE,
    FROM_ZERO,
    PREORDER,
    PARENTS
  }

  /** Their order. */
  enum Arrangement {
    AS_DRAWN,
    RISING,
    FALLING,
    MIRRORED
  }

  static ListStyle any(Random random) {
    Content content =
        random.nextInt(3) == 0
            ? Content.values()[random.nextInt(Content.values().length)]
            : random.nextInt(3) == 0 ? Content.DISTINCT : Content.ANY;
    boolean tree = content == Content.PREORDER || content == Content.PARENTS;
    return new ListStyle(
        content,
        tree || random.nextInt(4) == 0
            ? Arrangement.AS_DRAWN
            : Arrangement.values()[random.nextInt(Arrangement.values().length)]);
  }

  /** The nearest style that gives lists of a kind. */
  ListStyle of(Constraints.Kind kind) {
    Arrangement unmirrored =
        arrangement == Arrangement.MIRRORED ? Arrangement.AS_DRAWN : arrangement;
    return switch (kind) {
      case FREE -> this;
      case DISTINCT -> new ListStyle(Content.DISTINCT, unmirrored);
      case PERMUTATION -> new ListStyle(Content.FROM_ONE, unmirrored);
      case TREE -> new ListStyle(Content.PREORDER, Arrangement.AS_DRAWN);
    };
  }

  /** A list of a length, with its sum brought within a span as far as its entries allow. */
  List<BigInteger> list(int length, Entries source, Space.@Nullable Span total) {
    Random random = source.random();
    source.budget().tick(length);
    Entries entries =
        total == null || length == 0 || source.span().least().signum() < 0
            ? source
            : source.upTo(
                total
                    .most()
                    .shiftLeft(content == Content.ANY ? 1 : 0)
                    .divide(BigInteger.valueOf(length)));
    List<BigInteger> list =
        new ArrayList<>(
            switch (content) {
              case ANY -> Stream.generate(entries::next).limit(length).toList();
              case DISTINCT -> entries.distinct(length);
              case EQUAL -> Collections.nCopies(length, entries.next());
              case FROM_ONE ->
                  IntStream.rangeClosed(1, length).mapToObj(BigInteger::valueOf).toList();
              case FROM_ZERO -> IntStream.range(0, length).mapToObj(BigInteger::valueOf).toList();
              case PREORDER -> preorder(length, random);
              case PARENTS ->
                  IntStream.range(0, length)
                      .mapToObj(v -> BigInteger.valueOf(random.nextInt(Math.max(1, v))))
                      .toList();
            });
    if (total != null && content == Content.ANY) {
      settle(list, source.span(), total);
    }
    if (content != Content.PREORDER && content != Content.PARENTS) {
      Collections.shuffle(list, random);
    }
    if (arrangement == Arrangement.MIRRORED) {
      for (int i = 0; i < list.size() / 2; i++) {
        list.set(list.size() - 1 - i, list.get(i));
      }
    } else if (arrangement != Arrangement.AS_DRAWN) {
      list.sort(
          arrangement == Arrangement.RISING
              ? Comparator.naturalOrder()
              : Comparator.reverseOrder());
    }
    return list;
  }

  private static void settle(List<BigInteger> list, Space.Span each, Space.Span total) {
    BigInteger sum = list.stream().reduce(BigInteger.ZERO, BigInteger::add);
    BigInteger lacking = total.nearest(sum).subtract(sum);
    for (int i = 0; i < list.size() && lacking.signum() != 0; i++) {
      BigInteger changed = each.nearest(list.get(i).add(lacking));
      lacking = lacking.subtract(changed.subtract(list.set(i, changed)));
    }
  }

  /** A path, a star, a caterpillar, a shallow tree, or one whose depth is a random walk. */
  private static List<BigInteger> preorder(int size, Random random) {
    int shape = random.nextInt(8);
    List<BigInteger> parents = new ArrayList<>();
    List<Integer> path = new ArrayList<>();
    for (int v = 0; v < size; v++) {
      int back =
          switch (shape) {
            case 0 -> 0;
            case 1 -> path.size();
            case 2 -> random.nextInt(2);
            case 3 -> random.nextInt(path.size() + 1);
            default -> Integer.numberOfTrailingZeros(random.nextInt());
          };
      path.subList(Math.min(path.size(), Math.max(1, path.size() - back)), path.size()).clear();
      parents.add(BigInteger.valueOf(v == 0 ? 0 : path.get(path.size() - 1)));
      path.add(v);
    }
    return parents;
  }
}
