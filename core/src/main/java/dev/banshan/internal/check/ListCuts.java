package dev.banshan.internal.check;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Makes values with lists smaller, keeping a tree a tree and a permutation a permutation. */
record ListCuts(Constraints constraints) {
  /** Past so many entries, a list is changed only as a whole. */
  private static final int FEW = 32;

  /** Past so many, each try is costly. */
  private static final int MANY = 2_000;

  /** Values like these, with fewer entries or smaller ones. */
  List<List<Value>> below(List<Value> typed, Budget budget) {
    List<List<Value>> smaller = new ArrayList<>();
    for (int d = 0; d < typed.size(); d++) {
      int size = Trial.length(typed.subList(d, d + 1));
      for (int run = size;
          run >= Math.max(1, size / (size > MANY ? 2 : FEW));
          run = run == 3 ? 2 : run / 2) {
        for (int from = 0; from + run <= size; from += size > FEW ? run : 1) {
          int first = from;
          int end = from + run;
          smaller.add(keeping(typed, size, i -> i < first || i >= end, budget));
        }
      }
      for (int i = 0; i < size && size <= FEW / 2; i++) {
        for (int j = i + 2; j < size; j++) {
          List<Integer> pair = List.of(i, j);
          smaller.add(keeping(typed, size, at -> !pair.contains(at), budget));
        }
      }
      Space.Span span = constraints.span(constraints.variables().get(d).name());
      for (Value value : lowered(typed.get(d), span)) {
        List<Value> changed = new ArrayList<>(typed);
        changed.set(d, value);
        budget.tick(size);
        smaller.add(constraints.fitted(changed, d + 1, budget));
      }
    }
    return smaller;
  }

  /** The values with their longest lists cut off at a length. */
  List<Value> prefix(List<Value> typed, int length, Budget budget) {
    return keeping(typed, Trial.length(typed), i -> i < length, budget);
  }

  /** The values without the entries that are out of bounds, such as a heap that a move emptied. */
  List<Value> withinBounds(List<Value> typed, Budget budget) {
    List<Value> left = typed;
    for (int d = 0; d < typed.size(); d++) {
      Variable list = constraints.variables().get(d);
      if (list.depth() == 1) {
        List<Value> items = left.get(d).items();
        Space.Span span = constraints.span(list.name());
        left = keeping(left, items.size(), i -> span.has(items.get(i).number()), budget);
      }
    }
    return left;
  }

  /** Takes the same places from every list of a length, since such lists mostly go together. */
  private List<Value> keeping(List<Value> typed, int length, IntPredicate kept, Budget budget) {
    budget.tick(length);
    List<Value> values = new ArrayList<>(typed);
    for (int d = 0; d < values.size(); d++) {
      Variable list = constraints.variables().get(d);
      if (list.depth() > 0 && values.get(d).items().size() == length) {
        List<Value> items = values.get(d).items();
        List<Value> left = IntStream.range(0, length).filter(kept).mapToObj(items::get).toList();
        values.set(
            d,
            Value.of(
                switch (constraints.kind(list)) {
                  case FREE, DISTINCT -> left;
                  case PERMUTATION -> ranked(left, BigInteger.ONE);
                  case TREE -> contracted(items, kept);
                }));
      }
    }
    return constraints.fitted(values, 0, budget);
  }

  /** The children of a vertex that goes are hung from its parent. The root stays. */
  private static List<Value> contracted(List<Value> parents, IntPredicate kept) {
    List<Value> left = new ArrayList<>();
    int[] place = new int[parents.size()];
    for (int v = 0; v < place.length; v++) {
      int parent = parents.get(v).number().intValue();
      place[v] = parent >= 0 && parent < v ? place[parent] : 0;
      if (v == 0 || kept.test(v)) {
        left.add(Value.of(place[v]));
        place[v] = left.size() - 1;
      }
    }
    return left;
  }

