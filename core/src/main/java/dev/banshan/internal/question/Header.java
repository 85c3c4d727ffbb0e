package dev.banshan.internal.question;

import dev.banshan.internal.game.Signature;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.io.Typography;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A row of names, which says what each column of a batch holds. As in the CSV of a table, {@code
 * a[0]} is an entry of a list and {@code n1} is a heap of a sum.
 *
 * @param titles every cell of the row
 * @param columns the columns that have the game's names, for each variable
 */
record Header(
    Signature signature, char delimiter, List<String> titles, Map<Variable, List<Column>> columns) {
  /** {@code entry} counts from 0 in a list or a sum, and is {@link #WHOLE} for a whole value. */
  record Column(int index, int entry) {}

  private static final int WHOLE = -1;
  private static final Pattern ENTRY = Pattern.compile("(.+?)(?:\\[(\\d{1,6})]|([1-9]\\d{0,5}))");
  private static final Pattern NOTE = Pattern.compile("(?:\\[])++$| \\([^()]*+\\)$");

  /** The header that a line is, if it has the game's names, and more of them than of numbers. */
  static Optional<Header> of(Signature signature, String line) {
    String text = Typography.ascii(line);
    char delimiter = CsvCells.delimiter(text);
    List<String> titles;
    try {
      titles = CsvCells.of(text, delimiter);
    } catch (BadInput badQuotes) {
      return Optional.empty();
    }
    Map<Variable, List<Column>> columns = new LinkedHashMap<>();
    int numbers = 0;
    for (int i = 0; i < titles.size(); i++) {
      String title = NOTE.matcher(titles.get(i)).replaceFirst("");
      numbers += !title.isEmpty() && beginsValue(title.charAt(0)) ? 1 : 0;
      Optional<Variable> variable = Binding.variable(signature, title);
      int entry = WHOLE;
      Matcher parts = ENTRY.matcher(title);
      if (variable.isEmpty() && parts.matches()) {
        boolean indexed = parts.group(2) != null;
        entry = indexed ? Integer.parseInt(parts.group(2)) : Integer.parseInt(parts.group(3)) - 1;
        variable =
            Binding.variable(signature, parts.group(1))
                .filter(
                    v ->
                        v.depth() > 0
                            || (!indexed && signature.oneHeap() && signature.state().contains(v)));
      }
      if (variable.isPresent()) {
        columns.computeIfAbsent(variable.get(), v -> new ArrayList<>()).add(new Column(i, entry));
      }
    }
    columns.values().forEach(list -> list.sort(Comparator.comparingInt(Column::entry)));
    int known = columns.values().stream().mapToInt(List::size).sum();
    // A sentence may well hold a word such as "a".
    boolean sentence = delimiter == ' ' && 2 * known < titles.size();
    return known > numbers && !sentence
        ? Optional.of(new Header(signature, delimiter, titles, columns))
        : Optional.empty();
  }

  static boolean beginsValue(char c) {
    return (c >= '0' && c <= '9') || "([{-+".indexOf(c) >= 0;
  }

  /** The cells of a row. Under a single name, the row is one cell. */
  private List<String> cells(String row) {
    if (titles.size() == 1) {
      return List.of(row.replace('"', ' ').strip());
    }
    List<String> cells = CsvCells.of(row, delimiter);
    if (cells.size() > titles.size()) {
      cells =
          CsvCells.withWholeLists(
              CsvCells.of(Ambiguities.uncommented(signature, row), delimiter), delimiter);
    }
    return cells;
  }

  /** Whether a row that begins with # has it in a column that is passed over. */
  boolean isRow(String line) {
    return delimiter != ' '
        && !line.startsWith("# ")
        && columns.values().stream().flatMap(List::stream).noneMatch(c -> c.index() == 0)
        && line.chars().filter(c -> c == delimiter).count() >= titles.size() - 1;
  }

  /** A row as it would be typed with names: {@code k=3 n=8}. It holds nothing ambiguous. */
  String values(String row) {
    List<String> cells = cells(row);
    StringJoiner values = new StringJoiner(" ");
    int width = titles.size();
    for (Map.Entry<Variable, List<Column>> named : columns.entrySet()) {
      Variable variable = named.getKey();
      List<Column> list = named.getValue();
      if (list.size() > 1 || list.get(0).entry() != WHOLE) {
        values.add(entries(variable, list, cells));
        continue;
      }
      int index = list.get(0).index();
      String cell = cell(cells, index);
      if (variable.depth() > 0) {
        // A list may go on through the columns after it that have no name.
        int end = index + 1;
        while (end < cells.size() && (end >= titles.size() || titles.get(end).isEmpty())) {
          refuseCutNumber(cells, end++);
        }
        width = Math.max(width, end);
        cell = cell + ";" + String.join(";", cells.subList(index + 1, end));
      }
      values.add(
          variable.name()
              + "="
              + (isWord(variable, cell)
                  ? word(variable, cell)
                  : value(cell, variable.depth(), index)));
    }
    for (int i = width; i < cells.size(); i++) {
      if (!cells.get(i).isEmpty()) {
        throw otherWidth(cells);
      }
    }
    if (delimiter == ' ' && cells.size() < titles.size()) {
      throw otherWidth(cells);
    }
    return values.toString();
  }

  private BadInput otherWidth(List<String> cells) {
    return new BadInput(Text.of("question.header.headerColumnsRow", titles.size(), cells.size()));
  }

  private String entries(Variable variable, List<Column> list, List<String> cells) {
    StringJoiner entries = new StringJoiner(" ");
    boolean word = isWord(variable, cell(cells, list.get(0).index()));
    for (int i = 0; i < list.size(); i++) {
      Column column = list.get(i);
      if (column.entry() != i) {
        throw new BadInput(
            column.entry() < i
                ? Text.of("question.header.headerGivesTwice", variable.name())
                : Text.of("question.header.headerLacksEntry", titles.get(column.index())));
      }
      int depth = Math.max(0, variable.depth() - 1);
      String cell = cell(cells, column.index());
      entries.add(word ? cell : value(cell, depth, column.index()));
    }
    return variable.depth() == 0
        ? entries.toString()
        : variable.name() + "=" + (word ? word(variable, entries.toString()) : "[" + entries + "]");
  }

  private static boolean isWord(Variable variable, String cell) {
    return variable.letters() != null
        && Typography.ascii(cell).chars().noneMatch(c -> c == '[' || c == '{');
  }

  /** The one word that a row's cells make. */
  private static String word(Variable variable, String cells) {
    String text = Typography.ascii(cells).replaceAll("[\\s,;\"]++", " ").strip();
    String word = Rows.joined(variable, List.of(text.split(" ")));
    if (word == null || word.contains("=")) {
      throw new BadInput(
          Text.of("question.header.cellMustHoldOne", variable.name(), BadInput.excerpt(text)));
    }
    return word;
  }

  private String cell(List<String> cells, int index) {
    if (index >= cells.size()) {
      throw otherWidth(cells);
    }
    refuseCutNumber(cells, index);
    String cell = Ambiguities.uncommented(signature, cells.get(index));
    if (cell.isBlank()) {
      throw new BadInput(Text.of("question.header.cellEmpty", titles.get(index)));
    }
    return cell;
  }

  private void refuseCutNumber(List<String> cells, int index) {
    if ((delimiter == ',' || delimiter == ' ') && !Rows.isRow(signature, cells.get(index))) {
      CsvCells.refuseCutNumber(cells, index);
    }
  }

  /** One value, with the outer brackets that a cell may leave off a list. */
  private String value(String cell, int depth, int index) {
    String text = Ambiguities.checked(cell).strip();
    if (depth > 0) {
      text = text.replaceFirst("(?<![;\\s])[;\\s]++$", "").replaceFirst("^\\(([^()]*)\\)$", "$1");
      String bare = text.replace(" ", "").replace('{', '[');
      return bare.startsWith("[".repeat(depth)) || bare.equals("[]") ? text : "[" + text + "]";
    }
    for (int i = 0; i < text.length(); i++) {
      if (ValueReader.isSeparator(text.charAt(i)) || text.charAt(i) == '=') {
        throw new BadInput(
            Text.of("question.header.cellMustHold", titles.get(index), BadInput.excerpt(text)));
      }
    }
    return text;
  }
}
