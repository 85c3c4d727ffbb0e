package dev.banshan.internal.lang.syntax;

import dev.banshan.internal.text.Text;
import java.util.Arrays;
import java.util.List;

/** Advice for the habits that people bring from other languages, by where a word was met. */
public enum Hints {
  ANYWHERE(
      hint("lang.hints.compareWrite", "="),
      hint("lang.hints.remainderWritten", "mod"),
      hint("lang.hints.rangeWrittenN", "to")),
  LINE_START(
      hint("lang.hints.commentBegins", "/"),
      hint("lang.hints.goesEndFirst", "misere", "misère", "score")),
  LINE_END(hint("lang.hints.clausesFollowTarget", "for", "if")),
  AFTER_TARGET(
      hint("lang.hints.eachKindMove", "or", ","),
      hint("lang.hints.wholeStateGoes", "-", "*", "/", "%", "**")),
  AFTER_CLAUSES(
      hint("lang.hints.conditionFollowsIf", "where", ",", "while", "when"),
      hint("lang.hints.giveOtherCase", "else"),
      hint("lang.hints.lineBeginsCondition", "->")),
  AFTER_LOOP_VARIABLE(hint("lang.hints.loopOneVariable", ",")),
  FUNCTION(
      hint("lang.hints.powerWrittenB", "pow"),
      hint("lang.hints.divisionRoundsDown", "floor", "int"),
      hint("lang.hints.roundBUp", "ceil"),
      hint("lang.hints.parentVP", "parent"),
      hint("lang.hints.listReversed", "reverse", "reversed"),
      hint("lang.hints.addEntryX", "append", "push"),
      hint("lang.hints.dropEntryI", "pop", "erase", "delete", "del"),
      hint("lang.hints.chooseSubsetsSubsets", "combinations", "powerset"),
      hint("lang.hints.loopOverIndices", "enumerate", "zip"));

  private record Hint(String key, List<String> words) {}

  @SuppressWarnings("ImmutableEnumChecker") // Never changed.
  private final Hint[] hints;

  Hints(Hint... hints) {
    this.hints = hints;
  }

  private static Hint hint(String key, String... words) {
    return new Hint(key, List.of(words));
  }

  /** The advice after a semicolon, to end a message, or else the given ending. */
  public Text about(String word, Text otherwise) {
    return Arrays.stream(hints)
        .filter(hint -> hint.words().contains(word))
        .map(hint -> Text.of(hint.key()))
        .findFirst()
        .orElse(otherwise);
  }

  /** For a {@code let} line that may have been meant as a clause of the move above it. */
  public static Text localName() {
    return Text.of("lang.hints.letBeginsLine");
  }
}
