package dev.banshan.internal.emit;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Puts words into a program, so that whatever they hold they stay a comment or a string. */
final class Prose {
  static final int WIDTH = 100;

  private static final String SYMBOLS = "φ phi ² ^2 ₂ 2 √ sqrt ≥ >= ≤ <= ≠ != × * ⊕ xor è e → ->";

  private Prose() {}

  /** Lines of comment, in ASCII where a formula can be, each beginning with the marker. */
  static String comment(String marker, String words) {
    String text = words.replace("⌊", "floor(").replace("⌋", ")").replaceAll("√(\\d+)", "sqrt($1)");
    String[] symbols = SYMBOLS.split(" ", -1);
    for (int i = 0; i < symbols.length; i += 2) {
      String plain = symbols[i + 1];
      text =
          text.replace("k" + symbols[i], plain.equals("phi") ? "k * phi" : "k" + plain)
              .replace(symbols[i], plain);
    }
    // A backslash can join the next line or begin a Unicode escape, and so can a trigraph. Python
    // takes "coding:" for the name of the file's encoding.
    text =
        text.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", " ")
            .replace("\\", "(backslash)")
            .replaceAll("\\?(?=\\?)", "? ")
            .replaceAll("coding(?=[:=])", "coding ");
    return wrap(text, WIDTH - marker.length() - 1).stream()
        .map(line -> marker + " " + line)
        .collect(Collectors.joining("\n"));
  }

  /** A string literal that means the same in all three languages. */
  static String quoted(String text) {
    StringBuilder literal = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c == 0x7f || text.startsWith("??", i - 1)) {
        literal.append(String.format(Locale.ROOT, "\\%03o", (int) c));
      } else {
        literal.append(c == '"' || c == '\\' ? "\\" : "").append(c);
      }
    }
    return literal.append('"').toString();
  }

  /** Breaks text at spaces. A word longer than the width keeps a line to itself. */
  static List<String> wrap(String text, int width) {
    List<String> lines = new ArrayList<>();
    StringBuilder line = new StringBuilder();
    for (String word : text.strip().split(" +", -1)) {
      if (!line.isEmpty() && line.length() + 1 + word.length() > width) {
        lines.add(line.toString());
        line.setLength(0);
      }
      line.append(line.isEmpty() ? "" : " ").append(word);
    }
    lines.add(line.toString());
    return lines;
  }

  /** Lines moved in by four spaces. */
  static String indent(String lines) {
    return lines.replaceAll("(?md)^(?=.)", "    ");
  }
}
