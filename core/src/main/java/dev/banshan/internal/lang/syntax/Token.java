package dev.banshan.internal.lang.syntax;

import dev.banshan.internal.text.BadInput;

/** A word, number or symbol, in its ASCII spelling. */
record Token(Kind kind, String text, Place place) {
  enum Kind {
    NAME,
    NUMBER,
    /** Punctuation, or a reserved word. */
    SYMBOL,
    END_OF_LINE,
    END
  }

  boolean is(String spelling) {
    return text.equals(spelling);
  }

  boolean endsLine() {
    return kind == Kind.END_OF_LINE || kind == Kind.END;
  }

  @Override
  public String toString() {
    return endsLine() ? "the end of the line" : "'" + BadInput.excerpt(text) + "'";
  }
}
