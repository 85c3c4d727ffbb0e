package dev.banshan.internal.lang.syntax;

import dev.banshan.internal.io.Typography;
import dev.banshan.internal.text.Text;

/** The text of a rule file or formula, for pointing at. */
public record Source(String name, String text) {
  private static final int CONTEXT = 60;

  public Source {
    text = (text.startsWith("\uFEFF") ? text.substring(1) : text).replace("\r\n", "\n");
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      chars[i] = Typography.endsLine(chars[i]) ? '\n' : chars[i];
    }
    text = new String(chars);
  }

  public RuleError error(Place place, Text reason) {
    if (place.line() == 0 || text.isEmpty()) {
      return new RuleError(Text.symbols("{}: {}", name, reason), reason, place);
    }
    String line = text.lines().skip(place.line() - 1L).findFirst().orElse("");
    int at = Math.min(place.column() - 1, line.length());
    int from = Math.max(0, at - CONTEXT);
    int to = Math.min(line.length(), at + CONTEXT);
    String before = (from > 0 ? "..." : "") + printable(line.substring(from, at));
    String after = printable(line.substring(at, to)) + (to < line.length() ? "..." : "");
    String heading = name + ":" + place.line() + ":" + place.column();
    String caret = " ".repeat(before.codePoints().map(Source::width).sum()) + "^";
    return new RuleError(
        Text.symbols("{}: {}\n  {}\n  {}", heading, reason, before + after, caret), reason, place);
  }

  private static String printable(String text) {
    return text.replace('\t', ' ').replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", "?");
  }

  /** Chinese characters and full-width forms take two columns of a terminal. */
  private static int width(int c) {
    return (c >= 0x2E80 && c <= 0xD7A3) || (c >= 0xFF01 && c <= 0xFF60) || c >= 0x1F300 ? 2 : 1;
  }
}
