package dev.banshan.internal.family.scan;

import dev.banshan.internal.logic.Logic;
import dev.banshan.internal.logic.Term;
import java.util.List;

/**
 * A part of a symbolic row. The term of an entry is its value, and that of a stretch of entries
 * that nothing reads is its length, which may be 0. A mark is the place that a loop variable stands
 * for.
 */
record Piece(Kind kind, Term term) {
  enum Kind {
    ENTRY,
    STRETCH,
    MARK
  }

  static Piece entry(Term value) {
    return new Piece(Kind.ENTRY, value);
  }

  boolean isStretch() {
    return kind == Kind.STRETCH;
  }

  /** The variable of a source piece for 0, or else for the sum of that weight over a stretch. */
  Term.Var tally(int weight) {
    return new Term.Var(((Term.Var) term).name() + (weight == 0 ? "" : "_tally" + weight));
  }

  static Term length(List<Piece> row) {
    Term length = Logic.number(0);
    for (Piece piece : row) {
      if (piece.kind != Kind.MARK) {
        length = Logic.plus(length, piece.isStretch() ? piece.term : Logic.number(1));
      }
    }
    return length;
  }
}
