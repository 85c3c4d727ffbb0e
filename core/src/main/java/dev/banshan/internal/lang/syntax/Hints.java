package dev.banshan.internal.lang.syntax;

import java.util.Arrays;
import java.util.List;

/** Advice for the habits that people bring from other languages, by where a word was met. */
public enum Hints {
  ANYWHERE(
      hint("to compare, write ==", "="),
      hint("the remainder is written %", "mod"),
      hint("a range is written 1..n", "to")),
  LINE_START(
      hint("a comment begins with #", "/"),
      hint("it goes at the end of the first line", "misere", "misère", "score")),
  LINE_END(hint("clauses follow a target, as in -> (n-k) for k in 1..3 if k != 2", "for", "if")),
  AFTER_TARGET(
      hint("each kind of move has a '->' line of its own", "or", ","),
      hint("the whole state goes inside the brackets", "-", "*", "/", "%", "**")),
  AFTER_CLAUSES(
      hint("a condition follows 'if'", "where", ",", "while", "when"),
      hint("give the other case a '->' line of its own", "else"),
      hint("a line begins with '->', and its condition comes after the target", "->")),
  AFTER_LOOP_VARIABLE(
      hint("a loop has one variable, so loop over pairs d and use d[0] and d[1]", ",")),
  FUNCTION(
      hint("a power is written a ** b", "pow"),
      hint("division rounds down already", "floor", "int"),
      hint("to round a / b up, write (a + b - 1) / b", "ceil"));

  private record Hint(String advice, List<String> words) {}

  @SuppressWarnings("ImmutableEnumChecker") // Never changed.
  private final Hint[] hints;

  Hints(Hint... hints) {
    this.hints = hints;
  }

  private static Hint hint(String advice, String... words) {
    return new Hint(advice, List.of(words));
  }

  /** The advice after a semicolon, to end a message, or else the given ending. */
  public String about(String word, String otherwise) {
    return Arrays.stream(hints)
        .filter(hint -> hint.words().contains(word))
        .map(hint -> "; " + hint.advice())
        .findFirst()
        .orElse(otherwise);
  }
}
