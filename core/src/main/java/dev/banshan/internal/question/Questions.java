package dev.banshan.internal.question;

import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.game.Signature;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Reads positions and sums as users type them: {@code bash 10 3 + wythoff 3 5 + 4 7}. */
public final class Questions {
  private final Function<String, Ruleset> games;
  private final Map<String, Ruleset> found = new HashMap<>();

  /** {@code games} finds the rules that a word names; each word is looked up once. */
  public Questions(Function<String, Ruleset> games) {
    this.games = games;
  }

  public Ruleset game(String word) {
    return found.computeIfAbsent(word, games);
  }

  /** Reads command-line words, the first of which names a game. */
  public Question read(List<String> words, boolean misere, Budget budget) {
    Ruleset first = game(words.get(0));
    return read(first, words(first, words.subList(1, words.size())), misere, budget);
  }

  /** Reads what is typed after a game's name. */
  public Question read(Ruleset first, String values, boolean misere, Budget budget) {
    Signature signature = first.signature();
    return read(
        first,
        List.of(),
        Ambiguities.checked(signature, Ambiguities.uncommented(signature, values)),
        misere,
        budget);
  }

  /** Reads {@link #words} and then text that {@link Ambiguities} has checked. */
  Question read(Ruleset first, List<String> before, String values, boolean misere, Budget budget) {
    if (before.isEmpty() && values.indexOf('+') < 0) {
      return Question.of(
          Binding.positions(first, ValueReader.parse(first.signature(), values, budget), budget),
          misere);
    }
    List<String> words = new ArrayList<>(before);
    words.addAll(split(values));
    return read(first, words, misere, budget);
  }

  /** Checks command-line arguments, and cuts them into words. A rule file's path stays whole. */
  List<String> words(Ruleset first, List<String> arguments) {
    Signature signature = first.signature();
    List<String> words = new ArrayList<>();
    StringBuilder values = new StringBuilder();
    for (String argument : arguments) {
      if (argument.endsWith(".game") && !argument.contains(" + ")) {
        words.addAll(split(Ambiguities.checked(signature, values.toString())));
        signature =
            !words.isEmpty() && words.get(words.size() - 1).equals("+")
                ? game(argument).signature()
                : signature;
        words.add(argument);
        values.setLength(0);
      } else {
        values.append(Ambiguities.uncommented(signature, argument).strip()).append(' ');
      }
    }
    words.addAll(split(Ambiguities.checked(signature, values.toString())));
    return words;
  }

  private Question read(Ruleset first, List<String> words, boolean misere, Budget budget) {
    List<Position> parts = new ArrayList<>();
    Ruleset rules = first;
    int from = 0;
    for (int end = 0; end <= words.size(); end++) {
      if (end < words.size() && !words.get(end).equals("+")) {
        continue;
      }
      if (from == end && !words.isEmpty()) {
        throw new BadInput(Text.of("question.questions.needsPositionEach"));
      }
      boolean inSum = from > 0 || end < words.size();
      if (from > 0
          && !Rows.isRow(rules.signature(), words.get(from))
          && namesGame(words.subList(from, end))) {
        rules = game(words.get(from++));
      }
      try {
        String values = String.join(" ", words.subList(from, end));
        parts.addAll(
            Binding.positions(rules, ValueReader.parse(rules.signature(), values, budget), budget));
      } catch (BadInput e) {
        throw inSum ? inPart(parts.size() + 1, e) : e;
      }
      from = end + 1;
    }
    return Question.of(parts, misere);
  }

  private static BadInput inPart(int number, BadInput cause) {
    return new BadInput(Text.of("question.questions.partSumBetween", number, cause.text()));
  }

  private static boolean namesGame(List<String> words) {
    String word = words.get(0);
    boolean assigned = word.contains("=") || (words.size() > 1 && words.get(1).startsWith("="));
    return word.endsWith(".game")
        || word.contains("/")
        || (Character.isLetter(word.charAt(0)) && !assigned);
  }

  private static List<String> split(String text) {
    List<String> words = new ArrayList<>();
    for (int from = 0; from < text.length(); from++) {
      int end = from;
      while (end < text.length() && !Character.isWhitespace(text.charAt(end))) {
        end++;
      }
      if (end > from) {
        words.add(text.substring(from, end));
      }
      from = end;
    }
    return words;
  }
}
