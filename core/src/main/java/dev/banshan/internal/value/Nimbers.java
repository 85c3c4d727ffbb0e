package dev.banshan.internal.value;

import dev.banshan.internal.game.Outcome;
import dev.banshan.internal.game.Side;
import dev.banshan.internal.text.Text;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.Optional;

/** Grundy values, of impartial games in normal play. A position won outright is a nim heap of 1. */
public enum Nimbers implements Additive<BigInteger>, IntegerTheory<BigInteger> {
  THEORY;

  @Override
  public String field() {
    return "grundy";
  }

  @Override
  public BigInteger of(Options<BigInteger> options) {
    int count = options.shared().size();
    if (count == 0) {
      return options.stuck() == Outcome.WIN ? BigInteger.ONE : BigInteger.ZERO;
    }
    BigInteger bound = BigInteger.valueOf(count);
    BitSet seen = new BitSet();
    for (Options.Option<BigInteger> option : options.shared()) {
      if (option.value().signum() >= 0 && option.value().compareTo(bound) < 0) {
        seen.set(option.value().intValue());
      }
    }
    return BigInteger.valueOf(seen.nextClearBit(0));
  }

  @Override
  public Outcome outcome(BigInteger value, Side mover) {
    return Outcome.of(value.signum() != 0);
  }

  @Override
  public BigInteger zero() {
    return BigInteger.ZERO;
  }

  @Override
  public BigInteger plus(BigInteger a, BigInteger b) {
    return a.xor(b);
  }

  /** The same on the ints of a primitive table. */
  public static int plus(int a, int b) {
    return a ^ b;
  }

  @Override
  public BigInteger negative(BigInteger value) {
    return value;
  }

  @Override
  public BigInteger decode(BigInteger code) {
    return code;
  }

  @Override
  public Optional<Text> show(BigInteger value) {
    return Optional.of(Text.plain(value));
  }

  @Override
  public Optional<Text> line(BigInteger value) {
    return Optional.of(Text.of("value.nimbers.grundyValue", value));
  }
}
