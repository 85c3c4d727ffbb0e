package dev.banshan.internal.lang.syntax;

/** One step of a loop nest. Clauses run left to right, and each sees the variables before it. */
public sealed interface Clause {
  /** {@code for name in source}, where the source is an {@link Expr.Range} or any other list. */
  record For(String name, Expr source, Place place) implements Clause {}

  /** {@code if condition}. */
  record If(Expr condition) implements Clause {}
}
