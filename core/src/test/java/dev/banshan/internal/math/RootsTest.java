package dev.banshan.internal.math;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RootsTest {
  @Test
  void agreesWithTheLibraryAroundSquaresAndPowersOfTwo() {
    Random random = new Random(1);
    for (int bits = 1; bits < 300; bits++) {
      BigInteger root = new BigInteger(bits, random).add(ONE);
      for (BigInteger n : new BigInteger[] {root, root.pow(2), ONE.shiftLeft(bits)}) {
        for (int step = -1; step <= 1; step++) {
          BigInteger near = n.add(BigInteger.valueOf(step));
          assertThat(Roots.isqrt(near)).as("root of %s", near).isEqualTo(near.sqrt());
        }
      }
    }
  }

  @Test
  void isExactOnHugeSquares() {
    BigInteger root = new BigInteger(100_000, new Random(2));
    assertThat(Roots.isqrt(root.pow(2))).isEqualTo(root);
    assertThat(Roots.isqrt(root.pow(2).subtract(ONE))).isEqualTo(root.subtract(ONE));
  }

  @Test
  void multipliesByPhiWhereDoublesFail() {
    assertThat(Roots.timesPhi(BigInteger.valueOf(102334155))).isEqualTo(165580140);
    assertThat(Roots.timesPhi(BigInteger.valueOf(44945570212853L))).isEqualTo(72723460248141L);
  }

  @Test
  void refusesNegativeNumbers() {
    assertThatThrownBy(() -> Roots.isqrt(ONE.negate())).isInstanceOf(ArithmeticException.class);
  }
}
