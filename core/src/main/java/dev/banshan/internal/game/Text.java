package dev.banshan.internal.game;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Words with numbers in them. The numbers stay numbers until it is shown, since only the reader
 * knows their radix and whether to shorten them, and a huge one is slow to write out.
 *
 * @param template whole phrases with a {@code {}} for each argument; never a user's text
 * @param arguments numbers, values, positions, other texts, or strings to show as they are
 */
public record Text(String template, List<?> arguments) {
  public static Text of(String template, Object... arguments) {
    return new Text(template, List.of(arguments));
  }

  /** The parts one after another, with the separator between them. */
  public static Text join(String separator, List<?> parts) {
    return new Text(String.join(separator, Collections.nCopies(parts.size(), "{}")), parts);
  }

  /** This, a space, and the next sentence. */
  public Text then(String template, Object... arguments) {
    return of("{} {}", this, of(template, arguments));
  }

  public String show(Function<BigInteger, String> numerals) {
    return show(numerals, UnaryOperator.identity());
  }

  /** Shows it with each template first put through a translation, where {@code {0}} may reorder. */
  public String show(Function<BigInteger, String> numerals, UnaryOperator<String> translation) {
    StringBuilder out = new StringBuilder(128);
    append(out, numerals, translation);
    return out.toString();
  }

  private void append(
      StringBuilder out, Function<BigInteger, String> numerals, UnaryOperator<String> translation) {
    String words = translation.apply(template);
    int next = 0;
    int done = 0;
    for (int open = words.indexOf('{'); open >= 0; open = words.indexOf('{', open + 1)) {
      int close = words.indexOf('}', open);
      boolean numbered = close == open + 2 && Character.isDigit(words.charAt(open + 1));
      if (close != open + 1 && !numbered) {
        continue;
      }
      // Appending a whole string is one copy, but a range of one goes character by character.
      out.append(words.substring(done, open));
      done = close + 1;
      Object argument = arguments.get(numbered ? words.charAt(open + 1) - '0' : next++);
      if (argument instanceof BigInteger number) {
        out.append(numerals.apply(number));
      } else if (argument instanceof Text text) {
        text.append(out, numerals, translation);
      } else if (argument instanceof Value value) {
        out.append(value.show(numerals));
      } else if (argument instanceof Position position) {
        out.append(position.show(numerals));
      } else {
        out.append(argument);
      }
    }
    out.append(words.substring(done));
  }

  @Override
  public String toString() {
    return show(BigInteger::toString);
  }
}
