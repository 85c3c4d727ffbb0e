package dev.banshan.internal.question;

import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Signature;
import dev.banshan.internal.io.Typography;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.work.Budget;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the lines of a batch, which are typed positions or the rows of a spreadsheet. */
public final class BatchRows {
  public enum Kind {
    /** Blank, a comment, or the same header again. */
    NOTHING,
    /** A new header, by which the rows below it are read. */
    HEADER,
    POSITION
  }

  private static final int LONGEST_HEADER = 100_000;

  private final Questions questions;
  private final Ruleset rules;
  private final List<String> shared;
  private final boolean misere;
  private @Nullable Header header;

  /** {@code shared} is what the command line puts before each line. */
  public BatchRows(Questions questions, Ruleset rules, List<String> shared, boolean misere) {
    this.questions = questions;
    this.rules = rules;
    this.shared = questions.words(rules, shared);
    this.misere = misere;
  }

  /** Says what the next line is, and remembers it if it is a header. */
  public Kind classify(String line) {
    if (!line.isEmpty() && Header.beginsValue(line.charAt(0))) {
      return Kind.POSITION;
    }
    String text = Typography.ascii(line);
    int at = 0;
    while (at < text.length() && ValueReader.isSeparator(text.charAt(at))) {
      at++;
    }
    if (at == text.length()) {
      return Kind.NOTHING;
    }
    char first = text.charAt(at);
    if (Header.beginsValue(first) || beginsWithRow(text, at)) {
      return Kind.POSITION;
    }
    if (first == '\u001A' || text.startsWith("```") || isSeparatorNote(text)) {
      return Kind.NOTHING;
    }
    if (first != '#' && text.indexOf('=') >= 0 && isNamed(text, at)) {
      return Kind.POSITION;
    }
    if (first == '#'
        && (Ambiguities.isErrorCell(text, at) || (header != null && header.isRow(text)))) {
      boolean sameHeader = header != null && text.startsWith("#" + header.delimiter());
      return sameHeader ? Kind.NOTHING : Kind.POSITION;
    }
    // A column of row numbers is often headed by # alone.
    if (first == '#' && !text.substring(at).matches("#\"?[,;].*")) {
      return Kind.NOTHING;
    }
    Optional<Header> found =
        text.length() > LONGEST_HEADER || text.chars().noneMatch(Character::isLetter)
            ? Optional.empty()
            : Header.of(rules.signature(), text.split("\\s#\\s", 2)[0]);
    if (found.isEmpty()) {
      return first == '#' ? Kind.NOTHING : Kind.POSITION;
    }
    Kind kind = found.get().equals(header) ? Kind.NOTHING : Kind.HEADER;
    header = found.get();
    return kind;
  }

  /** A header may begin with a name that is also a row, but then it has other names too. */
  private boolean beginsWithRow(String text, int at) {
    Signature signature = rules.signature();
    return Rows.isRow(signature, text.substring(at, ValueReader.endOfWord(text, at)))
        && (text.length() > LONGEST_HEADER
            || Header.of(signature, Rows.masked(signature, text).split("\\s#\\s", 2)[0]).isEmpty());
  }

  /** Excel's first line, such as {@code sep=;}. */
  private static boolean isSeparatorNote(String text) {
    return text.startsWith("sep=") && text.length() == 5 && ValueReader.isSeparator(text.charAt(4));
  }

  /** Whether the word at {@code from} has an = in it, as {@code k=3} has. */
  private static boolean isNamed(String text, int from) {
    int at = from;
    while (Character.isLetterOrDigit(text.charAt(at))) {
      at++;
    }
    return text.charAt(at) == '=';
  }

  /** Whether a row under a header ends inside a quoted cell, and so goes on in the next line. */
  public boolean goesOn(String line) {
    if (header == null || line.indexOf('"') < 0) {
      return false;
    }
    if (line.chars().filter(c -> c == '"').count() % 2 == 0 || line.startsWith("# ")) {
      return false;
    }
    try {
      CsvCells.of(line, header.delimiter());
      return false;
    } catch (BadInput unclosed) {
      return true;
    }
  }

  /** Reads a line of the kind {@link Kind#POSITION}. */
  public Question read(String line, Budget budget) {
    String values = header == null ? inOrder(line, budget) : header.values(asciiMarks(line));
    return questions.read(rules, shared, values, misere, budget);
  }

  /**
   * Full-width commas and semicolons part cells too; odd spaces stay, for {@link Ambiguities} to
   * see.
   */
  private static String asciiMarks(String line) {
    return line.replace('，', ',').replace('；', ';').replace('、', ',').replace('\u3000', ' ');
  }

  private String inOrder(String line, Budget budget) {
    if (Ambiguities.isPlain(line)) {
      return line;
    }
    String row = asciiMarks(Ambiguities.uncommented(rules.signature(), line));
    char delimiter = row.indexOf('"') < 0 ? ' ' : CsvCells.delimiter(row);
    if (delimiter != ' ') {
      List<String> cells = CsvCells.withWholeLists(CsvCells.of(row, delimiter), delimiter);
      List<String> masked =
          cells.stream().map(cell -> Rows.masked(rules.signature(), cell)).toList();
      for (int i = 0; delimiter == ',' && i < cells.size(); i++) {
        CsvCells.refuseCutNumber(masked, i);
      }
      row = String.join(";", cells);
    }
    String values = Ambiguities.checked(rules.signature(), row);
    if (values.startsWith("\t") && values.strip().contains("\t")) {
      throw Ambiguities.emptyCell();
    }
    // Empty cells at the edge are padding, unless a default or the opening would take their place.
    if (hasEmptyEdge(values, row.length() < line.length() && delimiter == ' ')
        && !values.contains(" + ")
        && !shared.contains("+")
        && ValueReader.parse(rules.signature(), String.join(" ", shared) + " " + values, budget)
                .size()
            < rules.signature().variables().size()) {
      throw Ambiguities.emptyCell();
    }
    return values;
  }

  /** A tab before a comment is only a space. */
  private static boolean hasEmptyEdge(String values, boolean commented) {
    for (int at = values.length() - 1; at >= 0; at--) {
      char c = values.charAt(at);
      if (c == ',' || c == ';' || (c == '\t' && !commented)) {
        return true;
      }
      if (!Character.isWhitespace(c)) {
        break;
      }
    }
    return values.startsWith("\t");
  }
}
