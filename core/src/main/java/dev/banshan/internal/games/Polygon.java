package dev.banshan.internal.games;

import dev.banshan.internal.game.Value;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A convex polygon with the vertices 0..n − 1 in order, cut into triangles, the black one first.
 */
public final class Polygon {
  private final List<Value> given;

  /** Three rising vertices for each triangle. */
  private final int[] corners;

  /** Reads triangles to which there is no {@link #objection}, in linear time. */
  public Polygon(List<Value> triangles) {
    given = triangles;
    corners = new int[3 * triangles.size()];
    for (int i = 0; i < triangles.size(); i++) {
      for (int j = 0; j < 3; j++) {
        corners[3 * i + j] = triangles.get(i).items().get(j).number().intValue();
      }
      Arrays.sort(corners, 3 * i, 3 * i + 3);
    }
  }

  /** Why these are not the triangles of a polygon, if they are not. Takes linear time. */
  static Optional<String> objection(List<Value> triangles) {
    if (triangles.isEmpty()) {
      return Optional.of("a polygon needs at least one triangle");
    }
    BigInteger last = BigInteger.valueOf(triangles.size() + 1L);
    for (int i = 0; i < triangles.size(); i++) {
      List<Value> vertices = triangles.get(i).items();
      if (vertices.size() != 3 || new HashSet<>(vertices).size() != 3) {
        return Optional.of("triangle " + (i + 1) + " needs three different vertices");
      }
      for (Value vertex : vertices) {
        if (vertex.number().signum() < 0 || vertex.number().compareTo(last) > 0) {
          return Optional.of(
              "triangle " + (i + 1) + " has a vertex outside the polygon's 0.." + last);
        }
      }
    }
    return new Polygon(triangles).gap();
  }

  /**
   * Each side or diagonal (a, c) that skips a vertex must carry one triangle (a, b, c) with b in
   * between. Following them from (0, n − 1) meets n − 2 triangles, so it meets them all.
   */
  private Optional<String> gap() {
    long n = vertices();
    Map<Long, Integer> onChord = new HashMap<>();
    for (int i = 0; i < given.size(); i++) {
      Integer other = onChord.put(corner(i, 0) * n + corner(i, 2), i);
      if (other != null) {
        return Optional.of(
            "the triangles " + given.get(other) + " and " + given.get(i) + " overlap");
      }
    }
    Deque<Long> open = new ArrayDeque<>(List.of(n - 1));
    while (!open.isEmpty()) {
      long chord = open.pop();
      long a = chord / n;
      long c = chord % n;
      if (c - a > 1) {
        Integer triangle = onChord.get(chord);
        if (triangle == null) {
          return Optional.of(
              "the triangles overlap, and leave a gap along the line from " + a + " to " + c);
        }
        open.push(a * n + corner(triangle, 1));
        open.push(corner(triangle, 1) * n + c);
      }
    }
    return Optional.empty();
  }

  public int vertices() {
    return given.size() + 2;
  }

  /** A triangle's least, middle or greatest vertex, for {@code rank} 0, 1 or 2. */
  public int corner(int triangle, int rank) {
    return corners[3 * triangle + rank];
  }

  /** The vertex between a triangle's two sides on the boundary, or −1 if it is not an ear. */
  int tip(int triangle) {
    int[] beyond = beyond(triangle);
    for (int rank = 0; rank < 3; rank++) {
      if (beyond[rank] == 0 && beyond[(rank + 2) % 3] == 0) {
        return corner(triangle, rank);
      }
    }
    return -1;
  }

  /** How many triangles lie beyond each side of one, going round from its least vertex. */
  int[] beyond(int triangle) {
    int a = corner(triangle, 0);
    int b = corner(triangle, 1);
    int c = corner(triangle, 2);
    return new int[] {b - a - 1, c - b - 1, vertices() - (c - a) - 1};
  }

  /** The side of the black triangle beyond which a white ear lies. */
  int sideOf(int ear) {
    int tip = tip(ear);
    return tip < corner(0, 0) || tip > corner(0, 2) ? 2 : tip < corner(0, 1) ? 0 : 1;
  }

  /** The triangles left when an ear is cut off, with the later vertices numbered one lower. */
  Value without(int ear) {
    int tip = tip(ear);
    Value[] renumbered = new Value[vertices()];
    Arrays.setAll(renumbered, vertex -> Value.of(vertex > tip ? vertex - 1 : vertex));
    List<Value> left = new ArrayList<>(given.size());
    for (int i = 0; i < given.size(); i++) {
      if (i != ear) {
        List<Value> old = given.get(i).items();
        left.add(
            Value.of(
                List.of(
                    renumbered[old.get(0).number().intValue()],
                    renumbered[old.get(1).number().intValue()],
                    renumbered[old.get(2).number().intValue()])));
      }
    }
    return Value.of(left);
  }
}
