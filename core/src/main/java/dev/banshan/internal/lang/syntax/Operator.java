package dev.banshan.internal.lang.syntax;

/** Arithmetic on exact integers, as in Python. */
public enum Operator {
  ADD("+"),
  SUB("-"),
  MUL("*"),
  /** Rounds down. A zero divisor is an error. */
  DIV("/"),
  /** Takes the sign of the divisor. A zero divisor is an error. */
  MOD("%"),
  /** A negative exponent is an error. */
  POW("**"),
  /** The three operators on bits read negative numbers in two's complement. */
  XOR("xor"),
  BIT_AND("&"),
  BIT_OR("|");

  private final String symbol;

  Operator(String symbol) {
    this.symbol = symbol;
  }

  public String symbol() {
    return symbol;
  }
}
