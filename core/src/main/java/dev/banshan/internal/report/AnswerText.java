package dev.banshan.internal.report;

import dev.banshan.internal.answer.Answer;
import dev.banshan.internal.answer.Status;
import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Move;
import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Variable;
import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.search.Sums;
import dev.banshan.internal.value.Valued;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;

/** An answer for people to read. */
public final class AnswerText {
  private static final int WIDTH = 96;
  private static final int LONGEST_POSITION = 240;

  private final Answer answer;
  private final boolean whole;
  private final Function<BigInteger, String> numerals;

  /** Unless {@code whole}, huge numbers and long positions are shortened. */
  public AnswerText(Answer answer, int radix, boolean whole) {
    this(answer, whole, Numerals.writer(radix, whole));
  }

  private AnswerText(Answer answer, boolean whole, Function<BigInteger, String> numerals) {
    this.answer = answer;
    this.whole = whole;
    this.numerals = numerals;
  }

  /** What was read, who wins, with which moves, and why. */
  public String full() {
    Answer guess = answer.guess();
    return heading()
        + "\n"
        + findings()
        + (guess == null ? "" : "\n" + new AnswerText(guess, whole, numerals).findings());
  }

  private String findings() {
    Verdict verdict = answer.verdict();
    StringBuilder out = new StringBuilder(wrap(headline()));
    for (Valued<?> value : verdict.values()) {
      value.line().ifPresent(line -> out.append(line.show(numerals)).append('\n'));
    }
    if (!answer.moves().isEmpty()) {
      out.append('\n').append(movesHeading()).append('\n');
      for (Move move : answer.moves()) {
        String text = "  " + move.text().show(numerals);
        String to = "  ->  " + clip(Sums.show(move.to()).show(numerals));
        out.append(text).append(text.length() + to.length() > WIDTH ? "\n  " : "");
        out.append(to).append('\n');
      }
    }
    return out.append('\n').append(wrap(answer.explanation().show(numerals))).toString();
  }

  /** One line of a batch, beginning with the outcome. */
  public String line() {
    Verdict verdict = answer.verdict();
    StringBuilder out = new StringBuilder(verdict.outcome().toString());
    out.append('\t').append(verdict.status()).append('\t');
    if (!answer.question().parts().isEmpty()) {
      out.append(clip(Sums.show(answer.question().parts()).show(numerals)));
    }
    if (!answer.moves().isEmpty()) {
      out.append('\t').append(answer.moves().get(0).text().show(numerals));
    }
    Answer guess = answer.guess();
    if (guess != null) {
      out.append("\tguess: ").append(guess.verdict().outcome());
    }
    return out.append('\n').toString();
  }

  private String heading() {
    StringJoiner parts = new StringJoiner(" + ");
    for (Position part : answer.question().parts()) {
      StringJoiner words = new StringJoiner(" ").add(part.rules().signature().name());
      List<Variable> variables = part.rules().signature().variables();
      for (int i = 0; i < variables.size(); i++) {
        words.add(variables.get(i).name() + "=" + part.values().get(i).show(numerals));
      }
      parts.add(words.toString());
    }
    int size = answer.question().parts().size();
    return (size > 1 ? "A sum of " + size + " games: " : "")
        + clip(parts.toString())
        + (answer.question().convention() == Convention.MISERE ? " (misère play)" : "");
  }

  private String result() {
    BigInteger score = answer.verdict().score();
    String margin =
        score == null
            ? ""
            : score.signum() == 0 ? " on a tie" : " by " + numerals.apply(score.abs());
    return switch (answer.verdict().outcome()) {
      case WIN -> "The player to move wins" + margin + ".";
      case LOSS -> "The player to move loses" + margin + ".";
      case DRAW -> "The game is a draw.";
      case UNKNOWN -> "The outcome is unknown.";
    };
  }

  private String headline() {
    if (answer.verdict().status() == Status.CHECKED) {
      return "A guess, NOT PROVED: " + result().toLowerCase(Locale.ROOT);
    }
    return (result() + " " + authority()).strip();
  }

  private String authority() {
    return switch (answer.verdict().method()) {
      case FORMULA -> "Proved by the game's theorem.";
      case SEARCH -> "Proved by complete search.";
      case TABLE -> "Proved by a table of all smaller heaps.";
      case PATTERN -> "Proved by a pattern that holds at every size.";
      case SUM ->
          answer.question().convention() == Convention.MISERE
              ? "Proved by the theorem on misère sums of subtraction games."
              : "Proved by the Sprague-Grundy theorem.";
      case NONE -> "";
    };
  }

  private String movesHeading() {
    String kind =
        answer.verdict().status() == Status.CHECKED
            ? "Suggested"
            : answer.verdict().score() != null
                ? "Best"
                : answer.verdict().outcome() == Outcome.DRAW ? "Drawing" : "Winning";
    int shown = answer.moves().size();
    BigInteger count = answer.moveCount();
    if (count != null && count.compareTo(BigInteger.valueOf(shown)) > 0) {
      return kind + " moves (" + shown + " of " + numerals.apply(count) + "):";
    }
    return kind + (shown == 1 ? " move:" : " moves:");
  }

  private String clip(String position) {
    return whole || position.length() <= LONGEST_POSITION
        ? position
        : position.substring(0, 100) + " … " + position.substring(position.length() - 40);
  }

  /** Breaks paragraphs at spaces into lines that fit a terminal, each ended by a line feed. */
  public static String wrap(String text) {
    StringBuilder out = new StringBuilder();
    for (String paragraph : text.split("\n", -1)) {
      int from = 0;
      while (paragraph.length() - from > WIDTH) {
        int space = paragraph.lastIndexOf(' ', from + WIDTH);
        space = space > from ? space : paragraph.indexOf(' ', from + WIDTH);
        if (space < 0) {
          break;
        }
        out.append(paragraph, from, space).append('\n');
        from = space + 1;
      }
      out.append(paragraph, from, paragraph.length()).append('\n');
    }
    return out.toString();
  }
}
