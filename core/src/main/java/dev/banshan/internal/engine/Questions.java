package dev.banshan.internal.engine;

import dev.banshan.internal.game.Budget;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.game.Question;
import dev.banshan.internal.game.Ruleset;
import dev.banshan.internal.math.BadInput;
import dev.banshan.internal.math.Typography;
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
    List<String> rest = new ArrayList<>();
    for (String word : words.subList(1, words.size())) {
      rest.addAll(word.endsWith(".game") && !word.contains(" + ") ? List.of(word) : split(word));
    }
    return read(game(words.get(0)), rest, misere, budget);
  }

  /** Reads what is typed after a game's name. */
  public Question read(Ruleset first, String values, boolean misere, Budget budget) {
    return read(first, split(values), misere, budget);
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
        throw new BadInput("a '+' needs a position on each side");
      }
      boolean inSum = from > 0 || end < words.size();
      if (from > 0 && namesGame(words.subList(from, end))) {
        rules = game(words.get(from++));
      }
      try {
        String values = String.join(" ", words.subList(from, end));
        parts.addAll(Binding.positions(rules, ValueReader.read(values), budget));
      } catch (BadInput e) {
        throw inSum ? inPart(parts.size() + 1, e) : e;
      }
      from = end + 1;
    }
    return Question.of(parts, misere);
  }

  private static BadInput inPart(int number, BadInput cause) {
    return new BadInput(
        "part %d of the sum: %s (a '+' between spaces joins a sum; in a number, write 10^9+7)"
            .formatted(number, cause.getMessage()));
  }

  private static boolean namesGame(List<String> words) {
    String word = words.get(0);
    boolean assigned = word.contains("=") || (words.size() > 1 && words.get(1).startsWith("="));
    return word.endsWith(".game")
        || word.contains("/")
        || (Character.isLetter(word.charAt(0)) && !assigned);
  }

  /** Whether a line holds only spaces, empty cells of a spreadsheet, or a comment. */
  public static boolean isBlank(String line) {
    String text = Typography.ascii(line);
    int at = 0;
    while (at < text.length() && ValueReader.isSeparator(text.charAt(at))) {
      at++;
    }
    return at == text.length() || text.charAt(at) == '#';
  }

  /** The words of a line, up to any comment. */
  private static List<String> split(String line) {
    String text = Typography.ascii(line);
    List<String> words = new ArrayList<>();
    for (int from = 0; from < text.length() && text.charAt(from) != '#'; from++) {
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
