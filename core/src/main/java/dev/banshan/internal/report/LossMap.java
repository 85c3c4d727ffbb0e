package dev.banshan.internal.report;

import dev.banshan.internal.question.Axis;
import dev.banshan.internal.table.Cell;
import dev.banshan.internal.table.Tabulation;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The losses over two ranges, the first across. A square that holds any loss shows as one. */
final class LossMap extends Plot {
  private static final int SIDE = 760;
  private static final int MOST_SQUARES = SIDE / 2;

  /** What a square shows, each kind hiding those before it. */
  private enum Kind {
    ABSENT(0xd9d9d9, "Grey: no position. "),
    WIN(0xffffff, ""),
    UNKNOWN(0xe8a8c8, "Pink: unknown. "),
    DRAW(0xf0a030, "Orange: drawn. "),
    LOSS(MARK, "");

    final int colour;
    final String legend;

    Kind(int colour, String legend) {
      this.colour = colour;
      this.legend = legend;
    }
  }

  private final Axis across;
  private final Axis up;
  private final long width;
  private final long height;
  private final @Nullable Kind[][] squares;

  LossMap(Tabulation table, Path file) {
    super(table, file, SIDE, SIDE);
    across = table.sheet().axes().get(0);
    up = table.sheet().axes().get(1);
    width = across.length();
    height = up.length();
    squares = new Kind[(int) Math.min(MOST_SQUARES, width)][(int) Math.min(MOST_SQUARES, height)];
  }

  @Override
  public void accept(@Nullable Cell cell) {
    cursor.advance();
    Kind kind =
        cell == null
            ? Kind.ABSENT
            : switch (cell.outcome()) {
              case LOSS -> Kind.LOSS;
              case DRAW -> Kind.DRAW;
              case WIN -> Kind.WIN;
              case UNKNOWN -> Kind.UNKNOWN;
            };
    @Nullable Kind[] column = squares[PlotFrame.edge(cursor.offset(0), width, squares.length)];
    int y = PlotFrame.edge(cursor.offset(1), height, column.length);
    if (column[y] == null || kind.compareTo(column[y]) > 0) {
      column[y] = kind;
    }
  }

  @Override
  void draw() {
    StringBuilder legend = new StringBuilder("Dark: lost for the player to move. ");
    for (Kind kind : Kind.values()) {
      boolean any = false;
      for (int x = 0; x < squares.length && kind != Kind.WIN; x++) {
        any |= drawColumn(x, kind);
      }
      legend.append(any ? kind.legend : "");
    }
    frame.draw(title, legend.toString().strip(), across, up, false);
  }

  private boolean drawColumn(int x, Kind kind) {
    int left = PlotFrame.edge(x, squares.length, SIDE);
    int right = PlotFrame.edge(x + 1L, squares.length, SIDE);
    int rows = squares[x].length;
    boolean any = false;
    for (int y = 0, end; y < rows; y = end + 1) {
      end = y;
      while (end < rows && squares[x][end] == kind) {
        end++;
      }
      if (end > y) {
        int top = PlotFrame.edge(end, rows, SIDE);
        frame
            .canvas()
            .fill(
                PlotFrame.LEFT + left,
                PlotFrame.TOP + SIDE - top,
                right - left,
                top - PlotFrame.edge(y, rows, SIDE),
                kind.colour);
        any = true;
      }
    }
    return any;
  }
}
