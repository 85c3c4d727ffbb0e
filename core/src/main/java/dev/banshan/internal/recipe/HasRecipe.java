package dev.banshan.internal.recipe;

import dev.banshan.internal.lang.syntax.Expr;
import java.util.function.Predicate;

/** A pattern that says itself how a program computes it. */
public interface HasRecipe {
  /** The test tells whether an expression is known never to be negative at a position. */
  Recipe recipe(Predicate<Expr> natural);
}
