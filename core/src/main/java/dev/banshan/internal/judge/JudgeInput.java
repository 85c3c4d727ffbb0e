package dev.banshan.internal.judge;

import dev.banshan.internal.io.Encoding;
import dev.banshan.internal.io.Grouping;
import dev.banshan.internal.io.Lines;
import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.io.Typography;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.text.Text;
import dev.banshan.internal.work.Budget;
import java.io.Flushable;
import java.io.IOException;
import java.math.BigInteger;

/** The decimal integers of a judge's input, however they are spread over lines. */
final class JudgeInput {
  private final Lines lines;
  private final Flushable output;
  private final Budget budget;
  private String line = "";
  private int at;

  /** The output is flushed before any wait for input, so that a person can type at a judge. */
  JudgeInput(Lines lines, Flushable output, Budget budget) {
    this.lines = lines;
    this.budget = budget;
    this.output = output;
  }

  long line() {
    return Math.max(1, lines.number());
  }

  boolean hasNext() throws IOException {
    while (true) {
      while (at < line.length() && isSpace(line.charAt(at))) {
        at++;
      }
      if (at < line.length()) {
        return true;
      }
      if (!lines.ready()) {
        output.flush();
      }
      String next;
      try {
        next = lines.next();
        Grouping.refuseTypeset(next == null ? "" : next, " ");
      } catch (BadInput e) {
        throw error(e.text());
      }
      if (next == null) {
        return false;
      }
      line = Typography.ascii(next);
      at = 0;
    }
  }

  /** The next integer, which errors call by the given name. */
  BigInteger next(Text name) throws IOException {
    if (!hasNext()) {
      throw error(Text.of("judge.judgeInput.inputEndsWhere", name));
    }
    int from = at;
    int first = line.charAt(from) == '-' || line.charAt(from) == '+' ? from + 1 : from;
    boolean digits = true;
    for (at = first; at < line.length() && !isSpace(line.charAt(at)); at++) {
      digits &= line.charAt(at) >= '0' && line.charAt(at) <= '9';
    }
    if (!digits || at == first) {
      if (line.substring(from, at).chars().anyMatch(c -> Encoding.isStray((char) c))) {
        throw error(Encoding.STRAY);
      }
      String word = BadInput.excerpt(line.substring(from, at));
      throw error(Text.of("judge.judgeInput.mustDecimalInteger", name, word));
    }
    if (line.startsWith(" 0", at) && Grouping.end(line, first, ' ') > at) {
      throw error(Grouping.doubt(line.substring(first, Grouping.end(line, first, ' ')), " "));
    }
    if (at - first > Numerals.MAX_DIGITS) {
      throw error(Text.of("judge.judgeInput.moreThanDigits", name));
    }
    if (at - first <= 18) {
      return BigInteger.valueOf(Long.parseLong(line, from, at, 10));
    }
    budget.check();
    BigInteger size = Numerals.fromDigits(line.substring(first, at), 10);
    return line.charAt(from) == '-' ? size.negate() : size;
  }

  BigInteger atLeast(int least, Text name) throws IOException {
    BigInteger number = next(name);
    if (number.compareTo(BigInteger.valueOf(least)) < 0) {
      throw error(Text.of("judge.judgeInput.mustLeastNot", name, least, Numerals.excerpt(number)));
    }
    return number;
  }

  int between(int least, int most, Text name) throws IOException {
    BigInteger number = atLeast(least, name);
    if (number.compareTo(BigInteger.valueOf(most)) > 0) {
      throw error(Text.of("judge.judgeInput.mustMostNot", name, most, Numerals.excerpt(number)));
    }
    return number.intValue();
  }

  private static boolean isSpace(char c) {
    return c <= ' ' && !Encoding.isStray(c);
  }

  private BadInput error(Text cause) {
    return new BadInput(Text.of("judge.judgeInput.line", line(), cause));
  }
}
