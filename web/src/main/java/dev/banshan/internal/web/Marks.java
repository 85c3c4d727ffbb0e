package dev.banshan.internal.web;

import dev.banshan.internal.answer.Analysis;
import dev.banshan.internal.answer.Verdict;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Supplier;

/** What the page writes on a position in a picture. */
final class Marks {
  /** There is no such position. */
  static final char ABSENT = '-';

  static final char UNKNOWN = '?';

  private Marks() {}

  /** P for a loss, N for a win, D for a draw. */
  static char letter(Verdict verdict) {
    return switch (verdict.outcome()) {
      case WIN -> 'N';
      case LOSS -> 'P';
      case DRAW -> 'D';
      case UNKNOWN -> UNKNOWN;
    };
  }

  /** The score or the Grundy value, or "" without one that is short enough to write there. */
  static String number(Verdict verdict) {
    BigInteger number = verdict.score() == null ? verdict.grundy() : verdict.score();
    return number == null || number.bitLength() > Long.SIZE ? "" : number.toString();
  }

  /** The verdict of an analysis, or the unknown one if the budget runs out first. */
  static Verdict attempt(Supplier<Optional<Analysis>> analysis, Budget budget) {
    try {
      budget.check();
      return analysis.get().map(Analysis::verdict).orElse(Verdict.UNKNOWN);
    } catch (OutOfBudget e) {
      return Verdict.UNKNOWN;
    }
  }
}
