package dev.banshan.internal.cli.play;

import dev.banshan.internal.game.Value;
import dev.banshan.internal.games.Polygon;
import dev.banshan.internal.text.Language;
import dev.banshan.internal.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Draws a small polygon on a grid of characters, with its black triangle filled in. */
final class PolygonPicture {
  private static final int MOST_VERTICES = 16;

  private final Polygon polygon;
  private final int radius;
  private final char[][] grid;

  private PolygonPicture(Polygon polygon) {
    this.polygon = polygon;
    radius = Math.min(11, 3 + polygon.vertices() / 2);
    // A character is about twice as tall as it is wide.
    grid = new char[2 * radius + 1][4 * radius + 3];
    for (char[] row : grid) {
      Arrays.fill(row, ' ');
    }
  }

  static List<String> of(Value triangles, boolean symbols, Language language) {
    Polygon polygon = new Polygon(triangles.items());
    List<String> lines = new ArrayList<>();
    if (polygon.vertices() <= MOST_VERTICES) {
      new PolygonPicture(polygon)
          .draw(symbols ? '█' : '#', symbols ? '·' : '.')
          .filter(line -> !line.isEmpty())
          .forEach(lines::add);
    }
    lines.add(
        Text.of(
                "cli.polygonPicture.verticesBlackTriangle",
                polygon.vertices(),
                triangles.items().get(0))
            .show(language));
    return lines;
  }

  private Stream<String> draw(char black, char dot) {
    for (int triangle = 0; triangle < polygon.vertices() - 2; triangle++) {
      for (int rank = 0; rank < 3; rank++) {
        line(polygon.corner(triangle, rank), polygon.corner(triangle, (rank + 1) % 3), dot);
      }
    }
    for (int y = 0; y < grid.length; y++) {
      for (int x = 0; x < grid[y].length; x++) {
        if (inBlack(x, y)) {
          grid[y][x] = black;
        }
      }
    }
    for (int vertex = 0; vertex < polygon.vertices(); vertex++) {
      String label = Integer.toString(vertex);
      label.getChars(0, label.length(), grid[y(vertex)], x(vertex));
    }
    return Stream.of(grid).map(row -> new String(row).stripTrailing());
  }

  private double angle(int vertex) {
    return 2 * Math.PI * vertex / polygon.vertices();
  }

  private int x(int vertex) {
    return (int) Math.round(2 * radius * (1 + Math.sin(angle(vertex))));
  }

  private int y(int vertex) {
    return (int) Math.round(radius * (1 - Math.cos(angle(vertex))));
  }

  private void line(int from, int to, char dot) {
    // Always from the lower vertex, so that a shared side lands on the same cells twice.
    int a = Math.min(from, to);
    int b = Math.max(from, to);
    int steps = Math.max(Math.abs(x(b) - x(a)) / 2, Math.abs(y(b) - y(a)));
    for (int step = 1; step < steps; step++) {
      float share = (float) step / steps;
      grid[Math.round(y(a) + share * (y(b) - y(a)))][Math.round(x(a) + share * (x(b) - x(a)))] =
          dot;
    }
  }

  /** The vertices run clockwise, so the inside is on the same hand of all three sides. */
  private boolean inBlack(int x, int y) {
    for (int rank = 0; rank < 3; rank++) {
      int a = polygon.corner(0, rank);
      int b = polygon.corner(0, (rank + 1) % 3);
      if ((x(b) - x(a)) * (y - y(a)) < (y(b) - y(a)) * (x - x(a))) {
        return false;
      }
    }
    return true;
  }
}
