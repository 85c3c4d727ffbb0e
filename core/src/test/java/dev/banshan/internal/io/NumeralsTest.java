package dev.banshan.internal.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.banshan.internal.text.BadInput;
import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumeralsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "1e3",
        "1E+3",
        "0.1e4",
        "1000.0",
        "10^3",
        "10**3",
        "2^10-24",
        "1_000",
        "0x3E8",
        "0o1750",
        "0b1111101000",
        "36#rs",
        "01000",
        "+1000",
        "１０００",
        "(2+3)*200",
        "-2^2+1004",
        "2^3^2+488"
      })
  void spellingsOfAThousand(String typed) {
    assertThat(Numerals.parse(typed)).isEqualTo(1000);
  }

  @ParameterizedTest
  @CsvSource({
    "2.5, whole",
    "1.000, thousands",
    "1e-1, whole",
    "2^-1, whole",
    "10², not a number",
    "'', not a number",
    "1__0, not a number",
    "37#1, radix",
    "2#12, not a number",
    "10^10^10, digits",
    "1e999999999999, digits",
    "10^1000000, digits"
  })
  void refusalsNameTheCause(String typed, String cause) {
    assertThatThrownBy(() -> Numerals.parse(typed))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(cause);
  }

  @Test
  void theLargestNumberIsAllowed() {
    assertThat(Numerals.parse("10^1000000-1").mod(BigInteger.valueOf(1000))).isEqualTo(999);
  }

  @Test
  void whatIsWrittenReadsBackInEveryRadix() {
    Random random = new Random(1);
    for (int radix = 2; radix <= 36; radix++) {
      BigInteger number = new BigInteger(random.nextInt(20_000), random);
      assertThat(Numerals.fromDigits(number.toString(radix), radix)).isEqualTo(number);
      assertThat(Numerals.parse(Numerals.format(number.negate(), radix)))
          .isEqualTo(number.negate());
    }
  }

  @Test
  void shorteningCountsDigitsWithoutTheSignOrThePrefix() {
    assertThat(Numerals.brief(BigInteger.TEN.pow(50).negate()))
        .isEqualTo("-100000000000…000000000000 (51 digits)");
    assertThat(Numerals.writer(16, false).apply(BigInteger.ONE.shiftLeft(200)))
        .isEqualTo("0x100000000000…000000000000 (51 digits)");
  }
}
