package dev.banshan.internal.emit;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.banshan.internal.claim.Claim;
import dev.banshan.internal.claim.Subject;
import dev.banshan.internal.discovery.Finding;
import dev.banshan.internal.game.State;
import dev.banshan.internal.io.Numerals;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.value.Nimbers;
import dev.banshan.internal.value.Wins;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every construct of the rule language means in a program what it means to the interpreter. */
class ExpressionsTest {
  private static final BigInteger PRIME = BigInteger.valueOf(1_000_003);

  /** Formulas over a and b, which are natural, and c, by the C++ type that they need. */
  private static final Map<String, List<String>> FORMULAS =
      Map.of(
          "unsigned long long",
          List.of(
              "a % (b + 1)",
              "a xor b",
              "a / 3 + (a & b) / 2",
              "isqrt(a)",
              "popcount(a | 5)",
              "gcd(a, b)",
              "min(a, b, 7) + max(a % 5, 2)",
              "[3, 1, 4][a % 3] * 100000 * 100000",
              "1 if a % 10 in [2, 3, 7] else 2",
              "len(digits(a)) + len(powers(3, b))",
              "5 if not (a > b or b in 3..9) else 6",
              "(a % 7) ** (b % 5)"),
          "__int128",
          List.of(
              "c / (b + 1)",
              "c % (-b - 1)",
              "(a - b) % 7",
              "(a % 5 - 3) / 2",
              "(a % 5 - 3) % (b % 2 - 2)",
              "a & -a",
              "c xor a",
              "c | -b",
              "a * b",
              "-(a - (b - c))",
              "abs(c) + popcount(c) + gcd(c, a)",
              "(-1) ** b",
              "-(a % 3) ** 2",
              "a - 3 * 10 ** 25 + 30000000000000000000000000",
              "(abs(a - b) + isqrt(5 * abs(a - b) ** 2)) / 2",
              "1 if is_prime(a) else 0",
              "factors(a + 2)[-1]",
              "len(divisors(b))",
              "sum(primes(a % 50)) + len(fibs(b))",
              "1 if a in fibs(a) else 0",
              "sum(digits(a, 7)[1:-1:2])",
              "(digits(a)[::-1] + [c])[0]",
              "len(digits(a)[c:b]) + len(digits(a)[a:c:-b - 1])",
              "sorted([a, c, b])[1]",
              "put([a, b], -1, c)[1]",
              "min([a, c]) + max(digits(b))",
              "sum([x * y for x in 1..a % 5 if x != 2 for y in [x, 3]])",
              "[[1, 2], [a, b]][a % 2][-1]",
              "sorted([[a, 1], [b, 2], [a]])[1][0]",
              "1 if [a % 2, 1] in [[0, 1], [b, b]] or [a] == [b] else 0",
              "len([[x] for x in digits(a)]) + sum(2..5)"),
          "unsigned __int128",
          List.of(
              "1 if a * a + a * b > b * b else 0",
              "a * (a + b)",
              "min(a, b) * max(a, b) + min(a, b)",
              "(1 if a < 3 else 2) if a < 9 else 3 if b < 10000000000000000000000000000000000000000000 else 4"),
          "Wide<",
          List.of(
              "a ** 3 - 5 * b * b * c",
              "isqrt(7 * a * a)",
              "a * b * c / (b - a * a - 1 if b < a else 3)",
              "(a * a * c) xor (b * b * b)",
              "(a * b * c) & (c * c * c | a)",
              "[3, 1, 4][a * a * a % 3]",
              "popcount(a * a * c)",
              "sum(digits(a * a * a)[2:])"));

  static Stream<Arguments> cases() {
    return FORMULAS.keySet().stream()
        .sorted()
        .flatMap(
            type ->
                Stream.of(ProgramLanguage.values()).map(language -> Arguments.of(language, type)));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void aProgramComputesWhatTheInterpreterDoes(
      ProgramLanguage language, String type, @TempDir Path folder) throws Exception {
    boolean signed = !type.startsWith("unsigned");
    Subject subject =
        Programs.subject(
            "game g(pick, wanted, a, b; c)\n  where "
                + (signed ? "a >= 0" : "c >= 0")
                + "\n  -> (0, 0, 0, 0)");
    List<String> formulas = Objects.requireNonNull(FORMULAS.get(type));
    StringJoiner claim = new StringJoiner(" or ");
    StringBuilder input = new StringBuilder();
    List<String> expected = new ArrayList<>();
    List<BigInteger> hard = hardNumbers();
    Random random = new Random(1);
    for (int pick = 0; pick < formulas.size(); pick++) {
      claim.add("(pick == %d and (%s) %% %s == wanted)".formatted(pick, formulas.get(pick), PRIME));
      Claim value =
          Programs.formula(subject, Nimbers.THEORY, "(" + formulas.get(pick) + ")").claim();
      for (int i = 0; i < 60; i++) {
        List<BigInteger> point = new ArrayList<>(List.of(BigInteger.valueOf(pick), ONE));
        for (int d = 0; d < 3; d++) {
          point.add(hard.get(i == 0 ? 0 : random.nextInt(hard.size())));
        }
        point.set(4, signed && random.nextBoolean() ? point.get(4).negate() : point.get(4));
        point.set(
            1,
            value
                .pattern()
                .at(State.of(point), Budget.unlimited())
                .mod(PRIME)
                .add(i == 1 ? ONE : BigInteger.ZERO));
        input.append(Programs.line(point));
        expected.add(i == 1 ? "win" : "loss");
      }
    }
    String source =
        new Emitter(language, Format.PLAIN, Heaps.ONE)
            .program(Programs.formula(subject, Wins.THEORY, claim.toString()));
    List<String> said = Programs.run(language, source, input.toString(), folder);
    List<String> lines = input.toString().lines().toList();
    assertThat(said).hasSameSizeAs(expected);
    for (int i = 0; i < said.size(); i++) {
      assertThat(said.get(i))
          .as("%s at %s", formulas.get(i / 60), lines.get(i))
          .isEqualTo(expected.get(i));
    }
    if (language == ProgramLanguage.CPP) {
      assertThat(source).contains("using Int = " + type);
    }
  }

  private static List<BigInteger> hardNumbers() {
    return Stream.of(
            "2^63",
            "2^63-1",
            "2^63-25",
            "2^62+1",
            "2^53+1",
            "2^32",
            "2^31-1",
            "7540113804746346429",
            "3215031751",
            "1000003*1000033",
            "0",
            "1",
            "2",
            "3",
            "4",
            "7",
            "9",
            "13",
            "100")
        .map(Numerals::parse)
        .toList();
  }

  @Test
  void cppIsRefusedWhereNoWidthIsEnough() {
    Finding finding =
        Programs.formula(Programs.subject("game g(n)\n  -> (n-1)"), Wins.THEORY, "2 ** n > n + 5");
    assertThatThrownBy(
            () -> new Emitter(ProgramLanguage.CPP, Format.PLAIN, Heaps.ONE).program(finding))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("too large for C++");
  }
}
