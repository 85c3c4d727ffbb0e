package dev.banshan.internal.lang;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.banshan.internal.game.HeapRules;
import dev.banshan.internal.game.Position;
import dev.banshan.internal.work.Budget;
import dev.banshan.internal.work.OutOfBudget;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeapShapesTest {
  private static final int HEAPS = 40;

  private static List<Integer> digits(HeapRules rules) {
    if (rules instanceof HeapRules.Octal octal) {
      return octal.digits();
    }
    List<Long> amounts = ((HeapRules.Subtraction) rules).amounts();
    return LongStream.rangeClosed(0, amounts.get(amounts.size() - 1))
        .mapToObj(k -> amounts.contains(k) ? 3 : 0)
        .toList();
  }

  @Test
  void aSpentBudgetStopsRecognitionAndLeavesTheShapeOpen() {
    RuleGame game = Catalogue.subtract("1..2000");
    assertThrows(OutOfBudget.class, () -> game.heapRules(List.of(), Budget.ofSteps(0)));
    assertThat(game.heapRules(List.of(), Budget.unlimited()))
        .contains(new HeapRules.Subtraction(LongStream.rangeClosed(1, 2000).boxed().toList()));
  }

  private static String code(HeapRules rules) {
    if (rules instanceof HeapRules.UnequalSplit) {
      return "grundy";
    }
    String digits = digits(rules).stream().map(String::valueOf).collect(Collectors.joining());
    return digits.charAt(0) + "." + digits.substring(1);
  }

  @Test
  void recognisesEveryShortOctalCode() {
    for (int number = 0; number < 2 * 512; number++) {
      String code = (number < 512 ? "0." : "4.") + "%03o".formatted(number % 512);
      assertThat(code(Catalogue.octal(code).heapRules(List.of(), Budget.unlimited()).orElseThrow()))
          .isEqualTo(code.replaceAll("0+$", ""));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -> (n-s) for s in S                                          | 0.0303
          -> (n-i) for i in 1..k                                       | 0.333
          -> (n-i) for i in 1..min(k, n); lose if n == 0               | 0.333
          -> (n-i) for i in 1..n if i <= k and i != 2                  | 0.303
          -> (n-s) for s in S if s <= n; lose if n < 2                 | 0.0303
          -> (n-i) for i in 1..k; where n >= 1                         | 0.222
          -> (n-i*i) for i in 1..2 if n > 0                            | 0.3003
          -> () if n == 2; -> (n-1) if k == 4                          | 0.01
          -> (i) + (n-j-i) for j in 1..2 for i in 0..(n-j)/2           | 0.77
          -> (i-1) + (n-i) for i in 1..n-1                             | 0.6
          -> (i) + (n-i) for i in 1..n-1 if 2*i != n                   | grundy
          -> (n-i) + (i) for i in 1..(n-1)/2; lose if n <= 2           | grundy
          -> (n-i) for i in 1..n                                       | none
          -> (n-i) for i in 1..k*10**12                                | none
          -> (n-i) for i in 0..k                                       | none
          -> (n-i) for i in [x for x in 1..10**9 if x % 7 == 9]        | none
          -> (n-1); lose if n == 1                                     | none
          -> (n-1); win if n == 0                                      | none
          -> (n-1); where n < 10**30                                   | none
          -> (n-1); -> (n-2) if n < 3 * 10**25                         | none
          -> (n-1); -> (0) if n == 3 * 10**14                          | none
          -> (n-1) if n != 10**15                                      | none
          -> (n-1) if n > 2                                            | none
          -> (i) + (n-i) for i in 0..n                                 | none
          -> (i) + (n-i) for i in 2..n-2                               | none
          -> (i) + (n-1-i) for i in 1..n-2 if 2*i != n-1               | none
          """)
  void goesByStructure(String lines, String code) {
    RuleGame game = Examples.game("game g(n; k, S[])", lines.replace(';', '\n'));
    assertThat(
            game.heapRules(Examples.values("3, [4, 2, 4]"), Budget.unlimited())
                .map(HeapShapesTest::code)
                .orElse("none"))
        .isEqualTo(code);
  }

  /** Rules close to the recognised forms, on both sides of each border. */
  @Test
  void whateverIsRecognisedHasTheValuesOfItsCode() {
    Random random = new Random(7);
    List<String> conditions =
        List.of(
            "", "", "", " if n >= #", " if n != #", " if n == #", " if n <= #", " if not n < #");
    List<String> splitConditions =
        List.of(
            "",
            "",
            " if 2*i != n-@",
            " if i <= n-@-i",
            " if i < n-@-i",
            " if i > n-@-i",
            " if i <= (n-#)/2",
            " if n > #");
    List<String> others = List.of("", "", "", "where n >= #", "lose if n == #", "lose if n < #");
    int recognised = 0;
    for (int trial = 0; trial < 1500; trial++) {
      StringBuilder text = new StringBuilder(others.get(random.nextInt(others.size())));
      for (int rules = 1 + random.nextInt(2); rules > 0; rules--) {
        boolean split = random.nextBoolean();
        String rule =
            split
                ? "(i) + (n-@-i) for i in "
                    + random.nextInt(3)
                    + "..n-#"
                    + splitConditions.get(random.nextInt(8))
                : "(n-@)" + conditions.get(random.nextInt(8));
        text.append("\n-> ").append(rule.replace("@", String.valueOf(random.nextInt(3))));
      }
      for (int at = text.indexOf("#"); at >= 0; at = text.indexOf("#")) {
        text.setCharAt(at, (char) ('0' + random.nextInt(5)));
      }
      RuleGame game = Examples.game("game g(n)", text.toString());
      Optional<HeapRules> shape = game.heapRules(List.of(), Budget.unlimited());
      if (shape.isPresent()) {
        recognised++;
        NaiveRules naive = new NaiveRules(game);
        int[] values = values(shape.get());
        for (Position heap : naive.box(HEAPS, 0).stream().filter(naive::exists).toList()) {
          assertThat(naive.value(heap))
              .as("%s at %s", text, heap)
              .isEqualTo(values[heap.number(0).intValue()]);
        }
      }
    }
    assertThat(recognised).isGreaterThan(100);
  }

  private static int[] values(HeapRules rules) {
    boolean unequal = rules instanceof HeapRules.UnequalSplit;
    List<Integer> digits = unequal ? List.of(4) : digits(rules);
    int[] values = new int[HEAPS + 1];
    for (int n = 1; n <= HEAPS; n++) {
      BitSet seen = new BitSet();
      for (int k = 0; k < digits.size() && k <= n; k++) {
        for (int i = 0; i <= (n - k) / 2; i++) {
          int heaps = Integer.signum(i) + Integer.signum(n - k - i);
          if (((digits.get(k) >> heaps) & 1) == 1 && !(unequal && 2 * i == n)) {
            seen.set(values[i] ^ values[n - k - i]);
          }
        }
      }
      values[n] = seen.nextClearBit(0);
    }
    return values;
  }
}
