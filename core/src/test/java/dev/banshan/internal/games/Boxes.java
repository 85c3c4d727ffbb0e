package dev.banshan.internal.games;

import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Every small position of each built-in game. A new game does not compile until it has a box. */
public final class Boxes {
  private Boxes() {}

  public static List<Position> of(BuiltIn game) {
    List<List<Value>> values =
        switch (game) {
          case MOUNTAINS, BASH -> grid(0, 30, 7);
          case COUNT -> grid(0, 14, 4, 14);
          case WYTHOFF, CANDY -> grid(0, 22, 22);
          case FIBONACCI -> grid(0, 60, 24);
          case EUCLID -> grid(0, 45, 45);
          case TRIANGLES -> polygons(8);
          case ENDS -> lists(-1, 2, 5);
          case NIM -> lists(0, 4, 3);
          case GRUNDY -> grid(0, 16);
        };
    Ruleset rules = game.rules();
    return values.stream()
        .map(each -> new Position(rules, each))
        .filter(position -> rules.objection(position, Budget.unlimited()).isEmpty())
        .toList();
  }

  private static List<List<Value>> grid(int first, int... lasts) {
    List<List<Value>> all = List.of(List.of());
    for (int last : lasts) {
      List<List<Value>> longer = new ArrayList<>();
      for (List<Value> start : all) {
        for (int next = first; next <= last; next++) {
          longer.add(Stream.concat(start.stream(), Stream.of(Value.of(next))).toList());
        }
      }
      all = longer;
    }
    return all;
  }

  private static List<List<Value>> lists(int first, int last, int longest) {
    return IntStream.rangeClosed(0, longest)
        .mapToObj(length -> IntStream.generate(() -> last).limit(length).toArray())
        .flatMap(lasts -> grid(first, lasts).stream())
        .map(list -> List.of(Value.of(list)))
        .toList();
  }

  private static List<List<Value>> polygons(int mostVertices) {
    List<List<Value>> all = new ArrayList<>();
    for (int n = 3; n <= mostVertices; n++) {
      for (List<Value> triangles : triangulations(0, n - 1)) {
        for (int black = 0; black < n - 2; black++) {
          Collections.rotate(triangles, 1);
          all.add(List.of(Value.of(triangles)));
        }
      }
    }
    return all;
  }

  static List<List<Value>> triangulations(int low, int high) {
    List<List<Value>> all = new ArrayList<>();
    if (high - low < 2) {
      all.add(List.of());
    }
    for (int middle = low + 1; middle < high; middle++) {
      for (List<Value> left : triangulations(low, middle)) {
        for (List<Value> right : triangulations(middle, high)) {
          List<Value> triangles = new ArrayList<>(left);
          triangles.add(list(middle, high, low));
          triangles.addAll(right);
          all.add(triangles);
        }
      }
    }
    return all;
  }

  public static Value list(long... numbers) {
    return Value.of(LongStream.of(numbers).mapToObj(Value::of).toList());
  }
}
