package dev.banshan.internal.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PrimesTest {
  private static void goOn() {}

  @Test
  void agreesWithTheSieveOnBothSidesOfTrialDivision() {
    long[] primes = Primes.upTo((1 << 24) + 3000, PrimesTest::goOn);
    for (long n :
        LongStream.concat(
                LongStream.range(-5, 3000), LongStream.range((1 << 24) - 3000, (1 << 24) + 3000))
            .toArray()) {
      assertThat(Primes.isPrime(BigInteger.valueOf(n), PrimesTest::goOn))
          .isEqualTo(Arrays.binarySearch(primes, n) >= 0);
      long[] factors = Primes.factors(n, PrimesTest::goOn);
      assertThat(factors).isSorted();
      assertThat(Arrays.stream(factors).allMatch(p -> Arrays.binarySearch(primes, p) >= 0))
          .isTrue();
      assertThat(Arrays.stream(factors).reduce(1, (a, b) -> a * b)).isEqualTo(Math.max(1, n));
    }
  }

  /** The last passes the strong test to every prime base up to 41. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "3215031751",
        "3825123056546413051",
        "318665857834031151167461",
        "3317044064679887385961981"
      })
  void strongPseudoprimesAreComposite(BigInteger n) {
    assertThat(Primes.isPrime(n, PrimesTest::goOn)).isFalse();
  }

  @Test
  void provesPrimesPastTheFixedBases() {
    assertThat(Primes.isPrime(BigInteger.TWO.pow(127).subtract(BigInteger.ONE), PrimesTest::goOn))
        .isTrue();
    assertThat(Primes.isPrime(BigInteger.TEN.pow(30).nextProbablePrime(), PrimesTest::goOn))
        .isTrue();
  }

  @Test
  void factorsProductsOfLargePrimes() {
    List<BigInteger> primes =
        LongStream.of(2, 4099, 4099, 4099, 998244353, 1000000007, 1000000007)
            .mapToObj(BigInteger::valueOf)
            .toList();
    assertThat(
            Primes.factors(
                primes.stream().reduce(BigInteger.ONE, BigInteger::multiply), PrimesTest::goOn))
        .isEqualTo(primes);
  }
}
