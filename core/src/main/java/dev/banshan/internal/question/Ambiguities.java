package dev.banshan.internal.question;

import dev.banshan.internal.game.Signature;
import dev.banshan.internal.io.Encoding;
import dev.banshan.internal.io.Grouping;
import dev.banshan.internal.io.Typography;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Refuses typed values that {@link ValueReader} could read, but perhaps not as they were meant: an
 * empty cell, digits that may be one number or several, and what a spreadsheet has changed.
 */
final class Ambiguities {
  /** Apart, so that plain numbers never pay for compiling them. */
  private static final class Patterns {
    /** #N/A, #DIV/0! and their translations, or the row of # that a narrow column shows. */
    static final Pattern ERROR_CELL =
        Pattern.compile(
            "#(?:[¡¿]?\\p{Lu}[\\p{Lu}/0_.]*[!?]|\\p{Lu}/\\p{Lu}|NV|(?i:n/a))(?=$|[\\s,;\"])"
                + "|#{3,}+(?=\"?[\\t,;]+[^\\t,;])");

    static final Pattern FLOAT = Pattern.compile("[-+]?\\d(?:\\.(\\d+))?[eE]\\+(\\d{1,7})");
    static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d|\\d\\d-\\d\\d-\\d{4}");
  }

  /** Spreadsheets write a number with an exponent, and six digits at most, from 10^11. */
  private static final int LEAST_ROUNDED_EXPONENT = 11;

  /** What was seen between one pair of brackets, or outside all of them. */
  private static final class Level {
    boolean commas;
    boolean spacedCommas;
    boolean cells;
    @Nullable String bySpaces;
    @Nullable String byCommas;
    @Nullable String decimal;

    /** Digits that are parted in one way, among values parted in another, may be one number. */
    void refuseMixed() {
      if (bySpaces != null && (commas || cells)) {
        throw doubt(bySpaces);
      }
      if (byCommas != null && (spacedCommas || cells)) {
        throw doubt(byCommas);
      }
      if (decimal != null && cells) {
        throw new BadInput(
            Text.of("question.ambiguities.couldDecimalFraction", BadInput.excerpt(decimal)));
      }
    }
  }

  private final String text;
  private final Deque<Level> outer = new ArrayDeque<>(0);
  private Level level = new Level();
  private int afterSpaceRun;
  private int afterCommaRun;

  private Ambiguities(String text) {
    this.text = text;
  }

  /** The text in ASCII, if it holds nothing ambiguous. Takes time linear in its length. */
  static String checked(String typed) {
    Grouping.refuseTypeset(typed, ", ");
    String text = Typography.ascii(typed);
    new Ambiguities(text).scan();
    return text;
  }

  /**
   * A quick test for most lines with nothing ambiguous: digits, lone spaces and commas, and no
   * group of 3.
   */
  static boolean isPlain(String line) {
    for (int from = 0; ; ) {
      int end = Grouping.afterDigits(line, from);
      if (end == from || (from > 0 && end == from + 3)) {
        return false;
      }
      if (end == line.length()) {
        return true;
      }
      if (line.charAt(end) != ' ' && line.charAt(end) != ',') {
        return false;
      }
      from = end + 1;
    }
  }

  /** The text up to a comment, which begins with a {@code #} at the start or after a space. */
  static String uncommented(String typed) {
    String text = Typography.ascii(typed);
    for (int at = text.indexOf('#'); at >= 0; at = text.indexOf('#', at + 1)) {
      if (at == 0 || Character.isWhitespace(text.charAt(at - 1))) {
        if (isErrorCell(text, at)) {
          String cell = text.substring(at).split("[\\s,;\"]", 2)[0];
          throw new BadInput(
              Text.of("question.ambiguities.spreadsheetErrorNo", BadInput.excerpt(cell)));
        }
        return typed.substring(0, at);
      }
    }
    return typed;
  }

  static boolean isErrorCell(String text, int at) {
    return Patterns.ERROR_CELL.matcher(text).region(at, text.length()).lookingAt();
  }

  static BadInput emptyCell() {
    return new BadInput(Text.of("question.ambiguities.cellEmptySo"));
  }

  static BadInput doubt(String run) {
    return new BadInput(Grouping.doubt(run, ", "));
  }

  private void scan() {
    int previous = -1;
    int previousEnd = -1;
    for (int at = gap(0, true); at < text.length(); ) {
      char c = text.charAt(at);
      int end = at + 1;
      boolean opens = "([{".indexOf(c) >= 0;
      if (opens) {
        if (outer.size() > ValueReader.MOST_BRACKETS) {
          throw ValueReader.tooDeep();
        }
        outer.push(level);
        level = new Level();
      } else if (")]}".indexOf(c) >= 0) {
        level.refuseMixed();
        level = outer.isEmpty() ? level : outer.pop();
      } else {
        end = word(at);
        if (c == '+' && end > at + 1 && previous >= 0) {
          refuseSign(previous, previousEnd, at, end);
        }
      }
      previous = opens ? -1 : at;
      previousEnd = end;
      at = gap(end, opens);
    }
    level.refuseMixed();
  }

