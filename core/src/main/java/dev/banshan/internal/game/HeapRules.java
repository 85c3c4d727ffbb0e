package dev.banshan.internal.game;

import java.util.List;

/** The shape of a one-heap game that has a tuned kernel and a period theorem. */
public sealed interface HeapRules {
  /**
   * An octal game. Digit k governs removing k tokens: its bits 1, 2 and 4 allow leaving no, one and
   * two non-empty heaps. Digit 0 stands before the point, and is 0 or 4.
   */
  record Octal(List<Integer> digits) implements HeapRules {}

  /** Remove any one of these amounts, which are positive, distinct and in rising order. */
  record Subtraction(List<Long> amounts) implements HeapRules {}

  /** Grundy's game: split a heap into two unequal heaps. */
  record UnequalSplit() implements HeapRules {}
}
