package dev.banshan.internal.question;

import dev.banshan.internal.io.Grouping;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Cuts a row of a spreadsheet into its cells. */
final class CsvCells {
  private CsvCells() {}

  /** A tab, a semicolon or a comma: the first kind that parts the row. Otherwise a space. */
  static char delimiter(String row) {
    String text = row.strip();
    String kinds = " ,;\t";
    int best = 0;
    boolean quoted = false;
    for (int i = 0; i < text.length(); i++) {
      quoted ^= text.charAt(i) == '"';
      best = quoted ? best : Math.max(best, kinds.indexOf(text.charAt(i)));
    }
    return kinds.charAt(best);
  }

  /**
   * The cells, without their quotes and the spaces round them.
   *
   * @throws BadInput if a quoted cell is not closed, or goes on after its closing quote
   */
  static List<String> of(String row, char delimiter) {
    String text = delimiter == ' ' ? row.strip().replaceAll("\\s+", " ") : row;
    if (text.indexOf('"') >= 0) {
      return Quoted.cells(text, delimiter);
    }
    List<String> cells = new ArrayList<>();
    for (int from = 0; from <= text.length(); ) {
      int end = text.indexOf(delimiter, from);
      end = end < 0 ? text.length() : end;
      cells.add(text.substring(from, end).strip());
      from = end + 1;
    }
    return cells;
  }

  /** Apart, so that rows with no quote do not load the library. */
  private static final class Quoted {
    static List<String> cells(String row, char delimiter) {
      CSVFormat format =
          CSVFormat.RFC4180
              .builder()
              .setDelimiter(delimiter)
              .setIgnoreSurroundingSpaces(true)
              .setTrim(true)
              .get();
      try (CSVParser parser = CSVParser.parse(row, format)) {
        return parser.iterator().next().toList();
      } catch (IOException | UncheckedIOException e) {
        throw new BadInput(Text.of("question.csvCells.quotedCellDoes"));
      }
    }
  }

  /** Joins again the cells of a list that has no quotes round it, as in {@code 7,[1,3]}. */
  static List<String> withWholeLists(List<String> cells, char delimiter) {
    List<String> whole = new ArrayList<>();
    int from = 0;
    int open = 0;
    for (int i = 0; i < cells.size(); i++) {
      String cell = cells.get(i);
      if (open > 0 || cell.startsWith("[") || cell.startsWith("{")) {
        for (int at = 0; at < cell.length(); at++) {
          char c = cell.charAt(at);
          open += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
        }
      }
      if (open <= 0 || i == cells.size() - 1) {
        whole.add(String.join(String.valueOf(delimiter), cells.subList(from, i + 1)));
        from = i + 1;
        open = 0;
      }
    }
    return whole;
  }

  /** Refuses a cell such as {@code 000} that a comma may have cut from the cell before it. */
  static void refuseCutNumber(List<String> cells, int index) {
    if (index > 0 && cells.get(index).length() == 3 && cells.get(index).charAt(0) == '0') {
      String run = cells.get(index - 1) + "," + cells.get(index);
      if (Grouping.end(run, 0, ',') == run.length()) {
        throw Ambiguities.doubt(run);
      }
    }
  }
}
