package dev.banshan.internal.survey;

import dev.banshan.internal.io.Typography;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads octal codes as people type them, with {@code ?} for any digit. */
public final class Codes {
  /** The most games that one command may name: six digits' worth. */
  static final int MOST = 1 << 18;

  private static final Pattern SEPARATOR = Pattern.compile("[\\s,]+");
  // The Windows shell passes single quotes on.
  private static final Pattern TYPED = Pattern.compile("'?(?:octal:)?([\\d?]?)\\.([\\d?]*)'?");

  private Codes() {}

  /**
   * Every code that some pattern matches, once and in order. A {@code ?} before the point stands
   * for 0 and 4, and {@code octal:} may be left out.
   *
   * @throws BadInput for anything else, or for more than {@link #MOST} games
   */
  public static List<OctalCode> expand(List<String> words) {
    SortedSet<OctalCode> codes = new TreeSet<>();
    for (String word : words) {
      for (String pattern : SEPARATOR.splitAsStream(clean(word)).toList()) {
        if (!pattern.isEmpty()) {
          String digits = digits(pattern);
          fill(digits, new int[digits.length()], 0, codes);
        }
      }
    }
    if (codes.isEmpty()) {
      throw new BadInput(Text.of("survey.codes.nameCodesSurvey"));
    }
    return List.copyOf(codes);
  }

  private static String clean(String word) {
    return Typography.ascii(word)
        .toLowerCase(Locale.ROOT)
        .replace('。', '.')
        .replace('·', '.')
        .replace("octal: ", "octal:");
  }

  /** The digits of a pattern, without its point. */
  private static String digits(String pattern) {
    String shown = BadInput.excerpt(pattern);
    Matcher typed = TYPED.matcher(pattern);
    if (!typed.matches() || typed.group(1).length() + typed.group(2).length() == 0) {
      throw new BadInput(Text.of("survey.codes.noOctalCode", shown));
    }
    String first = typed.group(1).isEmpty() ? "0" : typed.group(1);
    String rest = typed.group(2);
    if (!"04?".contains(first)) {
      throw new BadInput(Text.of("survey.codes.digitBeforePoint", shown));
    }
    if (rest.contains("8") || rest.contains("9")) {
      throw new BadInput(Text.of("survey.codes.octalDigits", shown));
    }
    if (rest.length() > OctalCode.MOST_DIGITS) {
      throw new BadInput(Text.of("survey.codes.moreThanDigits", shown, OctalCode.MOST_DIGITS));
    }
    return first + rest;
  }

  private static void fill(String pattern, int[] digits, int place, SortedSet<OctalCode> codes) {
    if (place == digits.length) {
      if (codes.add(OctalCode.of(digits)) && codes.size() > MOST) {
        throw new BadInput(Text.of("survey.codes.surveyTakesMost", MOST));
      }
      return;
    }
    char typed = pattern.charAt(place);
    for (int digit = 0; digit < 8; digit += place == 0 ? 4 : 1) {
      if (typed == '?' || typed == '0' + digit) {
        digits[place] = digit;
        fill(pattern, digits, place + 1, codes);
      }
    }
  }
}
