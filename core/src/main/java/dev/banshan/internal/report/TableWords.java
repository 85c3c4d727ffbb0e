package dev.banshan.internal.report;

import dev.banshan.internal.table.Tabulation;
import java.math.BigInteger;
import java.util.function.Function;

/** The headings that a table's text, summary and plot share. */
final class TableWords {
  private TableWords() {}

  static String title(Tabulation table, Function<BigInteger, String> numerals) {
    return table.sheet().title(numerals)
        + switch (table.quantity()) {
          case "grundy" -> ": Grundy values";
          case "score" -> ": the mover's best margin";
          default -> ": P is lost for the player to move, N is won";
        };
  }
}
