package dev.banshan.internal.heap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.banshan.internal.game.HeapRules;
import dev.banshan.internal.heap.kernel.Naive;
import dev.banshan.internal.heap.kernel.Values;
import dev.banshan.internal.work.Budget;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PeriodTest {
  private static final Budget BUDGET = Budget.unlimited();

  /** Published by Guy and Smith, Kenyon, Austin, and Gangolli and Plambeck. */
  @ParameterizedTest
  @CsvSource({
    "0.77,12,71",
    "0.4,34,54",
    "0.137,34,52",
    "0.156,349,3479",
    "0.356,142,7315",
    "0.644,442,3256",
    "0.127,4,46578",
    "0.16,149459,105351",
    "0.56,144,326640"
  })
  void provesPublishedPeriods(String code, long period, long preperiod) {
    GrundyTable table = new GrundyTable(Naive.rules(code));
    assertThat(table.seekPeriod(Long.MAX_VALUE, BUDGET)).contains(new Period(period, preperiod));
  }

  @Test
  void provesAtTheTheoremsBoundAndNeverSooner() {
    for (int heaps = 0; heaps < 190; heaps++) {
      assertThat(new GrundyTable(Naive.rules("0.4")).seekPeriod(heaps, BUDGET))
          .isEqualTo(
              heaps >= 2 * 54 + 2 * 34 + 1 ? Optional.of(new Period(34, 54)) : Optional.empty());
    }
  }

  @Test
  void everyPeriodIsTheLeastAndHoldsFarPastItsTable() {
    Random random = new Random(7);
    int proved = 0;
    for (int trial = 0; trial < 400; trial++) {
      HeapRules rules =
          trial % 2 == 0
              ? Naive.rules(Naive.splittingCode(random))
              : new HeapRules.Subtraction(
                  random.longs(4, 1, 25).distinct().sorted().boxed().toList());
      GrundyTable table = new GrundyTable(rules);
      Optional<Period> found = table.seekPeriod(1 + random.nextInt(400), BUDGET);
      if (found.isPresent()) {
        int[] values = Naive.values(rules, 2000);
        assertThat(Naive.values(table, 2000)).as("%s", rules).isEqualTo(values);
        assertThat(found).contains(leastPeriod(values));
        proved++;
      }
    }
    assertThat(proved).isGreaterThan(100);
  }

  private static Period leastPeriod(int[] values) {
    for (int period = 1; ; period++) {
      int start = values.length - period;
      while (start > 0 && values[start - 1] == values[start - 1 + period]) {
        start--;
      }
      if (start < values.length / 4) {
        return new Period(period, start);
      }
    }
  }

  @Test
  void theSearchForARepeatSkipsNoShift() {
    Random random = new Random(8);
    for (int trial = 0; trial < 3000; trial++) {
      int[] g = new int[20 + random.nextInt(300)];
      int period = 1 + random.nextInt(12);
      int outer = period * (1 + random.nextInt(9)) + random.nextInt(2);
      Values values = new Values();
      values.reserve(g.length, BUDGET);
      for (int n = 0; n < g.length; n++) {
        g[n] =
            n < period || random.nextInt(150) == 0
                ? 256 * random.nextInt(2) + random.nextInt(2)
                : g[n - (n < outer ? period : outer)];
        values.set(n, g[n]);
      }
      int length = 8 + random.nextInt(g.length / 2);
      long least = 0;
      for (int shift = g.length - length - 1; shift > 0; shift--) {
        int from = g.length - length;
        least = Arrays.equals(g, from, g.length, g, from - shift, g.length - shift) ? shift : least;
      }
      assertThat(Repeats.find(values, g.length, length, BUDGET).map(Period::period).orElse(0L))
          .isEqualTo(least);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "0.77,12,71,true",
    "0.77,24,80,true",
    "0.77,12,70,false",
    "0.77,6,71,false",
    "0.77,0,71,false",
    "0.4,1,0,false",
    "0.6,3,9,false",
    "grundy,3,0,false",
    "'1,2',3,0,true",
    "0.77,12,9000000000000000000,true"
  })
  void rechecksClaims(String code, long period, long preperiod, boolean holds) {
    assertThat(new GrundyTable(Naive.rules(code)).confirms(new Period(period, preperiod), BUDGET))
        .isEqualTo(holds);
  }

  @Test
  void withoutAProofSaysWhatItSaw() {
    GrundyTable table = new GrundyTable(Naive.rules("0.156"));
    assertThat(table.seekPeriod(6000, BUDGET)).isEmpty();
    assertThat(table.account(BUDGET).toString())
        .contains(
            "No period is proved by the heaps up to 5999",
            "period 349 from heap 3479; a proof needs 7659");
  }

  @Test
  void summariesUnderAPeriodEqualThoseOfThePlainValues() {
    GrundyTable table = new GrundyTable(Naive.rules("0.77"));
    assertThat(table.seekPeriod(200, BUDGET)).isPresent();
    int[] values = Naive.values(Naive.rules("0.77"), 600);
    Random random = new Random(9);
    for (int trial = 0; trial < 500; trial++) {
      int first = random.nextInt(300);
      int last = first + random.nextInt(trial % 2 == 0 ? 20 : 300);
      int best = first;
      for (int heap = first; heap <= last; heap++) {
        best = values[heap] > values[best] ? heap : best;
      }
      Summary summary =
          Summary.of(table, BigInteger.valueOf(first), BigInteger.valueOf(last), BUDGET);
      assertThat(summary.sum()).isEqualTo(Arrays.stream(values, first, last + 1).sum());
      assertThat(summary.argmax()).isEqualTo(best);
      assertThat(summary.max()).isEqualTo(values[best]);
    }
  }
}
