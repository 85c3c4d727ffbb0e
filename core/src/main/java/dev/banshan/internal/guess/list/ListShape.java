package dev.banshan.internal.guess.list;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;

/**
 * The ways in which a random list is drawn. Rules ask for some, and losses are common in others.
 */
enum ListShape {
  ANY,
  FEW_VALUES,
  TWO_VALUES,
  BITS,
  ONE_LARGE,
  LEADING_RUN,
  MULTIPLES,
  MIRRORED,
  PEAK,
  RISING,
  FALLING,
  DISTINCT,
  STRICTLY_RISING,
  STRICTLY_FALLING,
  PERMUTATION,
  TREE,
  PREORDER_TREE,
  SHUFFLED_TREE;

  /** Whether a list must have about as many different values as entries. */
  boolean isSpread() {
    return compareTo(DISTINCT) >= 0;
  }

  /** Entries from {@code least} to {@code most}, as far as the shape allows. */
  List<Long> draw(int length, long least, long most, Random random) {
    LongSupplier any = () -> random.nextLong(least, Math.max(least, most) + 1);
    long[] palette = {any.getAsLong(), any.getAsLong(), any.getAsLong()};
    int cut = random.nextInt(length + 1);
    int factor = 2 + random.nextInt(2);
    double bias = random.nextDouble();
    List<Long> list = new ArrayList<>();
    for (int i = 0; i < length; i++) {
      list.add(
          switch (this) {
            case FEW_VALUES -> palette[random.nextInt(3)];
            case TWO_VALUES -> palette[random.nextDouble() < bias ? 0 : 1];
            case BITS -> random.nextDouble() < bias ? 0L : 1L;
            case ONE_LARGE -> i == cut % length ? most : least + (any.getAsLong() - least) / length;
            case LEADING_RUN -> i < cut ? least : any.getAsLong();
            case MULTIPLES -> Math.max(least, any.getAsLong() / factor * factor);
            case MIRRORED -> 2 * i < length ? any.getAsLong() : list.get(length - 1 - i);
            case DISTINCT, STRICTLY_RISING, STRICTLY_FALLING ->
                unused(list, least, Math.max(most, least + length), random);
            case PERMUTATION -> unused(list, least, least + length - 1, random);
            case TREE, SHUFFLED_TREE -> i == 0 ? Math.min(0, least) : random.nextLong(i);
            case PREORDER_TREE -> i == 0 ? Math.min(0, least) : ancestor(list, bias, random);
            default -> any.getAsLong();
          });
    }
    switch (this) {
      case RISING, STRICTLY_RISING -> list.sort(Comparator.naturalOrder());
      case FALLING, STRICTLY_FALLING -> list.sort(Comparator.reverseOrder());
      case PEAK -> {
        list.subList(0, cut).sort(Comparator.naturalOrder());
        list.subList(cut, length).sort(Comparator.reverseOrder());
      }
      case SHUFFLED_TREE -> {
        List<Long> names = new ArrayList<>(LongStream.range(0, length).boxed().toList());
        Collections.shuffle(names.subList(Math.min(1, length), length), random);
        List<Long> parents = List.copyOf(list);
        for (int i = 1; i < length; i++) {
          list.set(names.get(i).intValue(), names.get(parents.get(i).intValue()));
        }
      }
      default -> {}
    }
    return list;
  }

  private static long unused(List<Long> taken, long least, long most, Random random) {
    long value;
    do {
      value = random.nextLong(least, most + 1);
    } while (taken.contains(value));
    return value;
  }

  /** The last vertex or one above it, which keeps the vertices in preorder. */
  private static long ancestor(List<Long> parents, double climbs, Random random) {
    long vertex = parents.size() - 1L;
    while (vertex > 0 && random.nextDouble() < 0.2 + 0.6 * climbs) {
      vertex = parents.get((int) vertex);
    }
    return vertex;
  }
}
