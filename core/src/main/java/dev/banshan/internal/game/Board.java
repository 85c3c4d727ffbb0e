package dev.banshan.internal.game;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Rows of lettered cells, as people see them. Columns are named a, b, ... from the left, and rows
 * 1, 2, ... from the top.
 */
public record Board(List<Value> rows, Letters letters) {
  private static final int MOST_ROWS = 30;
  private static final int MOST_COLUMNS = 36;
  private static final int ALPHABET = 26;

  /** A cell that differs on a later board, and its letter there. */
  public record Change(String cell, char letter, boolean wasEmpty) {}

  /** The first row, from 0, that is not as long as the top one; or -1. */
  public static int raggedRow(List<Value> rows) {
    for (int row = 1; row < rows.size(); row++) {
      if (rows.get(row).items().size() != rows.get(0).items().size()) {
        return row;
      }
    }
    return -1;
  }

  /** Each row as a word. */
  public List<String> words() {
    return rows.stream()
        .map(
            row ->
                row.items().stream()
                    .map(entry -> String.valueOf(letter(entry)))
                    .collect(Collectors.joining()))
        .toList();
  }

  /** The lines of a drawing; none if it would be empty or too large for a terminal. */
  public List<String> drawing() {
    int columns = rows.stream().mapToInt(row -> row.items().size()).max().orElse(0);
    if (columns == 0 || columns > MOST_COLUMNS || rows.size() > MOST_ROWS) {
      return List.of();
    }
    int margin = rows.size() < 10 ? 1 : 2;
    StringBuilder head = new StringBuilder(" ".repeat(margin));
    for (int column = 0; column < columns; column++) {
      head.append(' ').append(columnName(column));
    }
    List<String> lines = new ArrayList<>(List.of(head.toString()));
    for (int row = 0; row < rows.size(); row++) {
      String name = Integer.toString(row + 1);
      StringBuilder line = new StringBuilder(" ".repeat(margin - name.length())).append(name);
      List<Value> cells = rows.get(row).items();
      for (int column = 0; column < cells.size(); column++) {
        line.append(column < ALPHABET ? " " : "  ").append(letter(cells.get(column)));
      }
      lines.add(line.toString());
    }
    return lines;
  }

  /**
   * The cells that are different or gone on a later board. The one that a piece leaves is first.
   */
  public List<Change> changes(Board after) {
    List<Change> changes = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      List<Value> old = rows.get(row).items();
      List<Value> now = row < after.rows.size() ? after.rows.get(row).items() : List.of();
      for (int column = 0; column < old.size(); column++) {
        if (column >= now.size() || !old.get(column).equals(now.get(column))) {
          changes.add(
              new Change(
                  columnName(column) + (row + 1),
                  column < now.size() ? letter(now.get(column)) : ' ',
                  old.get(column).number().signum() == 0));
        }
      }
    }
    changes.sort(
        Comparator.comparing(Change::wasEmpty)
            .thenComparingInt(change -> letters.alphabet().indexOf(change.letter())));
    return changes;
  }

  private char letter(Value entry) {
    int index = entry.number().bitLength() < Integer.SIZE ? entry.number().intValue() : -1;
    return index >= 0 && index < letters.alphabet().length()
        ? letters.alphabet().charAt(index)
        : '?';
  }

  private static String columnName(int column) {
    return (column < ALPHABET ? "" : columnName(column / ALPHABET - 1))
        + (char) ('a' + column % ALPHABET);
  }
}
