package dev.banshan.internal.games;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.text.Text;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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
      List<Value> triangle = triangles.get(i).items();
      int a = triangle.get(0).number().intValue();
      int b = triangle.get(1).number().intValue();
      int c = triangle.get(2).number().intValue();
      corners[3 * i] = Math.min(a, Math.min(b, c));
      corners[3 * i + 2] = Math.max(a, Math.max(b, c));
      corners[3 * i + 1] = a + b + c - corners[3 * i] - corners[3 * i + 2];
    }
  }

  /** Why these are not the triangles of a polygon, if they are not. Takes linear time. */
  static Optional<Text> objection(List<Value> triangles) {
    if (triangles.isEmpty()) {
      return Optional.of(Text.of("games.polygon.polygonNeedsLeast"));
    }
    int last = triangles.size() + 1;
    for (int i = 0; i < triangles.size(); i++) {
      List<Value> vertices = triangles.get(i).items();
      if (vertices.size() != 3) {
        return Optional.of(Text.of("games.polygon.triangleNeedsThree", i + 1));
      }
      for (int j = 0; j < 3; j++) {
        BigInteger vertex = vertices.get(j).number();
        if (vertex.signum() < 0 || vertex.bitLength() >= Integer.SIZE || vertex.intValue() > last) {
          return Optional.of(Text.of("games.polygon.triangleVertexOutside", i + 1, last));
        }
      }
    }
    return new Polygon(triangles).misfit();
  }

  /** Two triangles with one middle vertex overlap there, so each of 1..n − 2 is that of one. */
  private Optional<Text> misfit() {
    int[] byMiddle = new int[vertices()];
    Arrays.fill(byMiddle, -1);
    for (int i = 0; i < given.size(); i++) {
      int middle = corner(i, 1);
      if (middle == corner(i, 0) || middle == corner(i, 2)) {
        return Optional.of(Text.of("games.polygon.triangleNeedsThreeDifferent", i + 1));
      }
      if (byMiddle[middle] >= 0) {
        return Optional.of(
            Text.of("games.polygon.trianglesOverlap", given.get(byMiddle[middle]), given.get(i)));
      }
      byMiddle[middle] = i;
    }
    return uncut(byMiddle);
  }

  /**
   * Goes round the polygon, and cuts off each triangle once it is an ear at its middle vertex. The
   * triangles fill the polygon exactly when that leaves only the side from 0 to n − 1.
   */
  private Optional<Text> uncut(int[] byMiddle) {
    int[] boundary = new int[vertices()];
    int top = 0;
    for (int next = 1; next < vertices(); next++) {
      while (top > 0
          && corner(byMiddle[boundary[top]], 0) == boundary[top - 1]
          && corner(byMiddle[boundary[top]], 2) == next) {
        top--;
      }
      boundary[++top] = next;
    }
    return top == 1
        ? Optional.empty()
        : Optional.of(
            Text.of("games.polygon.trianglesOverlapLeave", given.get(byMiddle[boundary[top - 1]])));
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
    int a = corner(triangle, 0);
    int b = corner(triangle, 1);
    int c = corner(triangle, 2);
    boolean closing = c - a == vertices() - 1;
    if (closing && b == a + 1) {
      return a;
    }
    if (c == a + 2) {
      return b;
    }
    return closing && c == b + 1 ? c : -1;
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
