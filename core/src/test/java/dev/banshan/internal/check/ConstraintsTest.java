package dev.banshan.internal.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.banshan.internal.answer.Goal;
import dev.banshan.internal.game.Convention;
import dev.banshan.internal.game.Lazy;
import dev.banshan.internal.game.Value;
import dev.banshan.internal.judge.InputFormat;
import dev.banshan.internal.lang.RuleGame;
import dev.banshan.internal.text.BadInput;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.StringTokenizer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Cases are drawn to meet a statement's bounds, and reach their ends. */
class ConstraintsTest {
  private static final String NIM =
      "game g(a[])\n -> (put(a, i, v)) for i in 0..len(a)-1 for v in 0..a[i]-1";
  private static final String WITH_K = "game g(a[]; k)\n -> (a[1:]) if a";
  private static final String TREE = "game g(w[], at; p[])\n -> (w, 0) if at > 0";

  private static StatementBounds bounds(
      List<String> ranges, List<String> distinct, List<String> permutations, String... conditions) {
    return new StatementBounds(
        BigInteger.ONE,
        null,
        ranges,
        distinct,
        permutations,
        List.of(conditions),
        false,
        null,
        null);
  }

  private static StatementBounds where(String... conditions) {
    return bounds(List.of(), List.of(), List.of(), conditions);
  }

  private static Space space(String rules, String format, StatementBounds bounds) {
    RuleGame game = RuleGame.parse("g.game", rules);
    BigInteger most = BigInteger.valueOf(1_000_000);
    InputFormat layout = InputFormat.parse(format, game.signature().variables());
    Constraints constraints =
        new ConstraintReader(game, Map.of(), false)
            .within(layout, false)
            .read(bounds, Optional.of(most), most, Budget.unlimited());
    return new Space(
        game, Map.of(), Convention.NORMAL, false, most, constraints, (typed, position) -> true);
  }

  private static List<Value> draw(Space space, int length, int seed) {
    Random random = new Random(seed);
    ListDraws draws =
        new ListDraws(space, new Trials(space, new Oracle(space.rules(), Goal.OUTCOME)), random);
    return draws
        .fresh(
            length,
            () -> HardNumbers.random(space.most(), random),
            seed % 2 == 0,
            Budget.unlimited())
        .orElseThrow();
  }

  private static Arguments row(
      String rules, String format, StatementBounds bounds, int length, Predicate<long[]> test) {
    return Arguments.of(rules, format, bounds, length, test);
  }

  static Stream<Arguments> statements() {
    List<String> none = List.of();
    return Stream.of(
        row(
            NIM,
            "n; a[n]",
            bounds(List.of("n=5..300", "a=7..9"), none, none),
            300,
            a -> Arrays.stream(a).allMatch(x -> x >= 7 && x <= 9)),
        row(
            NIM,
            "n; a[n]",
            bounds(List.of("a=1..400"), List.of("a"), none),
            400,
            a -> Arrays.stream(a).distinct().count() == 400),
        row(
            NIM,
            "n; a[n]",
            bounds(none, none, List.of("a")),
            1000,
            a -> Arrays.stream(a).distinct().filter(x -> x >= 1 && x <= 1000).count() == 1000),
        row(NIM, "n; a[2*n]", bounds(List.of("n=1..50"), none, none), 100, a -> a.length == 100),
        row(NIM, "n; a[n]", where("sum(a) == 5000"), 1000, a -> Arrays.stream(a).sum() == 5000),
        row(
            NIM,
            "n; a[n]",
            where("sum(a) <= 200"),
            200,
            a -> Arrays.stream(a).allMatch(x -> x == 1)),
        row(
            NIM,
            "n; a[n]",
            where("max(a) <= n", "n % 2 == 1"),
            999,
            a -> Arrays.stream(a).allMatch(x -> x <= 999)),
        row(
            NIM,
            "n; a[n]",
            where("all(x % 10 == 3 for x in a)"),
            1000,
            a -> Arrays.stream(a).allMatch(x -> x % 10 == 3)),
        row(
            NIM,
            "n; a[n]",
            where("all(a[i-1] < a[i] for i in 1..n-1)"),
            1000,
            a -> IntStream.range(1, 1000).allMatch(i -> a[i - 1] < a[i])),
        row(NIM, "n; a[n]", where("a == a[::-1]"), 1000, a -> a[0] == a[999]),
        row(NIM, "a:text", where(), 1000, a -> Arrays.stream(a).allMatch(x -> x >= 0 && x <= 9)),
        row(WITH_K, "k; a[k]", bounds(List.of("k=2..70"), none, none), 70, a -> a.length == 70),
        row(
            WITH_K,
            "n k; a[n]",
            where("n * k <= 2000", "all(x < k for x in a)"),
            1000,
            a -> Arrays.stream(a).allMatch(x -> x == 1)));
  }

  @ParameterizedTest
  @MethodSource("statements")
  void aLongListMeetsTheStatement(
      String rules, String format, StatementBounds bounds, int length, Predicate<long[]> test) {
    long[] list =
        draw(space(rules, format, bounds), 1000, 2).get(0).items().stream()
            .mapToLong(entry -> entry.number().longValueExact())
            .toArray();
    assertThat(list).hasSize(length);
    assertThat(test.test(list)).isTrue();
  }

  @Test
  void numbersAreMovedToTheEdgeOfACondition() {
    Space space = space("game g(n, m)\n -> (n-1, m)", "n m", where("n * m <= 10**6", "m >= 4"));
    List<Value> corner = List.of(Value.of(1_000_000), Value.of(1_000_000));
    assertThat(space.constraints().fitted(corner, 0, Budget.unlimited()))
        .containsExactly(Value.of(1), Value.of(1_000_000));
    assertThat(space.constraints().fitted(corner, 1, Budget.unlimited()))
        .containsExactly(Value.of(250_000), Value.of(4));
  }

  @Test
  void aShuffledTreeReadsBackTheSame() {
    String format = "n at:vertex; w[n]; p:edges(n)";
    Space space = space(TREE, format, where());
    InputFormat layout = InputFormat.parse(format, space.variables());
    for (int seed = 0; seed < 20; seed++) {
      List<Value> typed = draw(space, 1 + 3 * seed, seed);
      String text = TreeShuffle.write(layout, layout.tree().orElseThrow(), typed);
      assertThat(layout.read(Lazy.map(new StringTokenizer(text).asIterator(), Object::toString)))
          .isEqualTo(typed);
      assertThat(text.lines()).hasSize(2 + 3 * seed);
      assertThat(seed < 3 || !text.equals(layout.write(typed).orElseThrow())).isTrue();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "b=1..2 | one of n, a, len(a)",
        "a=5 | both ends",
        "a=5..4 | at least 5 and at most 4",
        "n=1..10^7 | at most 1000000 entries"
      })
  void aMistakenRangeIsRefused(String range, String cause) {
    assertThatThrownBy(() -> space(NIM, "n; a[n]", bounds(List.of(range), List.of(), List.of())))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(cause);
  }
}
