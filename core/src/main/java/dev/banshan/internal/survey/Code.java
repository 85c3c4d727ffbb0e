package dev.banshan.internal.survey;

import dev.banshan.internal.game.HeapRules;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** An octal code in its shortest spelling, such as {@code 0.77}. Codes sort as numbers do. */
public record Code(String text) implements Comparable<Code>, Serializable {
  /** The most digits after the point. */
  static final int MOST_DIGITS = 32;

  /** The largest {@link Standard#lead}: a last digit of 4 needs two tokens more than it takes. */
  static final int MOST_LEAD = MOST_DIGITS + 2;

  private static final Pattern SHORTEST =
      Pattern.compile("[04]\\.(0|[0-7]{0," + (MOST_DIGITS - 1) + "}[1-7])");

  /**
   * The same game with its leading zeros removed: the standard form of Winning Ways.
   *
   * @param lead the first heap with a value other than 0, which is heap 1 of the standard form
   */
  record Standard(Code code, int lead) {}

  /** The code with these digits, the first of which stands before the point. */
  static Code of(int[] digits) {
    int length = digits.length;
    while (length > 1 && digits[length - 1] == 0) {
      length--;
    }
    StringBuilder text = new StringBuilder().append(digits[0]).append(length == 1 ? ".0" : ".");
    for (int k = 1; k < length; k++) {
      text.append(digits[k]);
    }
    return new Code(text.toString());
  }

  /** The code that this is the shortest spelling of. */
  static Optional<Code> spelled(String text) {
    return SHORTEST.matcher(text).matches() ? Optional.of(new Code(text)) : Optional.empty();
  }

  HeapRules rules() {
    return new HeapRules.Octal(Arrays.stream(digits()).boxed().toList());
  }

  /**
   * While a heap of 1 has no move it is as good as none, so every heap may lose one token. Taking k
   * to leave nothing becomes taking k - 1; to leave one heap, taking k to leave at most one; and to
   * leave two, taking k + 1 to leave at most two. Codes with one standard form are thus one game.
   */
  Standard standard() {
    int[] digits = digits();
    int lead = 1;
    for (; digits[1] % 2 == 0 && Arrays.stream(digits).anyMatch(digit -> digit != 0); lead++) {
      int[] next = new int[digits.length + 1];
      for (int k = 0; k < digits.length; k++) {
        if ((digits[k] & 1) != 0) {
          next[k - 1] |= 1;
        }
        next[k] |= (digits[k] & 2) != 0 ? 3 : 0;
        next[k + 1] |= (digits[k] & 4) != 0 ? 7 : 0;
      }
      digits = next;
    }
    return new Standard(of(digits), lead);
  }

  private int[] digits() {
    return text.chars().filter(c -> c != '.').map(c -> c - '0').toArray();
  }

  @Override
  public int compareTo(Code other) {
    return text.compareTo(other.text);
  }

  @Override
  public String toString() {
    return text;
  }
}
