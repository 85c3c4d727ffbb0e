package dev.banshan.internal.family.tree;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;

/** How the terms of a vertex's children make one number. Each gives 0 for no terms. */
enum Combine {
  XOR,
  SUM,
  /** Of 0 and the terms. */
  MAX,
  MIN,
  /** The least natural number that is no term. */
  MEX;

  BigInteger of(List<BigInteger> terms) {
    if (this != MEX) {
      BigInteger all = this == MIN && !terms.isEmpty() ? terms.get(0) : BigInteger.ZERO;
      for (BigInteger term : terms) {
        all =
            this == XOR
                ? all.xor(term)
                : this == SUM ? all.add(term) : this == MAX ? all.max(term) : all.min(term);
      }
      return all;
    }
    BitSet seen = new BitSet();
    for (BigInteger term : terms) {
      if (term.signum() >= 0 && term.bitLength() < Integer.SIZE && term.intValue() < terms.size()) {
        seen.set(term.intValue());
      }
    }
    return BigInteger.valueOf(seen.nextClearBit(0));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
