package dev.banshan.internal.lang.syntax;

import dev.banshan.internal.text.Text;

/** The limits of the rule language. */
public final class Limits {
  /** The length of a rule file or formula. */
  public static final int CHARACTERS = 1_000_000;

  /** The length of a name. */
  public static final int NAME = 64;

  /** The digits of a number as it is written. */
  static final int LITERAL_DIGITS = 10_000;

  /** Brackets inside brackets, and loops in one nest. */
  public static final int NESTING = 100;

  /** The height of a tree, which bounds all recursion over it. */
  public static final int HEIGHT = 500;

  public static final Text TOO_DEEP = Text.of("lang.limits.expressionMoreThan", HEIGHT);

  /** The nodes of a file, with its helpers written out and its wheres once for each target. */
  public static final int NODES = 200_000;

  /** The variables of a game. */
  public static final int VARIABLES = 100;

  /** Lists inside lists in a variable. */
  static final int LIST_DEPTH = 4;

  /** The size of a computed number: about 2.5 million digits. */
  public static final int BITS = 1 << 23;

  /** The entries of a computed list. */
  public static final int ENTRIES = 10_000_000;

  private Limits() {}
}