  /** Passes the separators at {@code from}. Those at the very end are padding. */
  private int gap(int from, boolean first) {
    int commas = 0;
    int semicolons = 0;
    int tabs = 0;
    int end = from;
    for (; end < text.length() && ValueReader.isSeparator(text.charAt(end)); end++) {
      char c = text.charAt(end);
      commas += c == ',' ? 1 : 0;
      semicolons += c == ';' ? 1 : 0;
      tabs += c == '\t' ? 1 : 0;
    }
    if (end == text.length()) {
      return end;
    }
    int marks = commas + semicolons;
    if (first ? marks > 0 : marks > 1 || (marks == 0 && tabs > 1)) {
      throw emptyCell();
    }
    level.commas |= commas > 0;
    level.spacedCommas |= commas > 0 && end > from + 1;
    level.cells |= semicolons > 0 || (!first && commas == 0 && tabs > 0);
    return end;
  }

  private int word(int from) {
    int end = from;
    boolean plain = true;
    for (; !endsWord(end); end++) {
      char c = text.charAt(end);
      if (Encoding.isStray(c)) {
        throw new BadInput(Encoding.STRAY);
      }
      plain &= c >= '0' && c <= '9';
    }
    int value = from;
    if (!plain) {
      String word = text.substring(from, end);
      value += word.lastIndexOf('=') + 1;
      refuseChanged(text.substring(value, end));
    }
    int digits = end;
    while (digits > value && Grouping.isDigit(text, digits - 1)) {
      digits--;
    }
    if (digits < end
        && Grouping.isDigit(text, end + 1)
        && (digits == value || !Character.isLetter(text.charAt(digits - 1)))) {
      boolean whole = digits == value || (digits == value + 1 && text.charAt(value) == '-');
      if (text.charAt(end) == ' ') {
        spaceRun(digits);
      } else if (text.charAt(end) == ',') {
        commaRun(digits, whole && !text.startsWith(",", from - 1));
      }
    }
    return end;
  }

  private boolean endsWord(int at) {
    if (at == text.length()) {
      return true;
    }
    char c = text.charAt(at);
    return (c < '0' || c > '9') && (ValueReader.isSeparator(c) || "()[]{}".indexOf(c) >= 0);
  }

  private void spaceRun(int from) {
    int end = from < afterSpaceRun ? from : Grouping.end(text, from, ' ');
    if (end > from) {
      afterSpaceRun = end;
      level.bySpaces = unpadded(from, end);
    }
  }

  /** {@code first} is whether the digits are a whole value, with no comma straight before it. */
  private void commaRun(int from, boolean first) {
    int end = from < afterCommaRun ? from : Grouping.end(text, from, ',');
    if (end > from) {
      afterCommaRun = end;
      String run = unpadded(from, end);
      if (first && !continues(end)) {
        if (outer.isEmpty()) {
          throw doubt(run);
        }
        level.byCommas = run;
      }
    } else if (first) {
      int stop = Grouping.afterDigits(text, from) + 1;
      while (!endsWord(stop)) {
        stop++;
      }
      level.decimal = continues(stop) ? level.decimal : text.substring(from, stop);
    }
  }

  private boolean continues(int at) {
    return text.startsWith(",", at) && !endsWord(at + 1);
  }

  private String unpadded(int from, int end) {
    String run = text.substring(from, end);
    if (Grouping.padded(text, from, end)) {
      throw doubt(run);
    }
    return run;
  }

  /** {@code 10^100 +1} may be one number, while {@code -3 +5} is two with their signs. */
  private void refuseSign(int previous, int previousEnd, int from, int end) {
    String before = text.substring(previous, previousEnd);
    if (from > previousEnd
        && text.substring(previousEnd, from).chars().allMatch(c -> c == ' ')
        && (Character.isDigit(before.charAt(0)) || before.equals(")") || before.matches(".+=.+"))) {
      String first = BadInput.excerpt(before);
      String second = BadInput.excerpt(text.substring(from + 1, end));
      throw new BadInput(Text.of("question.ambiguities.couldOneNumber", first, second));
    }
  }

  private static void refuseChanged(String value) {
    if (value.length() == 10 && value.contains("-") && Patterns.DATE.matcher(value).matches()) {
      throw new BadInput(Text.of("question.ambiguities.looksLikeDate", value));
    }
    if (!value.contains("E+") && !value.contains("e+")) {
      return;
    }
    Matcher number = Patterns.FLOAT.matcher(value);
    if (number.matches()) {
      int decimals = number.group(1) == null ? 0 : number.group(1).length();
      int exponent = Integer.parseInt(number.group(2));
      if (exponent > decimals && exponent >= LEAST_ROUNDED_EXPONENT) {
        throw new BadInput(
            Text.of(
                "question.ambiguities.mayBeenRounded",
                BadInput.excerpt(value),
                BadInput.excerpt(value.replace("+", ""))));
      }
    }
  }

  /** As {@link #checked(String)}, for the values of a game, whose rows are not numbers. */
  static String checked(Signature signature, String typed) {
    checked(Rows.masked(signature, typed));
    return Typography.ascii(typed);
  }

  /**
   * As {@link #uncommented(String)}, for the values of a game, whose rows may begin with a {@code
   * #}.
   */
  static String uncommented(Signature signature, String typed) {
    return typed.substring(0, uncommented(Rows.masked(signature, typed)).length());
  }
}
