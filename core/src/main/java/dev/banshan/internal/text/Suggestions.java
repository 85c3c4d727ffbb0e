package dev.banshan.internal.text;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Guesses which name was meant. */
public final class Suggestions {
  private Suggestions() {}

  /** The known name nearest to a mistyped one, if any is near. */
  public static Optional<String> nearest(String typed, Collection<String> known) {
    String word = typed.toLowerCase(Locale.ROOT);
    String best = null;
    int least = Math.min(4, word.length() / 3 + 2);
    for (String name : known) {
      String other = name.toLowerCase(Locale.ROOT);
      boolean begins = word.length() >= 3 && other.startsWith(word);
      if (begins || Math.abs(word.length() - other.length()) < least) {
        int distance = begins ? Math.min(1, distance(word, other)) : distance(word, other);
        if (distance < least && distance < word.length()) {
          least = distance;
          best = name;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  /** "; did you mean 'wythoff'?", or nothing. */
  public static Text hint(String typed, Collection<String> known) {
    return nearest(typed, known)
        .map(name -> Text.of("text.suggestions.didYouMean", name))
        .orElse(Text.EMPTY);
  }

  /** Edit distance, with a swap of neighbours as one edit. */
  private static int distance(String a, String b) {
    int[][] cost = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length()][b.length()];
  }
}
