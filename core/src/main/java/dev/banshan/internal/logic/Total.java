package dev.banshan.internal.logic;

/** A way of adding up entries that has the unit 0, and in which each entry can be taken back. */
public enum Total {
  SUM,
  XOR;

  public Term plus(Term left, Term right) {
    return this == SUM ? Logic.plus(left, right) : Logic.apply(Operation.XOR, left, right);
  }

  public Term minus(Term left, Term right) {
    return this == SUM ? Logic.minus(left, right) : plus(left, right);
  }
}
