package dev.banshan.internal.question;

import dev.banshan.internal.game.Signature;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Splits typed text into values: numbers and lists, bare or named, parted by spaces or commas. */
public final class ValueReader {
  /**
   * A value as it was typed, with its name if it was given one. In a game with letters, a word
   * stays unread, since only its variable tells whether {@code 011} is a row or a number.
   */
  public record Item(@Nullable String name, @Nullable Value read, String word) {
    public Item(@Nullable String name, Value value) {
      this(name, value, "");
    }

    /** The value, with a word read as a number. */
    public Value value() {
      return read != null ? read : Value.of(Numerals.parse(word));
    }
  }

  private static final int MAX_NESTING = 8;

  /** The most brackets open at once, counting those inside a number. */
  static final int MOST_BRACKETS = 64;

  private final String text;
  private final List<Variable> lettered;
  private final Budget budget;
  private final Runnable check;
  private final List<Item> items = new ArrayList<>();
  private int at;

  private ValueReader(String text, List<Variable> lettered, Budget budget) {
    this.lettered = lettered;
    this.text = text;
    this.budget = budget;
    this.check = budget::check;
  }

  /** Reads {@code 3, 5}, {@code (3,5)}, {@code b=5 a=3}, {@code 7 [1,2]} or <code>{1,2}</code>. */
  public static List<Item> read(String text, Budget budget) {
    return new ValueReader(Ambiguities.checked(text), List.of(), budget).all();
  }

  /** The same for the values of a game, which may have letters. */
  public static List<Item> read(Signature signature, String text, Budget budget) {
    return parse(signature, Ambiguities.checked(signature, text), budget);
  }

  /** Reads text that {@link Ambiguities} has checked. */
  static List<Item> parse(Signature signature, String text, Budget budget) {
    return new ValueReader(text, signature.lettered(), budget).all();
  }

  private List<Item> all() {
    group(0);
    return items;
  }

  private void group(int depth) {
    while (skipSeparators()) {
      if (text.charAt(at) == ')' && depth > 0) {
        at++;
        return;
      }
      if (!atRow() && opensGroup()) {
        at++;
        group(deeper(depth));
      } else {
        String name = name();
        boolean word = !lettered.isEmpty() && "[{".indexOf(text.charAt(at)) < 0;
        items.add(word ? new Item(name, null, word()) : new Item(name, value(depth)));
      }
    }
    if (depth > 0) {
      throw new BadInput(Text.of("question.valueReader.neverClosed", '('));
    }
  }

  private boolean atRow() {
    return !lettered.isEmpty() && Rows.isRow(lettered, text.substring(at, endOfWord(text, at)));
  }

  private String word() {
    budget.tick();
    if (!atRow()) {
      return numeral();
    }
    int from = at;
    at = endOfWord(text, from);
    return text.substring(from, at);
  }

  static int endOfWord(String text, int from) {
    int end = from;
    while (end < text.length() && !isSeparator(text.charAt(end))) {
      end++;
    }
    return end;
  }

  /** Tells the bracket of {@code (3,5)} from that of {@code (2+3)*4}. */
  private boolean opensGroup() {
    if (text.charAt(at) != '(') {
      return false;
    }
    int open = 0;
    for (int i = at; i < text.length(); i++) {
      open += text.charAt(i) == '(' ? 1 : text.charAt(i) == ')' ? -1 : 0;
      if (open == 0) {
        return i + 1 == text.length() || "+-*^×".indexOf(text.charAt(i + 1)) < 0;
      }
    }
    return true;
  }

  private @Nullable String name() {
    int end = at;
    while (end < text.length() && isNamePart(text.charAt(end), end == at)) {
      end++;
    }
    int sign = afterSpaces(end);
    if (end == at || !text.startsWith("=", sign)) {
      return null;
    }
    String name = text.substring(at, end);
    at = afterSpaces(sign + 1);
    if (at == text.length()) {
      throw new BadInput(Text.of("question.valueReader.noValue", BadInput.excerpt(name)));
    }
    return name;
  }

  private static boolean isNamePart(char c, boolean first) {
    return c == '_' || (first ? Character.isLetter(c) : Character.isLetterOrDigit(c));
  }

  private Value value(int depth) {
    budget.tick();
    char opener = text.charAt(at);
    if (opener != '[' && opener != '{') {
      return Value.of(Numerals.parse(numeral(), check));
    }
    at++;
    int inside = deeper(depth);
    List<Value> entries = new ArrayList<>();
    while (skipSeparators()) {
      if (text.charAt(at) == (opener == '[' ? ']' : '}')) {
        at++;
        return Value.of(entries);
      }
      entries.add(value(inside));
    }
    throw new BadInput(Text.of("question.valueReader.neverClosed", opener));
  }

  private String numeral() {
    int from = at;
    int open = 0;
    for (; at < text.length(); at++) {
      char c = text.charAt(at);
      if (isSeparator(c)
          || c == '['
          || c == ']'
          || c == '{'
          || c == '}'
          || (c == ')' && open == 0)) {
        break;
      }
      open += c == '(' ? 1 : c == ')' ? -1 : 0;
    }
    if (at == from) {
      throw new BadInput(Text.of("question.valueReader.standsWhereNumber", text.charAt(at)));
    }
    return text.substring(from, at);
  }

  static BadInput tooDeep() {
    return new BadInput(Text.of("question.valueReader.bracketsNestedMore", MAX_NESTING));
  }

  private static int deeper(int depth) {
    if (depth == MAX_NESTING) {
      throw tooDeep();
    }
    return depth + 1;
  }

  private int afterSpaces(int from) {
    int end = from;
    while (end < text.length() && Character.isWhitespace(text.charAt(end))) {
      end++;
    }
    return end;
  }

  private boolean skipSeparators() {
    while (at < text.length() && isSeparator(text.charAt(at))) {
      at++;
    }
    return at < text.length();
  }

  /** Quotes count, since spreadsheets put them round cells. */
  static boolean isSeparator(char c) {
    return c == ',' || c == ';' || c == '"' || Character.isWhitespace(c);
  }
}