  /** Consecutive numbers in the same order as the entries. */
  private static List<Value> ranked(List<Value> entries, BigInteger first) {
    List<BigInteger> rising = entries.stream().map(Value::number).distinct().sorted().toList();
    return entries.stream()
        .map(
            entry ->
                Value.of(
                    first.add(
                        BigInteger.valueOf(Collections.binarySearch(rising, entry.number())))))
        .toList();
  }

  private static List<Value> lowered(Value value, Space.Span span) {
    List<BigInteger> numbers = Trial.numbers(List.of(value));
    List<UnaryOperator<BigInteger>> cuts =
        cuts(Trial.size(List.of(value)).bitLength(), numbers.size(), span.nearest(BigInteger.ZERO));
    Set<Value> found = new LinkedHashSet<>();
    cuts.forEach(cut -> found.add(each(value, number -> span.nearest(cut.apply(number)))));
    if (value instanceof Value.Int || value.items().isEmpty()) {
      return List.copyOf(found);
    }
    List<Value> items = value.items();
    boolean flat = items.get(0) instanceof Value.Int;
    if (flat) {
      found.add(Value.of(ranked(items, span.nearest(BigInteger.ZERO))));
      found.add(Value.of(items.stream().sorted(Comparator.comparing(Value::number)).toList()));
    }
    for (int i = 0; i < items.size() && numbers.size() <= FEW; i++) {
      Value old = items.get(i);
      List<Value> others =
          new ArrayList<>(
              numbers.size() > FEW / 4 && flat
                  ? List.of(
                      Value.of(span.nearest(BigInteger.ZERO)), Value.of(old.number().shiftRight(1)))
                  : lowered(old, span));
      for (int j = 0; !flat && j < old.items().size(); j++) {
        others.add(without(old.items(), j));
      }
      for (Value other : others) {
        List<Value> changed = new ArrayList<>(items);
        changed.set(i, other);
        found.add(Value.of(changed));
        found.add(Value.of(items.stream().map(item -> item.equals(old) ? other : item).toList()));
      }
      // Two heaps as one, where only their sum or their xor matters.
      for (int j = 0; flat && j < i; j++) {
        for (BigInteger both :
            List.of(
                old.number().add(items.get(j).number()), old.number().xor(items.get(j).number()))) {
          List<Value> merged = new ArrayList<>(items);
          merged.set(j, Value.of(both));
          found.add(without(merged, i));
        }
      }
    }
    return List.copyOf(found);
  }

  private static Value without(List<Value> items, int index) {
    return Value.of(
        IntStream.range(0, items.size()).filter(i -> i != index).mapToObj(items::get).toList());
  }

  /** Ways to lower a number. The fewer numbers there are, the more ways are worth a try. */
  private static List<UnaryOperator<BigInteger>> cuts(int bits, int count, BigInteger least) {
    List<UnaryOperator<BigInteger>> cuts =
        new ArrayList<>(
            List.of(
                n -> least,
                n -> n.min(least.add(BigInteger.ONE)),
                n -> n.shiftRight(bits / 2),
                n -> n.shiftRight(1),
                BigInteger::abs));
    for (int i = 0; i < Math.min(bits, 128) && count <= FEW; i++) {
      int bit = i;
      BigInteger power = BigInteger.ONE.shiftLeft(bit);
      BigInteger few = BigInteger.valueOf(bit);
      cuts.addAll(
          List.of(
              n -> n.min(few),
              n -> n.min(power),
              n -> n.shiftRight(bit),
              n -> n.mod(power),
              n -> n.clearBit(bit),
              n -> n.shiftRight(bit).shiftLeft(bit),
              n -> n.compareTo(power) >= 0 ? n.subtract(power) : n));
    }
    return cuts;
  }

  private static Value each(Value value, UnaryOperator<BigInteger> change) {
    return value instanceof Value.Int
        ? Value.of(change.apply(value.number()))
        : Value.of(value.items().stream().map(item -> each(item, change)).toList());
  }
}
